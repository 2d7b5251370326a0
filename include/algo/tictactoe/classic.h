/* The 3x3 game. A set of squares has a bit for each, in reading order. */
#ifndef ALGO_TICTACTOE_CLASSIC_H
#define ALGO_TICTACTOE_CLASSIC_H

#include <stdbool.h>

#include "algo/rng.h"

enum { CLASSIC_SQUARES = 9, CLASSIC_FULL = 0x1ff };
enum classic_level { CLASSIC_EASY, CLASSIC_CLASSIC, CLASSIC_BEST };

/* The three in a row that the set holds, or 0. */
unsigned classic_line(unsigned squares);

/* A square for the side that holds `mine`. There must be a free one. */
int classic_choose(unsigned mine, unsigned theirs, enum classic_level level, struct rng *rng);

#endif
