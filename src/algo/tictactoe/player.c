#include "algo/tictactoe/player.h"

#include "algo/tictactoe/classic.h"
#include "algo/tictactoe/gomoku.h"
#include "algo/tictactoe/mcts.h"
#include "algo/tictactoe/proof.h"
#include "algo/tictactoe/ultimate.h"

enum { CLASSIC_PLAYOUTS = 256, SURE_PROOF_SQUARES = 25 };

int ttt_share_used(const void *context)
{
    const struct ttt_share *share = context;
    int used = budget_used(share->whole);
    return used >= share->thousandths ? BUDGET_FULL : used * BUDGET_FULL / share->thousandths;
}

static int any_square(const struct ttt_board *board, struct rng *rng)
{
    int16_t moves[TTT_SQUARES_MAX];
    return moves[rng_below(rng, ttt_legal_moves(board, moves))];
}

/* It takes a small board when it can, and gives no thought to where it sends you. */
static int easy_ultimate_square(const struct ttt_board *board, struct rng *rng)
{
    int square = any_square(board, rng), small = ttt_small_board(square);
    const uint16_t *sides = board->small[small];
    unsigned wins =
        nine_completions(sides[ttt_turn(board)], NINE_FULL ^ sides[TTT_X] ^ sides[TTT_O]);
    return wins != 0 && rng_below(rng, 2) == 0 ? ttt_small_square(small, nine_pick(wins, rng))
                                               : square;
}

static struct ttt_choice choose_in_ultimate(const struct ttt_board *board, enum ttt_level level,
                                            struct rng *rng, const struct budget *budget)
{
    if (level == TTT_BEST)
        return ultimate_choose(board, rng, budget);
    return (struct ttt_choice){level == TTT_EASY
                                   ? easy_ultimate_square(board, rng)
                                   : mcts_choose(board, CLASSIC_PLAYOUTS, rng, budget),
                               TTT_UNKNOWN};
}

/* A proof gets the first part of the time, and most of it where it is all but sure to finish. */
static struct ttt_choice choose_in_rows(const struct ttt_board *board, enum ttt_level level,
                                        struct rng *rng, const struct budget *budget)
{
    bool small = ttt_squares(board) - board->count <= SURE_PROOF_SQUARES;
    const struct ttt_share share = {budget, small ? BUDGET_FULL * 9 / 10 : BUDGET_FULL / 2};
    struct ttt_choice proved = {TTT_NOWHERE, TTT_UNKNOWN};
    if (level == TTT_BEST)
        proved = proof_choose(board, rng, &(struct budget){ttt_share_used, &share});
    return proved.square != TTT_NOWHERE ? proved : gomoku_choose(board, level, rng, budget);
}

struct ttt_choice ttt_choose(const struct ttt_board *board, enum ttt_level level, struct rng *rng,
                             const struct budget *budget)
{
    if (ttt_is_three_by_three(&board->rules))
        return classic_choose(board, level, rng);
    struct ttt_choice choice = board->rules.variant == TTT_ULTIMATE
                                   ? choose_in_ultimate(board, level, rng, budget)
                                   : choose_in_rows(board, level, rng, budget);
    if (choice.square == TTT_NOWHERE)
        choice.square = any_square(board, rng);
    return choice;
}
