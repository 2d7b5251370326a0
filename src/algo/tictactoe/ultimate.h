/* The best level of ultimate. */
#ifndef ALGO_TICTACTOE_ULTIMATE_H
#define ALGO_TICTACTOE_ULTIMATE_H

#include "algo/tictactoe/player.h"

/* The square is TTT_NOWHERE if there is no memory. */
struct ttt_choice ultimate_choose(const struct ttt_board *board, struct rng *rng,
                                  const struct budget *budget);

#endif
