#include "support/samples.h"

#include <string.h>

#include "base/text.h"
#include "games/rules.h"
#include "support/run.h"
#include "support/test.h"

const struct sample samples[SAMPLES] = {
    {"sudoku", "--seed 1", "1l2l3l4l5l6l7l8", "hhhhhhh"},
    {"maze", "--seed 1", "ljljljlj", ""},
    {"snake", "--seed 1 --speed classic", "\rj", ""},
    {"tictactoe", "--level human", "51", "jl"},
};

struct terminal *sample_start(const struct sample *sample, const char *prefix, int columns,
                              int rows)
{
    struct terminal *terminal =
        terminal_run(test_format("%s \"$TERMGAMES\" %s %s", prefix, sample->name, sample->options),
                     columns, rows);
    terminal_expect(terminal, "help");
    return terminal;
}

void sample_play(struct terminal *terminal, const struct sample *sample)
{
    bool ticks = game_find(sample->name)->real_time;
    terminal_send(terminal, test_format("%s%s", sample->keys, ticks ? " " : ""));
    if (ticks)
        terminal_expect(terminal, "Paused");
    terminal_sync(terminal);
}

static char *field_of(const char *text, int field)
{
    char *rest = test_format("%.*s", (int)strcspn(text, "\n"), text);
    while (field-- > 0)
        text_split(&rest, '\t');
    ck_assert_msg(rest != NULL, "too few fields in \"%s\"", text);
    return text_split(&rest, '\t');
}

const char *newest_listed(int field)
{
    return field_of(run_program("list", NULL).out, field);
}

const char *newest_log(void)
{
    return newest_listed(5);
}

const char *log_result(const char *path)
{
    struct run run = run_program(test_format("replay --check '%s'", path), NULL);
    ck_assert_msg(run.status == 0, "%s", run.err);
    return test_format("%s %s %s %s", field_of(run.out, 0), field_of(run.out, 2),
                       field_of(run.out, 3), field_of(run.out, 6));
}

void write_config(const char *text)
{
    ck_assert_int_eq(run_shell("mkdir -p .config/termgames", NULL).status, 0);
    test_write_file(".config/termgames/config", text);
}

int count_occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}
