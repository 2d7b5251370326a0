/*
 * All that one house can tell by itself: every naked and hidden set at once, found by matching
 * cells to digits (Régin's filter for "all different").
 */
#ifndef ALGO_SUDOKU_MATCHING_H
#define ALGO_SUDOKU_MATCHING_H

#include "algo/sudoku/grid.h"

/* Some cells that have fewer digits between them than they need. Both are masks. */
struct shortage {
    unsigned cells, digits;
};

/* Drops each candidate that no filling of the house uses. False if there is no filling. */
bool matching_filter(unsigned candidates[SUDOKU_SIDE], struct shortage *shortage);

#endif
