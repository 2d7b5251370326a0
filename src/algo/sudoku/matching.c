#include "algo/sudoku/matching.h"

struct matching {
    const unsigned *candidates;
    int owners[SUDOKU_SIDE]; /* the cell that has each digit */
    unsigned taken;
    struct shortage tried;
};

/* Gives the cell a digit, moving other cells to other digits if need be. */
static bool match_cell(struct matching *matching, int cell)
{
    unsigned digits = matching->candidates[cell], spare = digits & ~matching->taken;
    matching->tried.cells |= 1U << cell;
    if (spare != 0) {
        matching->taken |= spare & -spare;
        matching->owners[__builtin_ctz(spare)] = cell;
        return true;
    }
    while ((digits &= ~matching->tried.digits) != 0) {
        int digit = __builtin_ctz(digits);
        matching->tried.digits |= 1U << digit;
        if (match_cell(matching, matching->owners[digit])) {
            matching->owners[digit] = cell;
            return true;
        }
    }
    return false;
}

bool matching_filter(unsigned candidates[SUDOKU_SIDE], struct shortage *shortage)
{
    struct matching matching = {.candidates = candidates};
    for (int cell = 0; cell < SUDOKU_SIDE; cell++) {
        matching.tried = (struct shortage){0};
        if (!match_cell(&matching, cell)) {
            *shortage = matching.tried;
            return false;
        }
    }

    /* A cell can swap its digit for another if a chain of such swaps leads back to its own. */
    unsigned reach[SUDOKU_SIDE];
    for (int digit = 0; digit < SUDOKU_SIDE; digit++)
        reach[digit] = candidates[matching.owners[digit]];
    for (int via = 0; via < SUDOKU_SIDE; via++)
        for (int digit = 0; digit < SUDOKU_SIDE; digit++)
            reach[digit] |= reach[via] & -(reach[digit] >> via & 1);
    for (int digit = 0; digit < SUDOKU_SIDE; digit++) {
        unsigned returning = 0;
        for (int other = 0; other < SUDOKU_SIDE; other++)
            returning |= (reach[other] >> digit & 1) << other;
        candidates[matching.owners[digit]] &= returning;
    }
    return true;
}
