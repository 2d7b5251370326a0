/* sudoku rate and sudoku explain. */
#include "cli/sudoku_teaching.h"

#include "algo/sudoku/solve.h"
#include "cli/sudoku_batch.h"
#include "formats/explain/words.h"
#include "games/sudoku/deal.h"

static enum exit_status answer_rating(void *context, const struct batch_answer *answer)
{
    (void)context;
    if (answer->puzzle == NULL) {
        buffer_printf(answer->out, "invalid\n");
        return EXIT_BAD_INPUT;
    }
    sudoku_write_line(answer->puzzle, answer->out);
    int64_t solutions = sudoku_count(answer->puzzle, 2, NULL);
    if (solutions != 1) {
        buffer_printf(answer->out, "\t%s\n", solutions == 0 ? "none" : "multiple");
        return EXIT_NO_ANSWER;
    }
    struct rating rating = sudoku_rate(answer->puzzle, RATING_MAX);
    buffer_printf(answer->out, "\t%s\t%s\t%s\n", phrase_rating(rating).text,
                  sudoku_level_names[level_of_rating(rating.tenths)].name,
                  rating.tenths > 0 ? techniques[rating.hardest].name : "none");
    return EXIT_DONE;
}

static enum exit_status rate(const struct choices *choices, struct operands operands)
{
    return sudoku_batch(operands, sudoku_chosen_jobs(choices), answer_rating, NULL);
}

static void write_triple(const char *before, int cell, int digit, struct buffer *out)
{
    buffer_printf(out, "%s[%d,%d,%d]", before, sudoku_row(cell) + 1, sudoku_column(cell) + 1,
                  digit);
}

/* The words of a step are our own, and have nothing in them that JSON would need escaped. */
static void write_json(const struct step *step, const struct position *position, struct buffer *out)
{
    buffer_printf(out, "{\"technique\":\"%s\",\"rating\":%s,\"place\":[",
                  techniques[step->technique].name,
                  phrase_rating((struct rating){.tenths = step->rating}).text);
    if (step_places(step))
        write_triple("", step->cell, step->digit, out);
    buffer_printf(out, "],\"remove\":[");
    const char *before = "";
    for (int cell = 0; cell < SUDOKU_CELLS && !step_places(step); cell++)
        for (unsigned digits = step->removed[cell]; digits != 0; before = ",")
            write_triple(before, cell, bits_take(&digits), out);
    buffer_printf(out, "],\"text\":\"");
    step_tell_why(step, position, out);
    buffer_printf(out, "\"}\n");
}

static void write_text(const struct step *step, const struct position *position, struct buffer *out)
{
    struct rating rating = {step->rating, step->technique == TRIAL, step->technique};
    buffer_printf(out, "%-4s %s: ", phrase_rating(rating).text,
                  phrase_capitalized(technique_label(step->technique)).text);
    step_tell_why(step, position, out);
    buffer_add_char(out, '\n');
}

static enum exit_status answer_steps(void *context, const struct batch_answer *answer)
{
    const bool *json = context;
    if (answer->index > 0 && !*json)
        buffer_add_char(answer->out, '\n');
    if (answer->puzzle == NULL)
        return EXIT_BAD_INPUT;
    struct sudoku solution;
    struct error clash; /* the batch reports that */
    int64_t solutions = sudoku_count(answer->puzzle, 2, &solution);
    long number = (long)answer->index + 1;
    if (solutions == 0 && sudoku_check_givens(answer->puzzle, &clash))
        cli_fail(_("puzzle %ld has no solution"), number);
    if (solutions == 0)
        return EXIT_NO_ANSWER;

    struct position position;
    position_start(&position, answer->puzzle, solutions == 1);
    for (struct step step; position.blank_count > 0; step_apply(&step, &position)) {
        if (!sudoku_next_step(&position, RATING_MAX, &step)) {
            if (solutions > 1) {
                cli_fail(_("puzzle %ld has several solutions, so its steps stop short"), number);
                return EXIT_NO_ANSWER;
            }
            sudoku_trial_step(&position, &solution, &step);
        }
        (*json ? write_json : write_text)(&step, &position, answer->out);
    }
    return EXIT_DONE;
}

static enum exit_status explain(const struct choices *choices, struct operands operands)
{
    bool json = choice_is(choices, "format", "json");
    return sudoku_batch(operands, 1, answer_steps, &json);
}

static const struct option_spec rate_options[] = {SUDOKU_JOBS_OPTION, {0}};

static const struct option_value explain_formats[] = {
    {"text", NULL, NULL}, {"json", NULL, NULL}, {0}};

static const struct option_spec explain_options[] = {
    {.name = "format",
     .kind = OPTION_WORD,
     .placeholder = "F",
     .help = N_("how to print each step"),
     .fallback = "text",
     .values = explain_formats},
    {0},
};

const struct tool sudoku_rate_tool = {
    "rate", "[FILE...]", N_("rate puzzles by their hardest step"), rate_options, OPERANDS_ANY, rate,
};

const struct tool sudoku_explain_tool = {
    "explain",       "[FILE]", N_("solve a puzzle step by step, with the reasons"),
    explain_options, 1,        explain,
};
