/* One connection's part in a match, when another is writing too. */
#include <stdatomic.h>

#include "shell/driver.h"
#include "support/count_game.h"
#include "support/test.h"

/* The count game, with a slow search that notes any overlap. */
static struct game_rules watched_game;
static struct game_view watched_view;

const struct game_rules *const games[] = {&watched_game, NULL};
const struct game_view *const game_views[] = {&watched_view};

static const struct move add_one = {.verb = COUNT_ADD, .count = 1, .args = {1}};
static struct driver driver;
static struct match *other;
static atomic_bool searching, changed_meanwhile;

static void *search_until_cancelled(const void *state, int question, const struct budget *budget)
{
    (void)state, (void)question;
    searching = true;
    while (!budget_spent(budget))
        continue;
    searching = false;
    return NULL;
}

static bool watched_update(void *state, const struct move *move)
{
    changed_meanwhile |= searching && state == driver.match->state;
    return count_rules.update(state, move);
}

static void connect_twice(void)
{
    struct error error;
    watched_game = count_rules;
    watched_game.update = watched_update;
    watched_view.analyse = search_until_cancelled;
    struct match *match =
        match_create(&watched_game, &(struct log_header){.deal = xstrdup("target 99\n")}, &error);
    ck_assert(match != NULL && match_save(match, "game.log", &error));
    other = test_keep(match_open("game.log", MATCH_PLAY, &error));
    driver_open(&driver, match, SEAT_ALL, "", "");
    driver_show(&driver);
}

static void other_adds_one(void)
{
    match_catch_up(other);
    ck_assert_int_eq(match_submit(other, (struct entry){.move = add_one}), SUBMIT_DONE);
}

START_TEST(a_move_that_loses_the_race_is_made_again)
{
    connect_twice();
    other_adds_one();
    ck_assert(driver_move(&driver, &add_one));
    ck_assert_int_eq(driver.match->status.moves, 2);
}
END_TEST

START_TEST(the_connection_that_wrote_last_does_the_driving)
{
    connect_twice();
    other_adds_one();
    driver_wake(&driver, clock_now_us(), &(struct wakeup){0});
    ck_assert(!driver.driving);
}
END_TEST

static struct status ticking_status(const void *state)
{
    struct status status = count_rules.status(state);
    status.tick_ms = 100;
    return status;
}

START_TEST(a_process_that_was_stopped_comes_back_paused)
{
    connect_twice();
    watched_game.real_time = true;
    watched_game.status = ticking_status;
    driver_move(&driver, &add_one);
    driver_wake(&driver, clock_now_us(), &(struct wakeup){0});
    ck_assert(!driver.match->paused);
    driver_wake(&driver, clock_now_us() + 5000000, &(struct wakeup){0});
    ck_assert(driver.match->paused);
}
END_TEST

START_TEST(a_search_stops_before_the_state_changes)
{
    connect_twice();
    thinker_start_analysis(&driver.thinker, 1);
    while (!searching)
        continue;
    if (_i == 0) {
        other_adds_one();
        driver_wake(&driver, clock_now_us(), &(struct wakeup){0});
    } else {
        driver_move(&driver, &add_one);
    }
    ck_assert_int_eq(driver.match->status.moves, 1);
    ck_assert(!changed_meanwhile);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_move_that_loses_the_race_is_made_again);
    tcase_add_loop_test(tests, a_search_stops_before_the_state_changes, 0, 2);
    tcase_add_test(tests, the_connection_that_wrote_last_does_the_driving);
    tcase_add_test(tests, a_process_that_was_stopped_comes_back_paused);
}
