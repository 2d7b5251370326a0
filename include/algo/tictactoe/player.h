/* The computer's move, in any variant and at any level. */
#ifndef ALGO_TICTACTOE_PLAYER_H
#define ALGO_TICTACTOE_PLAYER_H

#include "algo/budget.h"
#include "algo/rng.h"
#include "algo/tictactoe/board.h"

enum ttt_level { TTT_EASY, TTT_CLASSIC, TTT_BEST };

/* For the side to move. Anything but TTT_UNKNOWN has been proved. */
enum ttt_value { TTT_LOSS, TTT_DRAW, TTT_WIN, TTT_UNKNOWN };

struct ttt_choice {
    int square;
    enum ttt_value value;
};

/*
 * The game must not be over. The move is legal however soon the budget runs out, and whether or
 * not there is memory for a search. That memory is freed before it returns.
 */
struct ttt_choice ttt_choose(const struct ttt_board *board, enum ttt_level level, struct rng *rng,
                             const struct budget *budget);

/* The context for a budget that ends when another has used this many thousandths. */
struct ttt_share {
    const struct budget *whole;
    int thousandths;
};

int ttt_share_used(const void *context);

#endif
