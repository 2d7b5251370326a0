#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "shell/labels.h"
#include "support/test.h"

static struct error error;

static struct score sudoku_in(int seconds, const char *player)
{
    static int serial;
    struct score score = {.ended_ms = ++serial,
                          .game = game_find("sudoku"),
                          .score_key = "Easy",
                          .outcome = OUTCOME_WON,
                          .time_ms = seconds * 1000};
    text_format(score.id, sizeof score.id, "game-%d", serial);
    text_copy(score.player, sizeof score.player, player);
    return score;
}

static struct score record(struct score score)
{
    ck_assert_msg(scores_add("scores", &score, &error), "%s", error.text);
    return score;
}

static const char *describe(void)
{
    struct standings standings;
    struct buffer text = {0};
    ck_assert_msg(standings_load(&standings, "scores", &error), "%s", error.text);
    for (int i = 0; i < standings.count; i++) {
        const struct leaderboard *board = &standings.boards[i];
        buffer_printf(&text, "%s: %s:", leaderboard_label(board).text,
                      (char *)leaderboard_statistics(board).text);
        for (int place = 0; place < board->top_count; place++)
            buffer_printf(&text, " %s%s", board->top[place].player,
                          score_label(&board->top[place]).text);
        buffer_printf(&text, "\n");
    }
    buffer_printf(&text, "streak %d", standings_streak(&standings, 100));
    standings_free(&standings);
    return test_keep(buffer_take(&text));
}

START_TEST(more_points_rank_higher)
{
    for (int i = 1; i <= 2; i++) {
        struct score score = sudoku_in(i, "");
        score.game = game_find("snake");
        score.points = 10 * i;
        record(score);
    }
    assert_contains(describe(), "in all: 20 10\n");
}
END_TEST

START_TEST(a_cache_of_another_file_is_not_believed)
{
    for (int seconds = 20; seconds < 80; seconds++)
        record(sudoku_in(seconds, ""));
    describe();
    unlink("scores");
    for (int i = 0; i < 70; i++)
        record(sudoku_in(90, ""));
    assert_contains(describe(), "70 played, 70 won, 0 lost, 1:45:00 in all: 01:30");
}
END_TEST

START_TEST(only_unassisted_wins_are_ranked)
{
    struct score helped = sudoku_in(1, ""), given_up = sudoku_in(2, "");
    helped.assisted = true;
    given_up.outcome = OUTCOME_RESIGNED;
    record(sudoku_in(30, ""));
    record(helped);
    record(given_up);
    record(record(sudoku_in(20, ""))); /* twice, as two connections might */
    ck_assert_str_eq(
        describe(),
        "Easy: 4 played, 3 won, 1 lost, 1 not ranked, 00:53 in all: 00:20 00:30\nstreak 0");

    struct score next = sudoku_in(25, "");
    struct placing placing;
    ck_assert(scores_place("scores", &next, &placing, &error));
    ck_assert(placing.is_new && placing.rank == 2 && placing.among == 3);
    ck_assert(scores_place("scores", &helped, &placing, &error));
    ck_assert(!placing.is_new && placing.rank == 0);
}
END_TEST

START_TEST(a_player_stands_once_and_a_struck_score_gives_way)
{
    record(sudoku_in(30, "ann"));
    record(sudoku_in(20, "bob"));
    struct score best = record(sudoku_in(10, "ann"));
    assert_contains(describe(), ": ann00:10 bob00:20\n");
    ck_assert(scores_strike("scores", &best, 1, &error));
    assert_contains(describe(), ": bob00:20 ann00:30\n");
}
END_TEST

START_TEST(a_streak_is_days_in_a_row_up_to_yesterday)
{
    static const int days[] = {90, 96, 97, 97, 98, 99};
    for (int i = 0; i < COUNT_OF(days); i++) {
        struct score score = sudoku_in(60 - i, "");
        score.daily = days[i];
        record(score);
        assert_contains(describe(), days[i] == 99 ? "streak 4" : "streak 0");
    }
    assert_contains(describe(), "Daily 1970-04-10: 1 played, 1 won, 0 lost, 00:55 in all: 00:55\n");
}
END_TEST

START_TEST(the_cache_never_changes_an_answer)
{
    struct rng rng = rng_seeded(1);
    for (int round = 0; round < 12; round++) {
        struct score score = {0};
        for (int i = 0; i < 40; i++) {
            score = sudoku_in(1 + rng_below(&rng, 3000), test_format("p%d", rng_below(&rng, 30)));
            score.game = games[rng_below(&rng, game_count())];
            score.points = score.moves = rng_below(&rng, 500);
            score.daily = rng_below(&rng, 2) * (89 + round);
            record(score);
        }
        if (round % 3 == 2)
            scores_strike("scores", &score, 1, &error);
        if (round == 7)
            test_write_file("scores.cache", test_format("%.300s", test_read_file("scores.cache")));
        const char *cached = describe();
        ck_assert_int_eq(access("scores.cache", F_OK), round > 0 ? 0 : -1);
        rename("scores.cache", "aside");
        ck_assert_str_eq(describe(), cached);
        rename("aside", "scores.cache");
    }
    test_write_file("scores", "termgames-scores 1\n");
    ck_assert_str_eq(describe(), "streak 0");
}
END_TEST

START_TEST(a_torn_line_is_skipped_and_a_newer_file_left_alone)
{
    record(sudoku_in(30, ""));
    test_append_file("scores", "17\tgame-x\tsud");
    struct score score = record(sudoku_in(20, ""));
    assert_contains(describe(), ": 00:20 00:30\n");
    test_write_file("scores", "termgames-scores 2\n");
    ck_assert(!scores_add("scores", &score, &error));
    assert_contains(error.text, "newer termgames");
    ck_assert_str_eq(test_read_file("scores"), "termgames-scores 2\n");
}
END_TEST

START_TEST(a_renamed_player_stands_once_under_the_new_name)
{
    record(sudoku_in(10, "guest1"));
    record(sudoku_in(20, "bob"));
    record(sudoku_in(30, "ann"));
    ck_assert(scores_rename("scores", "guest1", "ann", &error));
    record(sudoku_in(15, "ann"));
    assert_contains(describe(), ": ann00:10 bob00:20\n");
}
END_TEST

START_TEST(a_daily_from_the_future_leaves_todays_board_alone)
{
    int today = clock_day(clock_wall_ms());
    for (int ahead = 0; ahead <= 30; ahead += 30) {
        struct score score = sudoku_in(40 - ahead, ahead == 0 ? "ann" : "bob");
        score.daily = today + ahead;
        record(score);
    }
    assert_contains(describe(), test_format("Daily %s: 1 played", (char *)phrase_day(today).text));
}
END_TEST

START_TEST(while_another_process_recounts_a_struck_score_is_only_hidden)
{
    for (int i = 0; i < 60; i++)
        record(sudoku_in(30 + i, "ann"));
    struct score best = record(sudoku_in(10, "ann"));
    record(sudoku_in(20, "bob"));
    describe();
    ck_assert(scores_strike("scores", &best, 1, &error));

    int lock = open("scores.lock", O_WRONLY | O_CREAT, 0600), status;
    ck_assert_int_eq(fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    if (fork() == 0)
        _exit(test_contains(describe(), ": bob00:20\n") ? 0 : 1);
    wait(&status);
    ck_assert_int_eq(status, 0);
    assert_contains(describe(), ": bob00:20 ann00:30\n");
}
END_TEST

START_TEST(an_arcade_ranks_only_what_is_the_same_contest_for_all)
{
    static const char *const cases[][2] = {{"sudoku", "Own puzzle"},
                                           {"tictactoe", "Two players"},
                                           {"tictactoe", "Gomoku, two players"}};
    struct score score = sudoku_in(10, "");
    score.game = game_find(cases[_i][0]);
    text_copy(score.score_key, sizeof score.score_key, cases[_i][1]);
    ck_assert(score_is_ranked(&score));
    text_copy(score.player, sizeof score.player, "ann");
    ck_assert(!score_is_ranked(&score));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_arcade_ranks_only_what_is_the_same_contest_for_all, 0, 3);
    tcase_add_test(tests, a_renamed_player_stands_once_under_the_new_name);
    tcase_add_test(tests, a_daily_from_the_future_leaves_todays_board_alone);
    tcase_add_test(tests, while_another_process_recounts_a_struck_score_is_only_hidden);
    tcase_add_test(tests, only_unassisted_wins_are_ranked);
    tcase_add_test(tests, a_player_stands_once_and_a_struck_score_gives_way);
    tcase_add_test(tests, a_streak_is_days_in_a_row_up_to_yesterday);
    tcase_add_test(tests, the_cache_never_changes_an_answer);
    tcase_add_test(tests, a_torn_line_is_skipped_and_a_newer_file_left_alone);
    tcase_add_test(tests, more_points_rank_higher);
    tcase_add_test(tests, a_cache_of_another_file_is_not_believed);
}
