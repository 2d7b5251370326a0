#include "algo/sudoku/generate.h"

#include <stddef.h>

#include "algo/sudoku/solve.h"

/* The three boxes on the diagonal do not see each other, so any filling of them can be solved. */
static struct sudoku random_solution(struct rng *rng)
{
    struct sudoku seeds = {{0}}, solution;
    for (int box = 0; box < 3; box++) {
        int digits[SUDOKU_SIDE];
        rng_permutation(rng, digits, SUDOKU_SIDE);
        for (int i = 0; i < SUDOKU_SIDE; i++)
            seeds.cells[box * 30 + i / 3 * 9 + i % 3] = (uint8_t)(digits[i] + 1);
    }
    sudoku_count(&seeds, 1, &solution);
    return solution;
}

struct sudoku sudoku_generate(struct rng *rng, int givens)
{
    struct sudoku puzzle = random_solution(rng);
    int order[SUDOKU_CELLS / 2 + 1];
    rng_permutation(rng, order, SUDOKU_CELLS / 2 + 1);
    for (int i = 0; i <= SUDOKU_CELLS / 2 && sudoku_filled(&puzzle) > givens; i++) {
        struct sudoku thinner = puzzle;
        thinner.cells[order[i]] = thinner.cells[SUDOKU_CELLS - 1 - order[i]] = 0;
        if (sudoku_count(&thinner, 2, NULL) == 1)
            puzzle = thinner;
    }
    return puzzle;
}
