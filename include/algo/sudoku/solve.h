/* Solving and counting. */
#ifndef ALGO_SUDOKU_SOLVE_H
#define ALGO_SUDOKU_SOLVE_H

#include <stdint.h>

#include "algo/sudoku/grid.h"

/*
 * Counts solutions, and stops at the limit. If there is one and `first` is not null, the first
 * found is stored there. Givens that clash have no solution.
 */
int64_t sudoku_count(const struct sudoku *puzzle, int64_t limit, struct sudoku *first);

/* Likewise, but hands over every solution. */
int64_t sudoku_enumerate(const struct sudoku *puzzle, int64_t limit,
                         void (*found)(void *context, const struct sudoku *solution),
                         void *context);

#endif
