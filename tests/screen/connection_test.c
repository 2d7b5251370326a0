/* Odd input, bad links, and leaving the terminal as it was found. */
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"

static const struct sample *const snake = &samples[2];

START_TEST(arrows_work_in_both_encodings_and_split_by_lag)
{
    struct terminal *terminal =
        terminal_run(_i == 0 ? "\"$TERMGAMES\"" : "env TERM=linux \"$TERMGAMES\"", 80, 24);
    terminal_expect(terminal, "leave");
    terminal_send(terminal, "\033[C\033OC\033[");
    terminal_pump(terminal, 150);
    terminal_send(terminal, "C\033");
    terminal_pump(terminal, 150);
    terminal_send(terminal, "OD\r");
    terminal_expect(terminal, "Demo");
    terminal_send(terminal, ESCAPE);
    terminal_expect(terminal, "Settings");
}
END_TEST

START_TEST(a_large_paste_does_nothing)
{
    const struct sample *sample = &samples[_i];
    struct terminal *terminal = sample_start(sample, "", 80, 24);
    const char *before = test_read_file(newest_log());
    struct buffer paste = {0};
    while (paste.length < 10240)
        buffer_printf(&paste, "5l\rjnq\033[A\003");
    terminal_send(terminal, test_format("\033[200~%s\033[201~", paste.text));
    buffer_free(&paste);
    terminal_sync(terminal);
    ck_assert_str_eq(test_read_file(newest_log()), before);
    terminal_quit(terminal);
}
END_TEST

START_TEST(ctrl_s_freezes_nothing_and_caps_lock_changes_nothing)
{
    struct terminal *terminal = terminal_start("");
    terminal_expect(terminal, "leave");
    terminal_send(terminal, "\023LN");
    terminal_expect(terminal, "Maze › New game");
    terminal_send(terminal, "\032Q"); /* with no shell to come back from, Ctrl-Z is ignored */
    terminal_expect(terminal, "Settings");
}
END_TEST

/* Whether the last that was said about a mode was this. */
static bool mode_is(const struct terminal *terminal, const char *mode, char state)
{
    char last = 0;
    for (const char *at = terminal->output.text; (at = strstr(at, mode)) != NULL; at++)
        last = at[strlen(mode)];
    return last == state;
}

static void assert_as_found(struct terminal *terminal)
{
    static const char *const turned_off[] = {"[?1000", "[?1004", "[?1006", "[?2004", "[?1049"};
    for (int i = 0; i < COUNT_OF(turned_off); i++)
        ck_assert_msg(mode_is(terminal, turned_off[i], 'l'), "mode %s is on", turned_off[i]);
    ck_assert(mode_is(terminal, "[?25", 'h'));
    ck_assert_msg(!test_contains(terminal->output.text, "\033]104"), "the palette was reset");

    struct termios now = {0}, fresh = {0};
    tcgetattr(terminal->pty.fd, &now);
    tcgetattr(terminal_run("cat", 80, 24)->pty.fd, &fresh);
    ck_assert(now.c_iflag == fresh.c_iflag && now.c_oflag == fresh.c_oflag &&
              now.c_lflag == fresh.c_lflag);
    ck_assert_mem_eq(now.c_cc, fresh.c_cc, sizeof now.c_cc);

    vterm_input_write(terminal->vterm, "\033[H@", 4);
    VTermScreenCell cell = terminal_cell(terminal, 0, 0);
    ck_assert(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) && !cell.attrs.bold && !cell.attrs.reverse);
}

START_TEST(the_terminal_is_left_as_it_was_found)
{
    static const struct {
        const char *keys;
        int signal;
    } endings[] = {{"q", 0},     {"\003", 0},   {"", SIGTERM},
                   {"", SIGINT}, {"", SIGSEGV}, {"", SIGABRT}};
    struct terminal *terminal =
        sample_start(&samples[0], "sh -c 'ulimit -c 0; exec \"$@\"' sh", 80, 24);
    terminal_send(terminal, endings[_i].keys);
    kill(terminal->pty.pid, endings[_i].signal);
    ck_assert_int_eq(terminal_wait(terminal),
                     endings[_i].signal != 0 ? 128 + endings[_i].signal : 0);
    assert_as_found(terminal);
}
END_TEST

START_TEST(ctrl_z_pauses_and_fg_repaints)
{
    struct terminal *terminal = terminal_run("env PS1='prompt> ' ENV= sh -i", 80, 24);
    terminal_send(terminal, "\"$TERMGAMES\" snake --speed classic\r");
    terminal_expect(terminal, "Score");
    terminal_send(terminal, "\r");
    terminal_expect(terminal, "pause");
    terminal_send(terminal, "\032");
    terminal_expect(terminal, "Stopped");
    assert_as_found(terminal);
    terminal_resize(terminal, 100, 30);
    terminal_send(terminal, "fg\r");
    terminal_expect(terminal, "Paused");
    ck_assert_int_eq(terminal_expect(terminal, "q leave").y, 29);
    ck_assert(mode_is(terminal, "[?1006", 'h'));
    terminal_send(terminal, "q");
    terminal_expect_gone(terminal, "Paused");
}
END_TEST

static bool has_asked(struct terminal *terminal, const void *times)
{
    return count_occurrences(terminal->output.text, "\033[6n") >= *(const int *)times;
}

/* Lets the snake run until the terminal has answered, and then holds the next answer back. */
static void stall(struct terminal *terminal)
{
    terminal_expect(terminal, "Score");
    terminal_send(terminal, "\r");
    terminal_await(terminal, has_asked, &(int){1}, "a question");
    terminal->mute = true;
    terminal_await(terminal, has_asked, &(int){2}, "another");
}

START_TEST(an_answer_on_its_way_is_not_left_for_the_shell)
{
    struct terminal *terminal = terminal_run("sh -c '\"$TERMGAMES\" snake --speed classic; echo "
                                             "gone; read line; echo \"got ${#line}.\"'",
                                             80, 24);
    stall(terminal);
    terminal_send(terminal, "\003");
    terminal_pump(terminal, 30);
    terminal->mute = false;
    terminal_expect(terminal, "gone");
    terminal_send(terminal, "\r");
    terminal_expect(terminal, "got 0.");
}
END_TEST

static bool log_holds(struct terminal *terminal, const void *text)
{
    (void)terminal;
    return test_contains(test_read_file(newest_log()), text);
}

START_TEST(a_stalled_link_pauses_the_snake_and_gets_no_backlog)
{
    struct terminal *terminal = sample_start(snake, "", 80, 24);
    stall(terminal);
    terminal_await(terminal, log_holds, " pause ", "a pause");
    terminal_pump(terminal, 100);
    ck_assert_int_eq(terminal_find(terminal, "Paused").x, -1);
    terminal->mute = false;
    terminal_expect(terminal, "Paused");
}
END_TEST

START_TEST(losing_the_focus_pauses_the_snake)
{
    struct terminal *terminal = sample_start(snake, "", 80, 24);
    terminal_send(terminal, "\r\033[O");
    terminal_expect(terminal, "Paused");
}
END_TEST

START_TEST(the_process_goes_with_its_terminal_though_no_signal_comes)
{
    /* The shell leads the session and ignores SIGHUP, so the program gets none. */
    struct terminal *terminal =
        sample_start(&samples[_i], "sh -c 'trap \"\" HUP; \"$@\"; exit 7' sh", 80, 24);
    terminal_send(terminal, samples[_i].keys);
    terminal_sync(terminal);
    terminal_hang_up(terminal);
    ck_assert_int_eq(terminal_wait(terminal), 7);
}
END_TEST

static bool is_asleep(struct terminal *terminal, const void *unused)
{
    (void)unused;
    long before = process_figure(terminal->pty.pid, "status", "voluntary_ctxt_switches:");
    return before > 0 && !terminal_pump(terminal, 1100) &&
           process_figure(terminal->pty.pid, "status", "voluntary_ctxt_switches:") == before;
}

START_TEST(a_menu_a_pause_and_a_result_sleep)
{
    static const char *const routes[] = {"", "1\r ", "3\r\r ", "1\rgy"};
    struct terminal *terminal = terminal_start("");
    terminal_expect(terminal, "leave");
    terminal_send(terminal, routes[_i]);
    terminal_sync(terminal);
    terminal_await(terminal, is_asleep, NULL, "a second with no wake-up");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, arrows_work_in_both_encodings_and_split_by_lag, 0, 2);
    tcase_add_loop_test(tests, a_large_paste_does_nothing, 0, SAMPLES);
    tcase_add_test(tests, ctrl_s_freezes_nothing_and_caps_lock_changes_nothing);
    tcase_add_loop_test(tests, the_terminal_is_left_as_it_was_found, 0, 6);
    tcase_add_test(tests, ctrl_z_pauses_and_fg_repaints);
    tcase_add_test(tests, an_answer_on_its_way_is_not_left_for_the_shell);
    tcase_add_test(tests, a_stalled_link_pauses_the_snake_and_gets_no_backlog);
    tcase_add_test(tests, losing_the_focus_pauses_the_snake);
    tcase_add_loop_test(tests, the_process_goes_with_its_terminal_though_no_signal_comes, 0,
                        SAMPLES);
    tcase_add_loop_test(tests, a_menu_a_pause_and_a_result_sleep, 0, 4);
}
