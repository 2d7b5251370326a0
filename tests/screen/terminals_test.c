/* Any window, any terminal, any locale. */
#include <stdlib.h>
#include <string.h>

#include "games/rules.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"

static const struct {
    int columns, rows;
} windows[] = {{80, 24}, {80, 23}, {45, 30}, {200, 60}};

static void play_to_the_end(struct terminal *terminal, const struct sample *sample)
{
    sample_play(terminal, sample);
    terminal_send(terminal, "gy");
    terminal_expect(terminal, "play again");
    ck_assert_str_eq(newest_listed(2), "resigned");
}

static bool is_ascii(const struct buffer *bytes)
{
    for (size_t i = 0; i < bytes->length; i++)
        if ((unsigned char)bytes->text[i] > 127)
            return false;
    return true;
}

static bool uses_color(const struct terminal *terminal)
{
    for (int y = 0; y < terminal->rows; y++) {
        for (int x = 0; x < terminal->columns; x++) {
            VTermScreenCell cell = terminal_cell(terminal, x, y);
            if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
                return true;
        }
    }
    return false;
}

START_TEST(every_game_plays_in_every_usual_window)
{
    const struct sample *sample = &samples[_i % SAMPLES];
    int window = _i / SAMPLES % COUNT_OF(windows);
    bool plain = _i >= SAMPLES * COUNT_OF(windows);
    struct terminal *terminal = sample_start(sample, plain ? "env LANG=C NO_COLOR=1" : "",
                                             windows[window].columns, windows[window].rows);
    /* A '?' other than the help key's is a character that has no stand-in. */
    ck_assert_msg(count_occurrences(terminal_text(terminal), "?") == 1, "%s",
                  terminal_text(terminal));
    play_to_the_end(terminal, sample);
    ck_assert(is_ascii(&terminal->output) == plain);
    ck_assert(uses_color(terminal) != plain);
}
END_TEST

/* Keys that lead from the menu to each screen. */
static const char *const routes[] = {
    "",  "?",   "1", "1\r", "1\r?", "1\rg", "1\rgy", "1\rgyv", "2",       "2\r",
    "3", "3\r", "4", "4\r", "j\r",  "jl\r", "jll\r", "jlll\r", "jllll\r", "jllll\rjjjjjjjjjjjj\r",
};

START_TEST(every_screen_survives_any_size_and_comes_back_the_same)
{
    static const int sizes[][2] = {{1, 1},   {200, 2}, {2, 60},   {31, 11},
                                   {32, 12}, {45, 30}, {132, 43}, {0, 0}};
    write_config("clock = hidden\n");
    struct terminal *terminal = terminal_start("");
    terminal_expect(terminal, "Settings");
    terminal_send(terminal, routes[_i]);
    terminal_sync(terminal);
    const char *before = test_format("%s", terminal_text(terminal));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        terminal_resize(terminal, sizes[i][0], sizes[i][1]);
        terminal_repaint(terminal);
    }
    terminal_resize(terminal, 80, 24);
    terminal_expect(terminal, before);
    terminal_quit(terminal);
}
END_TEST

START_TEST(a_window_too_small_pauses_and_names_a_size_that_works)
{
    const struct sample *sample = &samples[_i];
    struct terminal *terminal = sample_start(sample, "env LINES=24 COLUMNS=80", 80, 24);
    terminal_send(terminal, sample->keys);
    terminal_sync(terminal);
    terminal_resize(terminal, 28, 8);
    terminal_expect(terminal, "too small");
    terminal_sync(terminal);
    const char *result = log_result(newest_log());
    terminal_send(terminal, "ju9");
    terminal_sync(terminal);
    ck_assert_str_eq(log_result(newest_log()), result);

    char *rest = strstr(terminal_text(terminal), "needs ");
    ck_assert_ptr_nonnull(rest);
    int columns = (int)strtol(rest + 6, &rest, 10), rows = (int)strtol(rest + 1, NULL, 10);
    terminal_resize(terminal, columns, rows);
    terminal_expect_gone(terminal, "too small");
    terminal_expect(terminal, game_find(sample->name)->real_time ? "Paused" : "help");
}
END_TEST

static const char *const terminal_types[] = {
    "TERM=tmux-256color",           "TERM=screen", "TERM=linux", "TERM=vt100",
    "TERM=xterm-kitty-of-tomorrow", "-u TERM",
};

START_TEST(every_game_plays_on_every_terminal)
{
    const struct sample *sample = &samples[_i % SAMPLES];
    struct terminal *terminal =
        sample_start(sample, test_format("env %s", terminal_types[_i / SAMPLES]), 80, 24);
    ck_assert_msg(count_occurrences(terminal_text(terminal), "?") == 1, "%s",
                  terminal_text(terminal));
    play_to_the_end(terminal, sample);
    terminal_quit(terminal);
}
END_TEST

START_TEST(a_dumb_terminal_gets_lines)
{
    struct terminal *terminal =
        terminal_run("env TERM=dumb \"$TERMGAMES\" tictactoe --level human", 80, 24);
    terminal_send(terminal, "5\r");
    terminal_expect(terminal, "X plays 5.");
    terminal_send(terminal, "\004");
    ck_assert_int_eq(terminal_wait(terminal), 0);
    ck_assert(!test_contains(terminal->output.text, ESCAPE));
}
END_TEST

START_TEST(the_locale_decides_between_unicode_and_ascii)
{
    static const struct {
        const char *command;
        bool ascii;
    } cases[] = {
        {"LANG=xx_XX.UTF-8 \"$TERMGAMES\"", false},
        {"LC_TIME=xx_XX \"$TERMGAMES\"", false},
        {"LANG=xx_XX.ISO-8859-1 \"$TERMGAMES\"", true},
        {"LC_ALL=C \"$TERMGAMES\"", true},
        {"\"$TERMGAMES\" --ascii", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct terminal *terminal = terminal_run(test_format("env %s", cases[i].command), 80, 24);
        terminal_expect(terminal, cases[i].ascii ? "+----" : "╭────");
        terminal_quit(terminal);
        ck_assert(is_ascii(&terminal->output) == cases[i].ascii);
    }
}
END_TEST

/* Without colour, the menu's frames and a maze's walls are long runs of one character. */
START_TEST(the_repeat_control_is_never_sent)
{
    struct terminal *terminal =
        sample_start(&samples[_i % SAMPLES],
                     _i < SAMPLES ? "env LC_ALL=C NO_COLOR=1" : "env LC_ALL=xx_XX", 80, 24);
    terminal_quit(terminal);
    for (const char *at = terminal->output.text; (at = strstr(at, ESCAPE "[")) != NULL; at++)
        ck_assert_int_ne(at[2 + strspn(at + 2, "0123456789")], 'b');
}
END_TEST

START_TEST(the_console_gets_only_what_its_fonts_have)
{
    const struct sample *sample = &samples[_i];
    struct terminal *terminal = sample_start(sample, "env TERM=linux", 80, 24);
    play_to_the_end(terminal, sample);
    for (const char *next = terminal->output.text; *next != '\0';) {
        char glyph[UTF8_MAX + 1] = "";
        if (utf8_encode(utf8_next(&next), glyph) > 1)
            assert_contains("─│┌┐└┘├┤┬┴┼█░▒■•←↑→↓▲▼♦", glyph);
    }
}
END_TEST

START_TEST(a_terminal_that_draws_lines_double_gets_ascii_after_the_first_frame)
{
    struct terminal *terminal = terminal_start("");
    terminal->mute = true;
    terminal_expect(terminal, "╭────");
    terminal_send(terminal, ESCAPE "[1;7R");
    terminal_expect(terminal, "+----");
    ck_assert(!test_contains(terminal_text(terminal), "─"));
}
END_TEST

START_TEST(the_setting_for_glyphs_beats_the_locale_and_the_flag_beats_both)
{
    static const char *const cases[][3] = {{"ascii", "\"$TERMGAMES\"", "+----"},
                                           {"console", "\"$TERMGAMES\"", "┌────"},
                                           {"unicode", "LC_ALL=C \"$TERMGAMES\"", "╭────"},
                                           {"unicode", "\"$TERMGAMES\" --ascii", "+----"}};
    write_config(test_format("glyphs = %s\n", cases[_i][0]));
    terminal_expect(terminal_run(test_format("env %s", cases[_i][1]), 80, 24), cases[_i][2]);
}
END_TEST

START_TEST(colour_can_be_turned_off_in_three_ways)
{
    static const char *const ways[] = {"--no-color", "--theme mono", ""};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        write_config(*ways[i] == '\0' ? "theme = mono\n" : "");
        struct terminal *terminal = terminal_start(ways[i]);
        terminal_expect(terminal, "leave");
        ck_assert(!uses_color(terminal));
    }
    struct terminal *terminal = terminal_start("--theme colorblind");
    terminal_expect(terminal, "leave");
    ck_assert(uses_color(terminal));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_game_plays_in_every_usual_window, 0,
                        2 * SAMPLES * COUNT_OF(windows));
    tcase_add_loop_test(tests, every_screen_survives_any_size_and_comes_back_the_same, 0,
                        COUNT_OF(routes));
    tcase_add_loop_test(tests, a_window_too_small_pauses_and_names_a_size_that_works, 0, SAMPLES);
    tcase_add_loop_test(tests, every_game_plays_on_every_terminal, 0,
                        SAMPLES * COUNT_OF(terminal_types));
    tcase_add_test(tests, a_dumb_terminal_gets_lines);
    tcase_add_test(tests, the_locale_decides_between_unicode_and_ascii);
    tcase_add_loop_test(tests, the_repeat_control_is_never_sent, 0, 2 * SAMPLES);
    tcase_add_loop_test(tests, the_console_gets_only_what_its_fonts_have, 0, SAMPLES);
    tcase_add_test(tests, a_terminal_that_draws_lines_double_gets_ascii_after_the_first_frame);
    tcase_add_loop_test(tests, the_setting_for_glyphs_beats_the_locale_and_the_flag_beats_both, 0,
                        4);
    tcase_add_test(tests, colour_can_be_turned_off_in_three_ways);
}
