/* Positions in which a chosen technique is the next step. */
#ifndef ALGO_SUDOKU_LOGIC_PRACTICE_H
#define ALGO_SUDOKU_LOGIC_PRACTICE_H

#include "algo/rng.h"
#include "algo/sudoku/logic/techniques.h"

bool technique_has_practice(enum technique technique);

void practice_position(struct rng *rng, enum technique technique, struct position *position);

/* Solves the puzzle until the technique is next. False if it never is. */
bool practice_reach(const struct sudoku *puzzle, enum technique technique,
                    struct position *position);

/* The same puzzle to a solver, with its digits, lines, bands and axes exchanged at random. */
struct sudoku sudoku_shuffled(const struct sudoku *puzzle, struct rng *rng);

/* Found with sudoku_minimal, for the techniques that too few of its puzzles need. */
struct rare_puzzle {
    enum technique technique;
    const char *cells;
};

extern const struct rare_puzzle rare_puzzles[]; /* ends with null cells */

#endif
