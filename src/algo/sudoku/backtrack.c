/* Plain backtracking: try each digit of the blank cell that has the fewest left. */
#include "algo/sudoku/backtrack.h"

#include <stddef.h>

struct search {
    struct sudoku grid;
    unsigned rows[9], columns[9], boxes[9]; /* the digits that each holds, as bits */
    int64_t count, limit;
    struct sudoku *first;
};

static unsigned candidates(const struct search *search, int cell)
{
    return SUDOKU_ALL_DIGITS &
           ~(search->rows[sudoku_row(cell)] | search->columns[sudoku_column(cell)] |
             search->boxes[sudoku_box(cell)]);
}

static void toggle(struct search *search, int cell, int digit)
{
    unsigned bit = 1U << (digit - 1);
    search->rows[sudoku_row(cell)] ^= bit;
    search->columns[sudoku_column(cell)] ^= bit;
    search->boxes[sudoku_box(cell)] ^= bit;
}

static int tightest_blank(const struct search *search)
{
    int best = -1, fewest = 10;
    for (int cell = 0; cell < SUDOKU_CELLS && fewest > 1; cell++) {
        if (search->grid.cells[cell] != 0)
            continue;
        int count = 0;
        for (unsigned digits = candidates(search, cell); digits != 0; digits &= digits - 1)
            count++;
        if (count < fewest) {
            fewest = count;
            best = cell;
        }
    }
    return best;
}

static void descend(struct search *search)
{
    int cell = tightest_blank(search);
    if (cell < 0) {
        if (search->count++ == 0 && search->first != NULL)
            *search->first = search->grid;
        return;
    }
    unsigned digits = candidates(search, cell);
    for (int digit = 1; digit <= 9 && search->count < search->limit; digit++) {
        if ((digits >> (digit - 1) & 1) == 0)
            continue;
        search->grid.cells[cell] = (uint8_t)digit;
        toggle(search, cell, digit);
        descend(search);
        toggle(search, cell, digit);
    }
    search->grid.cells[cell] = 0;
}

int64_t sudoku_backtrack(const struct sudoku *puzzle, int64_t limit, struct sudoku *first)
{
    struct search search = {.grid = *puzzle, .limit = limit, .first = first};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int digit = puzzle->cells[cell];
        if (digit == 0)
            continue;
        if ((candidates(&search, cell) >> (digit - 1) & 1) == 0)
            return 0;
        toggle(&search, cell, digit);
    }
    descend(&search);
    return search.count;
}
