/* Games of ultimate played to their end by uniformly random moves, several at a time. */
#ifndef ALGO_TICTACTOE_PLAYOUT_H
#define ALGO_TICTACTOE_PLAYOUT_H

#include "algo/tictactoe/nest.h"

enum { PLAYOUT_BATCH = 16 };

/* Each result is the winner, or TTT_BOTH. A start may be a finished game. */
void playout_batch(const struct nest starts[PLAYOUT_BATCH], const struct nest_tables *tables,
                   struct rng *rng, enum ttt_mark results[PLAYOUT_BATCH]);

#endif
