/* A sudoku grid, and the geometry of its rows, columns and boxes. */
#ifndef ALGO_SUDOKU_GRID_H
#define ALGO_SUDOKU_GRID_H

#include <stdbool.h>
#include <stdint.h>

enum { SUDOKU_SIDE = 9, SUDOKU_CELLS = 81, SUDOKU_ALL_DIGITS = 0x1ff };

/* In reading order; 0 is a blank. */
struct sudoku {
    uint8_t cells[SUDOKU_CELLS];
};

static inline int sudoku_row(int cell)
{
    return cell / 9;
}

static inline int sudoku_column(int cell)
{
    return cell % 9;
}

static inline int sudoku_box(int cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

/* Whether two different cells share a row, a column or a box. */
bool sudoku_sees(int cell, int other);

/* Another cell that holds this one's digit and sees it, or -1. */
int sudoku_clash(const struct sudoku *grid, int cell);

int sudoku_filled(const struct sudoku *grid);

#endif
