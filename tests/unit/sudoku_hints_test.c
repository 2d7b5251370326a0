/* Hints, as the shell drives them, and the racer. */
#include <string.h>

#include "algo/sudoku/logic/practice.h"
#include "games/sudoku/view/view.h"
#include "support/test.h"

struct table {
    struct sudoku_state *game;
    struct sudoku_view view;
    struct choices preferences;
    struct viewer viewer;
    int helps;
};

static struct table *sit_down(char *deal)
{
    struct error error;
    struct table *table = test_keep(xcalloc(1, sizeof *table));
    ck_assert_ptr_nonnull(deal);
    table->game = test_keep(sudoku_init(test_keep(deal), &error));
    table->preferences = choices_default(view_of(game_find("sudoku"))->preferences);
    table->viewer = (struct viewer){SEAT_ALL, .helps = true, .preferences = &table->preferences};
    return table;
}

static struct table *sit_down_to(enum technique technique, uint64_t seed)
{
    struct rng rng = rng_seeded(seed);
    return sit_down(sudoku_deal_practice(&rng, technique));
}

static struct action press(struct table *table, int command)
{
    struct action action = {0};
    const struct input input = {.command = command};
    sudoku_input(table->game, &table->view, &table->viewer, &input, &action);
    if (action.question != 0)
        sudoku_apply_analysis(table->game, &table->view, action.question,
                              test_keep(sudoku_analyse(table->game, action.question, NULL)),
                              &action);
    if (action.move.verb != '\0' && !sudoku_update(table->game, &action.move))
        ck_abort_msg("an illegal move");
    table->helps += action.helped;
    return action;
}

static void play(struct table *table, char verb, int cell, int digit)
{
    ck_assert(sudoku_update(table->game, &(struct move){0, verb, 2, {cell, digit}}));
}

static int knowledge(const struct sudoku_state *game)
{
    int left = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        left += bits_count(sudoku_known(game, cell));
    return -left;
}

static void solve_by_hints(struct table *table)
{
    const struct hint *hint = &table->view.hint;
    for (int hints = 1; !table->game->solved; hints++) {
        int before = knowledge(table->game);
        press(table, CMD_HINT);
        bool good = hint->stage == HINT_WHERE && strlen(hint->why) + 1 < sizeof hint->why;
        press(table, CMD_HINT);
        good &= hint->stage == HINT_WHY && knowledge(table->game) == before;
        press(table, CMD_HINT);
        if (!good || knowledge(table->game) <= before || table->helps != hints)
            ck_abort_msg("hint %d went astray: %s", hints, hint->why);
    }
}

START_TEST(practice_starts_with_its_technique_and_hints_finish_it)
{
    if (!technique_has_practice(_i))
        return;
    struct table *table = sit_down_to(_i, 1);
    ck_assert_str_eq(table->game->deal.practice.text, techniques[_i].name);
    const struct hint *hint = test_keep(sudoku_analyse(table->game, 1, NULL));
    ck_assert_int_eq(hint->step.technique, _i);
    ck_assert_msg(strstr(hint->why, "Remove ") || strstr(hint->why, "So r"), "%s", hint->why);
    solve_by_hints(table);
}
END_TEST

START_TEST(hints_finish_a_puzzle_without_marks)
{
    struct error error;
    struct rating rating;
    struct rng rng = rng_seeded(4);
    struct sudoku puzzle = sudoku_generate_level(&rng, _i, SYMMETRY_NONE, &rating);
    solve_by_hints(sit_down(sudoku_deal_own(&puzzle, &error)));
}
END_TEST

START_TEST(hints_finish_an_empty_grid)
{
    struct error error;
    struct table *table = sit_down(sudoku_deal_own(&(struct sudoku){{0}}, &error));
    press(table, CMD_HINT);
    assert_contains(table->view.hint.why, "several solutions");
    press(table, CMD_ESCAPE);
    table->helps = 0;
    solve_by_hints(table);
}
END_TEST

START_TEST(a_step_taken_by_hand_is_not_repeated)
{
    struct table *table = sit_down_to(X_WING, 2);
    press(table, CMD_HINT);
    const struct hint first = table->view.hint;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        for (unsigned digits = first.step.removed[cell]; digits != 0;) {
            ck_assert_int_eq(hint_stage_now(table->game, &first), HINT_WHERE);
            play(table, SUDOKU_MARK, cell, bits_take(&digits));
        }
    }
    ck_assert_int_eq(hint_stage_now(table->game, &first), HINT_NONE);
    press(table, CMD_HINT);
    ck_assert_str_ne(table->view.hint.why, first.why);
}
END_TEST

START_TEST(a_mistake_comes_first_with_the_way_back)
{
    struct table *table = sit_down_to(NAKED_PAIR, 3);
    int blanks[3], count = 0;
    for (int cell = 0; count < 3; cell++)
        if (table->game->grid.cells[cell] == 0)
            blanks[count++] = cell;
    const uint8_t *right = table->game->solution.cells;
    play(table, SUDOKU_PLACE, blanks[0], right[blanks[0]]);
    if (_i == 0)
        play(table, SUDOKU_PLACE, blanks[2], right[blanks[2]] % 9 + 1);
    else
        play(table, SUDOKU_MARK, blanks[2], right[blanks[2]]);
    play(table, SUDOKU_PLACE, blanks[1], right[blanks[1]] % 9 + 1);

    ck_assert(press(table, CMD_HINT).helped);
    ck_assert_int_eq(table->view.hint.step.cell, blanks[2]);
    assert_contains(table->view.hint.where, _i == 0 ? "is wrong" : "struck out");
    ck_assert_int_eq(press(table, CMD_HINT).take_back, 2);
}
END_TEST

START_TEST(a_race_has_no_hints_and_no_checking)
{
    struct error error;
    struct table *table = sit_down_to(BOX_SINGLE, 4);
    table->viewer.helps = false;
    ck_assert(choices_set(&table->preferences, "mistakes", "solution", &error));
    ck_assert_int_eq(press(table, CMD_HINT).question, 0);
    for (int i = 0; i < MISTAKE_MODES; i++) {
        ck_assert_int_ne(sudoku_mistakes_shown(&table->view, &table->viewer), MISTAKES_SOLUTION);
        press(table, CMD_MISTAKES);
    }
    ck_assert_int_eq(table->helps, 0);
}
END_TEST

START_TEST(a_racer_fills_one_cell_a_move)
{
    struct table *table = sit_down_to(XY_CHAIN, 5);
    for (int blanks = SUDOKU_CELLS - sudoku_filled(&table->game->grid); blanks > 0; blanks--) {
        struct move move;
        ck_assert(sudoku_think(table->game, 0, NULL, NULL, &move));
        ck_assert(sudoku_update(table->game, &move));
    }
    ck_assert(table->game->solved);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, practice_starts_with_its_technique_and_hints_finish_it, 0, TRIAL);
    tcase_add_loop_test(tests, hints_finish_a_puzzle_without_marks, 0, LEVELS);
    tcase_add_test(tests, hints_finish_an_empty_grid);
    tcase_add_test(tests, a_step_taken_by_hand_is_not_repeated);
    tcase_add_loop_test(tests, a_mistake_comes_first_with_the_way_back, 0, 2);
    tcase_add_test(tests, a_race_has_no_hints_and_no_checking);
    tcase_add_test(tests, a_racer_fills_one_cell_a_move);
}
