/* The computer for gomoku, and for any standard board that is too large to solve. */
#ifndef ALGO_TICTACTOE_GOMOKU_H
#define ALGO_TICTACTOE_GOMOKU_H

#include "algo/tictactoe/player.h"

/* As ttt_choose, but the square is TTT_NOWHERE if there is no memory. It proves no draws. */
struct ttt_choice gomoku_choose(const struct ttt_board *board, enum ttt_level level,
                                struct rng *rng, const struct budget *budget);

#endif
