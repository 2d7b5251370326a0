/* The 3x3 computer and coach. */
#include "algo/tictactoe/classic.h"
#include "algo/tictactoe_support.h"
#include "support/test.h"

static struct classic_memo memo;

static struct ttt_board standard_after(const char *moves)
{
    return board_after(ttt_rules_of(TTT_STANDARD), moves);
}

static unsigned set_of(const char *digits)
{
    unsigned set = 0;
    for (; *digits != '\0'; digits++)
        set |= 1U << (*digits - '1');
    return set;
}

/* Every square that the level ever picks. */
static unsigned choices_of(struct ttt_board board, enum ttt_level level)
{
    struct rng rng = rng_seeded(1);
    unsigned set = 0;
    for (int i = 0; i < 80; i++)
        set |= 1U << ttt_choose(&board, level, &rng, NULL).square;
    return set;
}

static int count_losses(struct ttt_board *board, enum ttt_mark computer)
{
    if (board->result != TTT_NOBODY)
        return board->result == ttt_other(computer);
    unsigned squares = ttt_turn(board) == computer ? classic_best_squares(&memo, board) : NINE_FULL;
    int losses = 0;
    for (int square = 0; square < NINE; square++) {
        if (nine_has(squares, square) && ttt_is_legal(board, square)) {
            ttt_play(board, square);
            losses += count_losses(board, computer);
            ttt_undo(board);
        }
    }
    return losses + (squares == 0);
}

START_TEST(best_is_unbeaten_over_the_whole_tree)
{
    struct ttt_board board = board_after(ttt_rules_of(_i), "");
    ck_assert_int_eq(count_losses(&board, TTT_X), 0);
    ck_assert_int_eq(count_losses(&board, TTT_O), 0);
}
END_TEST

START_TEST(the_coach_agrees_with_the_reference_and_with_play)
{
    struct rng rng = rng_seeded(2);
    for (int i = 0; i < 300; i++) {
        struct ttt_board board = board_after(ttt_rules_of(_i), "");
        play_randomly(&board, 2 + i % 7, &rng);
        int square = ttt_choose(&board, TTT_EASY, &rng, NULL).square, moves = 1;
        enum ttt_mark mover = ttt_turn(&board);
        struct classic_outlook outlook = classic_judge(&memo, &board, square);
        ck_assert_int_eq(outlook.value, reference_value_of(&board, square));
        for (ttt_play(&board, square); board.result == TTT_NOBODY;) {
            moves += ttt_turn(&board) == mover;
            ttt_play(&board, nine_first(classic_best_squares(&memo, &board)));
        }
        ck_assert_int_eq(outlook.moves, moves);
    }
}
END_TEST

START_TEST(best_varies_hurries_and_sets_traps)
{
    /* A corner leaves seven losing replies, and the centre or an edge only four. */
    ck_assert_uint_eq(choices_of(standard_after(""), TTT_BEST), NINE_CORNERS);
    /* 5 and 7 win too, but later. */
    ck_assert_uint_eq(choices_of(standard_after("1 6 2 8"), TTT_BEST), set_of("3"));
    struct ttt_board board = standard_after("1 6 2 8");
    ck_assert_int_eq(classic_judge(&memo, &board, 4).value, TTT_WIN);
    ck_assert_int_eq(classic_judge(&memo, &board, 4).moves, 2);
    /* Lost, but blocking lasts longer. */
    ck_assert_uint_eq(choices_of(standard_after("1 2 5"), TTT_BEST), set_of("9"));
}
END_TEST

START_TEST(classic_wins_blocks_then_takes_corner_centre_edge)
{
    ck_assert_uint_eq(choices_of(standard_after("1 4 2 5 9"), TTT_CLASSIC), set_of("6"));
    ck_assert_uint_eq(choices_of(standard_after("1 5 3"), TTT_CLASSIC), set_of("2"));
    ck_assert_uint_eq(choices_of(standard_after("1"), TTT_CLASSIC), set_of("379"));
    ck_assert_uint_eq(choices_of(standard_after("1 3 9 7"), TTT_CLASSIC), set_of("5"));
    ck_assert_uint_eq(choices_of(standard_after("1 2 3 7 8 9"), TTT_CLASSIC), set_of("5"));
    ck_assert_uint_eq(choices_of(standard_after("1 2 3 5 8 7 9 6"), TTT_CLASSIC), set_of("4"));
}
END_TEST

START_TEST(easy_takes_a_win_but_overlooks_a_threat)
{
    ck_assert_uint_eq(choices_of(standard_after("1 4 2 5 9"), TTT_EASY), set_of("6"));
    ck_assert_uint_eq(choices_of(standard_after("1 5 3"), TTT_EASY), set_of("246789"));
}
END_TEST

START_TEST(only_the_centre_holds_in_misere)
{
    struct ttt_board board = board_after(ttt_rules_of(TTT_MISERE), "");
    for (int square = 0; square < NINE; square++)
        ck_assert_int_eq(classic_judge(&memo, &board, square).value,
                         square == 4 ? TTT_DRAW : TTT_LOSS);
    ck_assert_uint_eq(choices_of(board, TTT_BEST), NINE_CENTER);
    ck_assert_uint_eq(choices_of(board_after(board.rules, "1 5 2 7"), TTT_CLASSIC), set_of("4689"));
}
END_TEST

START_TEST(forks_are_found)
{
    struct ttt_board board = standard_after("1 2 5 9");
    ck_assert_uint_eq(classic_forks(&board, TTT_X), set_of("47"));
    ck_assert_uint_eq(classic_forks(&board, TTT_O), 0);
    board = standard_after("1 2 5 9 7");
    ck_assert_uint_eq(classic_threats(&board, TTT_X), set_of("34"));
}
END_TEST

START_TEST(the_move_that_lost_is_the_last_that_threw_the_game_away)
{
    struct ttt_board board = standard_after("1 2 5 9 7 3 4");
    struct classic_mistake mistake = classic_find_mistake(&memo, &board);
    ck_assert_int_eq(mistake.move, 1);
    ck_assert_uint_eq(mistake.better, NINE_CENTER);

    /* X lets the win slip with 3, and O loses afresh with 4. */
    board = standard_after("1 2 3 4 5 9 7");
    ck_assert_int_eq(classic_find_mistake(&memo, &board).move, 3);
    board = standard_after("1 2 3 5 8 7 9 6 4");
    ck_assert_int_eq(classic_find_mistake(&memo, &board).move, TTT_NOWHERE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, best_is_unbeaten_over_the_whole_tree, TTT_STANDARD, TTT_MISERE + 1);
    tcase_add_loop_test(tests, the_coach_agrees_with_the_reference_and_with_play, TTT_STANDARD,
                        TTT_MISERE + 1);
    tcase_add_test(tests, best_varies_hurries_and_sets_traps);
    tcase_add_test(tests, classic_wins_blocks_then_takes_corner_centre_edge);
    tcase_add_test(tests, easy_takes_a_win_but_overlooks_a_threat);
    tcase_add_test(tests, only_the_centre_holds_in_misere);
    tcase_add_test(tests, forks_are_found);
    tcase_add_test(tests, the_move_that_lost_is_the_last_that_threw_the_game_away);
}
