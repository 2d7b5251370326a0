/* No game is ever lost. */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"

enum { HANG_UP, TERMINATE, KILL, ENDINGS };

static void end(struct terminal *terminal, int how)
{
    if (how == HANG_UP)
        terminal_hang_up(terminal);
    else
        kill(terminal->pty.pid, how == KILL ? SIGKILL : SIGTERM);
    terminal_wait(terminal);
}

START_TEST(every_move_shown_survives_any_ending)
{
    const struct sample *sample = &samples[_i / ENDINGS];
    write_config("clock = hidden\n");
    struct terminal *terminal = sample_start(sample, "", 80, 24);
    const char *fresh = test_format("%s", terminal_text(terminal));
    sample_play(terminal, sample);
    /* The cursor belongs to the connection, so put it back where the next one will have it. */
    terminal_send(terminal, sample->cursor_home);
    terminal_sync(terminal);
    const char *shown = test_format("%s", terminal_text(terminal));
    ck_assert_str_ne(shown, fresh);
    end(terminal, _i % ENDINGS);

    terminal = terminal_start(sample->name);
    terminal_expect(terminal, shown);
}
END_TEST

START_TEST(marks_and_undo_history_survive_a_kill)
{
    write_config("clock = hidden\n");
    struct terminal *terminal = sample_start(&samples[0], "", 80, 24);
    terminal_send(terminal, "f");
    terminal_sync(terminal);
    const char *marked = test_format("%s", terminal_text(terminal));
    assert_contains(marked, "⁴");
    terminal_send(terminal, "u");
    terminal_expect_gone(terminal, "⁴");
    end(terminal, KILL);

    terminal = terminal_start("sudoku");
    terminal_expect(terminal, "redo");
    terminal_send(terminal, "r");
    terminal_expect(terminal, marked);
}
END_TEST

START_TEST(a_snake_killed_on_the_move_comes_back_paused)
{
    struct terminal *terminal = sample_start(&samples[2], "", 80, 24);
    terminal_send(terminal, "\r");
    terminal_expect(terminal, "00:01");
    end(terminal, _i);
    terminal = terminal_start("snake");
    terminal_expect(terminal, "Paused");
    ck_assert_str_ne(newest_listed(3), "0");
    ck_assert_str_eq(newest_listed(2), "playing");
}
END_TEST

static int seconds_played(const char *log)
{
    const char *result = run_program(test_format("replay --check '%s' | cut -f5", log), NULL).out;
    int seconds;
    ck_assert(text_to_int(test_format("%.2s", result + 3), 0, 59, &seconds));
    return seconds;
}

START_TEST(the_clock_counts_only_time_played)
{
    /* The clock is held against how long the game was really in view, so a slow machine passes. */
    int64_t start_us = clock_now_us();
    struct terminal *terminal = sample_start(&samples[1], "", 80, 24);
    terminal_expect(terminal, "00:01");
    terminal_send(terminal, " ");
    terminal_expect(terminal, "Paused");
    int64_t in_view_us = clock_now_us() - start_us;
    terminal_pump(terminal, 1100);
    terminal_quit(terminal);
    terminal_pump(terminal, 0);
    sleep(1);

    start_us = clock_now_us();
    terminal = terminal_start("maze");
    terminal_expect(terminal, "Steps");
    sample_play(terminal, &samples[1]);
    terminal_quit(terminal);
    in_view_us += clock_now_us() - start_us;
    ck_assert_int_ge(seconds_played(newest_log()), 1);
    ck_assert_int_le(seconds_played(newest_log()), in_view_us / 1000000);
}
END_TEST

START_TEST(a_second_connection_plays_on_while_the_first_is_stuck)
{
    struct terminal *first = sample_start(&samples[3], "", 80, 24);
    sample_play(first, &samples[3]);
    kill(first->pty.pid, SIGSTOP);
    struct terminal *second = terminal_start("tictactoe");
    terminal_expect(second, "undo");
    terminal_send(second, "238");
    terminal_expect(second, "X wins");
    kill(first->pty.pid, SIGCONT);
    terminal_expect(first, "X wins");
    terminal_quit(first);
    terminal_quit(second);
    assert_contains(run_program("scores", NULL).out, "\t1 played");
}
END_TEST

START_TEST(two_live_connections_stay_in_step)
{
    struct terminal *both[] = {sample_start(&samples[3], "", 80, 24), terminal_start("tictactoe")};
    terminal_expect(both[1], "help");
    terminal_send(both[0], "5");
    terminal_expect(both[1], "undo");
    terminal_send(both[1], "u");
    terminal_expect(both[0], "redo");
    terminal_send(both[0], "r1");
    terminal_sync(both[0]);
    terminal_send(both[1], "238");
    terminal_expect(both[0], "X wins");
    terminal_expect(both[1], "X wins");
}
END_TEST

START_TEST(a_second_connection_stops_a_snake_that_the_first_is_running)
{
    struct terminal *first = sample_start(&samples[2], "", 80, 24);
    terminal_send(first, "\r");
    terminal_expect(first, "pause");
    struct terminal *second = terminal_start("snake");
    terminal_expect(second, "Paused");
    terminal_expect(first, "Paused");
    terminal_send(second, " k");
    terminal_expect(second, "GAME OVER");
    terminal_expect(first, "GAME OVER");
}
END_TEST

START_TEST(a_new_game_or_a_restart_keeps_the_one_in_progress)
{
    const struct sample *sample = &samples[_i / 2];
    struct terminal *terminal = sample_start(sample, "", 80, 24);
    sample_play(terminal, sample);
    const char *log = newest_log();
    const char *result = log_result(log);
    terminal_send(terminal, _i % 2 == 0 ? "n\r" : "\022");
    terminal_sync(terminal);
    ck_assert_int_eq(count_occurrences(run_program("list", NULL).out, "\tplaying\t"), 2);
    terminal_quit(terminal);
    ck_assert_str_eq(log_result(log), result);
}
END_TEST

START_TEST(a_damaged_log_is_reported_and_the_others_still_open)
{
    struct terminal *terminal = sample_start(&samples[1], "", 80, 24);
    sample_play(terminal, &samples[1]);
    terminal_quit(terminal);
    test_append_file(newest_log(), "9 0 12");
    const char *bad = ".local/share/termgames/playing/maze-bad.log";
    const char *text =
        _i == 0 ? "termgames-log 1\ngame maze\n\033[2J\ncheck 0\n" : "termgames-log 99\n";
    const char *cause = _i == 0 ? "damaged" : "newer";
    test_write_file(bad, text);
    run_shell("touch -d tomorrow .local/share/termgames/playing/maze-bad.log", NULL);

    terminal = terminal_start("maze");
    terminal_expect(terminal, cause);
    terminal_send(terminal, "x");
    terminal_expect(terminal, "undo");
    terminal_quit(terminal);
    ck_assert_str_eq(test_read_file(bad), text);
    struct run list = run_program("list", NULL);
    assert_refused(list, cause);
    assert_contains(list.out, "\tmaze\tplaying\t");
}
END_TEST

START_TEST(with_nowhere_to_save_a_game_plays_and_says_so_once)
{
    /* Root may write anywhere, unless it gives that right up. */
    const char *homes[] = {
        "env -u HOME",
        "env HOME=\"$HOME/missing\"",
        test_format("%s env HOME=\"$HOME/locked\"",
                    geteuid() == 0 ? "setpriv --bounding-set -dac_override" : ""),
        "sh -c 'ulimit -f 0; exec \"$@\"' sh",
    };
    const struct sample *sample = &samples[_i % SAMPLES];
    run_shell("mkdir -m 555 locked", NULL);
    struct terminal *terminal = sample_start(sample, homes[_i / SAMPLES], 80, 24);
    terminal_expect(terminal, "cannot save");
    sample_play(terminal, sample);
    terminal_send(terminal, "gy");
    terminal_expect(terminal, "play again");
    terminal_send(terminal, "\r");
    terminal_expect_gone(terminal, "play again");
    terminal_quit(terminal);
    ck_assert_int_eq(count_occurrences(terminal->output.text, "cannot save"), 1);
    assert_contains(terminal_text(terminal), "termgames: some of your moves are not saved: ");
    ck_assert_int_ne(access("missing", F_OK), 0);
}
END_TEST

START_TEST(a_game_that_ends_on_a_full_disk_is_saved_once_there_is_room)
{
    struct terminal *terminal = sample_start(&samples[3], "", 80, 24);
    const char *limit = test_format("prlimit --pid %ld --fsize", (long)terminal->pty.pid);
    ck_assert_int_eq(run_shell(test_format("%s=1:", limit), NULL).status, 0);
    terminal_send(terminal, "14253");
    terminal_expect(terminal, "X wins");
    ck_assert_str_eq(newest_listed(3), "0");
    ck_assert_int_eq(run_shell(test_format("%s=unlimited:", limit), NULL).status, 0);
    terminal_quit(terminal);
    assert_contains(run_program("scores", NULL).out, "1 played, 1 won");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_game_that_ends_on_a_full_disk_is_saved_once_there_is_room);
    tcase_add_loop_test(tests, every_move_shown_survives_any_ending, 0, SAMPLES * ENDINGS);
    tcase_add_test(tests, marks_and_undo_history_survive_a_kill);
    tcase_add_loop_test(tests, a_snake_killed_on_the_move_comes_back_paused, 0, ENDINGS);
    tcase_add_test(tests, the_clock_counts_only_time_played);
    tcase_add_test(tests, a_second_connection_plays_on_while_the_first_is_stuck);
    tcase_add_test(tests, two_live_connections_stay_in_step);
    tcase_add_test(tests, a_second_connection_stops_a_snake_that_the_first_is_running);
    tcase_add_loop_test(tests, a_new_game_or_a_restart_keeps_the_one_in_progress, 0, SAMPLES * 2);
    tcase_add_loop_test(tests, a_damaged_log_is_reported_and_the_others_still_open, 0, 2);
    tcase_add_loop_test(tests, with_nowhere_to_save_a_game_plays_and_says_so_once, 0, SAMPLES * 4);
}
