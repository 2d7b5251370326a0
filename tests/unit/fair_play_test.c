/* Ratings, and what makes a game in the arcade assisted. */
#include "arcade/admission.h"
#include "arcade/glicko.h"
#include "games/sudoku/deal.h"
#include "shell/play.h"
#include "shell/screens.h"
#include "support/test.h"

static struct error error;

START_TEST(glickmans_example_comes_out)
{
    const struct glicko_game played[] = {
        {{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    const struct glicko after = glicko_update((struct glicko){1500, 200, 0.06}, played, 3);
    ck_assert_double_eq_tol(after.rating, 1464.06, 0.02); /* the paper rounds on the way */
    ck_assert_double_eq_tol(after.deviation, 151.52, 0.01);
    ck_assert_double_eq_tol(after.volatility, 0.059995, 0.000005);
    ck_assert_double_eq_tol(glicko_rest(after, 1).deviation, 151.87, 0.01);
    ck_assert_double_eq(glicko_rest(after, 100000).deviation, 350);
}
END_TEST

static struct app *visit(void)
{
    struct arcade *arcade = test_keep(xcalloc(1, sizeof *arcade));
    arcade->limits = (struct limits){9, 9, 9, 9, 1 << 30, 1 << 30, 60, 60};
    ck_assert(arcade_open(arcade, "arcade", &error) && arcade_admit(arcade, "key", &error));
    return &arcade->app;
}

static struct sudoku givens_of(const struct app *app, int day)
{
    const struct new_game_spec spec = spec_daily(game_find("sudoku"), day);
    struct match *match = deal_new(app, &spec, &error);
    struct sudoku_deal deal;
    ck_assert(sudoku_deal_read(match->header.deal, &deal, &error));
    match_close(match);
    return deal.givens;
}

/* The first is another puzzle. The others are today's: as it is, disguised, or not yet begun. */
START_TEST(entering_the_dailys_puzzle_makes_the_daily_assisted)
{
    const struct game_rules *sudoku = game_find("sudoku");
    struct app *app = visit();
    int today = clock_day(clock_wall_ms());
    const struct sudoku givens = givens_of(app, _i == 0 ? today - 1 : today);
    struct sudoku copy = givens;
    for (int cell = 0; _i == 2 && cell < SUDOKU_CELLS; cell++)
        copy.cells[cell % 9 * 9 + cell / 9] = givens.cells[cell] == 0 ? 0 : 10 - givens.cells[cell];
    if (_i != 3)
        game_open_daily(app, sudoku);
    play_open(app, deal_from_text(sudoku, test_keep(sudoku_deal_own(&copy, &error)), &error));
    stack_close_all(&app->stack);
    const struct match *daily =
        test_keep(app_load(app, library_daily_id(sudoku, today).text, MATCH_READ));
    ck_assert_int_eq(match_is_assisted(daily), _i != 0);
}
END_TEST

START_TEST(a_snake_played_through_pause_loses_its_rank)
{
    struct app *app = visit();
    const struct new_game_spec spec = spec_default(game_find("snake"));
    struct play *play = play_open(app, deal_new(app, &spec, &error));
    stack_wake(&app->stack, clock_now_us(), &(struct wakeup){0});
    play_offer_to_game(play, &(struct input){.key = K_ENTER, .command = CMD_CHOOSE});
    for (int pauses = 1; pauses <= 4; pauses++) {
        driver_note(&play->driver, ENTRY_PLAY, 0);
        ck_assert(driver_move(&play->driver, &(struct move){.verb = MOVE_TICK}));
        driver_pause(&play->driver);
        stack_wake(&app->stack, clock_now_us(), &(struct wakeup){0});
        ck_assert_int_eq(match_is_assisted(play->driver.match), pauses == 4);
    }
    stack_close_all(&app->stack);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, glickmans_example_comes_out);
    tcase_add_loop_test(tests, entering_the_dailys_puzzle_makes_the_daily_assisted, 0, 4);
    tcase_add_test(tests, a_snake_played_through_pause_loses_its_rank);
}
