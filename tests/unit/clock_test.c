/* Move clocks, and the time that a game is said to have taken. */
#include "shell/deal.h"
#include "shell/driver.h"
#include "support/test.h"

static struct error error;

static struct match *table_match(const char *game, const char *clock, int64_t age_ms)
{
    struct new_game_spec spec = spec_for_table(game_find(game));
    spec.seats = spec.people = spec.game->table_seats;
    struct match *match = deal_new(&(struct app){0}, &spec, &error);
    match->header.created_ms -= age_ms;
    text_copy(match->header.table, ID_MAX, "table");
    text_copy(match->header.clock, CLOCK_KEY_MAX, clock);
    ck_assert(match_save(match, "game.log", &error));
    match_close(match);
    return match_open("game.log", MATCH_PLAY, &error);
}

static enum submission place(struct match *match, int64_t time_ms)
{
    const struct move move = {
        match->status.turn, 'p', 2, {match->move_count % 3, match->move_count / 3}};
    return match_submit(match, (struct entry){.time_ms = time_ms, .move = move});
}

START_TEST(each_seat_pays_for_its_own_turns_and_gains_the_increment)
{
    struct match *match = test_keep(table_match("tictactoe", "1+2", 0));
    place(match, 10000);
    place(match, 15000);
    ck_assert_int_eq(match_clock_left_ms(match, 0, 16000), 51000);
    ck_assert_int_eq(match_clock_left_ms(match, 1, 16000), 57000);
    ck_assert_int_eq(match_call_time(match, 66999), SUBMIT_ILLEGAL);
    ck_assert_int_eq(place(match, 67000), SUBMIT_ILLEGAL);
    ck_assert_int_eq(match_call_time(match, 67000), SUBMIT_DONE);

    struct score loser, winner;
    ck_assert(score_from_log("game.log", 0, &loser, &error) &&
              score_from_log("game.log", 1, &winner, &error));
    ck_assert_int_eq(loser.outcome, OUTCOME_LOST);
    ck_assert(winner.outcome == OUTCOME_WON && !winner.walkover);
}
END_TEST

START_TEST(a_day_a_move_is_not_saved_up)
{
    const int64_t day_ms = 86400000;
    struct match *match = test_keep(table_match("tictactoe", CLOCK_OF_DAYS, 0));
    for (int move = 1; move <= 4; move++)
        ck_assert_int_eq(place(match, move * (day_ms - 1)), SUBMIT_DONE);
    ck_assert_int_eq(match_clock_left_ms(match, 0, match->time_ms), day_ms);
}
END_TEST

START_TEST(only_a_log_with_clocks_has_the_new_version)
{
    match_close(table_match("tictactoe", _i == 0 ? "" : "5+5", 0));
    assert_contains(test_read_file("game.log"), test_format("termgames-log %d\n", 1 + _i));
}
END_TEST

START_TEST(the_player_who_waits_calls_time)
{
    struct driver driver;
    driver_open(&driver, table_match("tictactoe", "1+2", 61000), 1, "", "");
    driver_wake(&driver, clock_now_us(), &(struct wakeup){0});
    ck_assert_int_eq(match_outcome(driver.match, 1), OUTCOME_WON);
    driver_close(&driver);
}
END_TEST

START_TEST(a_system_clock_set_back_takes_no_time_off_a_race)
{
    struct driver driver;
    driver_open(&driver, table_match("maze", "", 70000), 0, "", "");
    driver.match->header.created_ms += 3600000; /* as it looks once the clock is an hour back */
    ck_assert_int_ge(driver_time_ms(&driver), 70000);
    driver_close(&driver);
}
END_TEST

START_TEST(a_race_taken_up_again_under_such_a_clock_is_not_ranked)
{
    struct driver driver;
    struct match *match = table_match("maze", "", -3600000);
    driver_open(&driver, match, 0, "", "");
    ck_assert(match_is_assisted(match));
    driver_close(&driver);
}
END_TEST

START_TEST(a_second_window_keeps_the_time_that_a_live_one_showed)
{
    struct new_game_spec spec = spec_default(game_find("maze"));
    struct match *match = deal_new(&(struct app){0}, &spec, &error);
    struct driver first, second;
    ck_assert(match_save(match, "game.log", &error));
    driver_open(&first, match, SEAT_ALL, "", "");
    driver_show(&first);
    driver_note(&first, ENTRY_PLAY, 0);
    first.attended = _i == 1;
    first.anchor_us -= 70000000;

    driver_open(&second, match_open("game.log", MATCH_PLAY, &error), SEAT_ALL, "", "");
    driver_show(&second);
    driver_catch_up(&first);
    driver_catch_up(&second);
    ck_assert_int_eq(driver_time_ms(&second) >= 70000, _i == 1);
    driver_close(&first);
    driver_close(&second);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_seat_pays_for_its_own_turns_and_gains_the_increment);
    tcase_add_test(tests, a_day_a_move_is_not_saved_up);
    tcase_add_loop_test(tests, only_a_log_with_clocks_has_the_new_version, 0, 2);
    tcase_add_test(tests, the_player_who_waits_calls_time);
    tcase_add_test(tests, a_system_clock_set_back_takes_no_time_off_a_race);
    tcase_add_test(tests, a_race_taken_up_again_under_such_a_clock_is_not_ranked);
    tcase_add_loop_test(tests, a_second_window_keeps_the_time_that_a_live_one_showed, 0, 2);
}
