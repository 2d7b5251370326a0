/* Making puzzles. */
#ifndef ALGO_SUDOKU_GENERATE_H
#define ALGO_SUDOKU_GENERATE_H

#include "algo/rng.h"
#include "algo/sudoku/grid.h"

/* A puzzle with one solution, thinned towards the given number of givens. */
struct sudoku sudoku_generate(struct rng *rng, int givens);

#endif
