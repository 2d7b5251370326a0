/* Replays, Unfinished and Scores. */
#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"

#define X_WINS "1\n4\n2\n5\n3\n"
#define O_WINS "1\n4\n2\n5\n9\n6\n"

static struct terminal *open_list(const char *name)
{
    struct terminal *terminal = terminal_start("");
    terminal_click_text(terminal, name);
    terminal_expect(terminal, "Tab game");
    return terminal;
}

static int digits_on(struct terminal *terminal)
{
    int count = 0;
    terminal_sync(terminal);
    for (const char *at = terminal_text(terminal); *at != '\0'; at++)
        count += *at >= '1' && *at <= '9';
    return count;
}

START_TEST(replays_have_results_a_preview_and_a_filter)
{
    run_lines("sudoku --seed 1", "give up\nyes\n");
    run_lines("tictactoe --level human", O_WINS);
    struct terminal *terminal = open_list("Replays");
    terminal_expect(terminal, "O wins");
    terminal_expect(terminal, "✗ Given up");
    terminal_send(terminal, "\t");
    terminal_expect_gone(terminal, "O wins");
    ck_assert_int_ge(digits_on(terminal), 81);
    terminal_click_text(terminal, "Maze");
    terminal_expect(terminal, "No game is finished yet.");
    terminal_send(terminal, RIGHT RIGHT "\r");
    terminal_expect(terminal, "0 of 6");

    assert_contains(run_lines("", "replays\nshow sudoku\n"),
                    "Replays: Sudoku\n1. Sudoku: Easy, Given up, ");
}
END_TEST

START_TEST(a_puzzle_whose_clock_is_stopped_stays_covered)
{
    run_lines("sudoku --seed 1", "mark r1c1 1\nfill\n");
    struct terminal *terminal = open_list("Unfinished");
    terminal_expect(terminal, "Hidden until you go on");
    ck_assert_int_lt(digits_on(terminal), 17); /* no sudoku has fewer givens */
}
END_TEST

START_TEST(scores_count_losses_and_chart_the_last_results)
{
    run_lines("tictactoe --level human", O_WINS "again\n" X_WINS);
    run_lines("tictactoe --level human", "1\n2\n3\n5\n4\n6\n8\n7\n9\n");
    struct terminal *terminal = open_list("Scores");
    terminal_expect(terminal, "3 played, 1 won, 1 lost, 1 drawn");
    terminal_expect(terminal, "✗  ★  =");
    assert_contains(run_lines("", "scores\n"), "the latest first: drawn, won in 5 moves, lost.");
}
END_TEST

static const struct {
    const char *commands, *reason;
} unranked[] = {
    {O_WINS, "No win yet."},
    {"hint\n" O_WINS, "No win yet."},
    {"hint\n" X_WINS, "with hints is not ranked."},
    {"9\nundo\n" X_WINS, "with undo is not ranked."},
    {"9\nrestart\n" X_WINS, "Repeats and past days are not ranked."},
};

START_TEST(scores_name_help_only_where_it_cost_a_place)
{
    run_lines("tictactoe --level human", unranked[_i].commands);
    assert_contains(run_lines("", "scores\n"), unranked[_i].reason);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, replays_have_results_a_preview_and_a_filter);
    tcase_add_test(tests, a_puzzle_whose_clock_is_stopped_stays_covered);
    tcase_add_test(tests, scores_count_losses_and_chart_the_last_results);
    tcase_add_loop_test(tests, scores_name_help_only_where_it_cost_a_place, 0, COUNT_OF(unranked));
}
