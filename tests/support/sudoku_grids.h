/* Grids for the solver's tests and benchmarks. It needs nothing but the algorithms. */
#ifndef SUPPORT_SUDOKU_GRIDS_H
#define SUPPORT_SUDOKU_GRIDS_H

#include "algo/sudoku/grid.h"

/* Sparse grids with no solution, on which a search can get lost. The list ends with null. */
extern const char *const sudoku_traps[];

struct sudoku sudoku_from_line(const char *line);

#endif
