/*
 * Putting rows together into grids. A grid is handed in with its ninth row, unless the lines so
 * far could also be the end of a short grid and the start of the next; the next line then tells.
 */
#ifndef FORMATS_SUDOKU_GRID_ROWS_H
#define FORMATS_SUDOKU_GRID_ROWS_H

#include "formats/sudoku/records.h"
#include "formats/sudoku/row.h"

/* It starts zeroed. */
struct grid_rows {
    struct row rows[SUDOKU_SIDE];
    int count;
    unsigned gaps;    /* bit n: a gap or a rule lies before row n */
    int rules;        /* since the last row */
    int leading;      /* empty rows before the first, which may or may not belong to the grid */
    struct row empty; /* the last of those */
    int rows_to_skip; /* of a grid of another size, which has been refused */
    int skipped_width;
};

void grid_rows_add(struct grid_rows *grid, enum line_kind kind, const struct row *row,
                   struct records *records);

/* At a title, a record of another form, or the end of the input. */
void grid_rows_end(struct grid_rows *grid, struct records *records);

/* Hands in nine rows as a puzzle, or refuses them with the cause. */
void grid_rows_finish(const struct row *rows, int count, struct records *records);

/* Likewise one long row, which should have all 81 cells. */
void grid_rows_finish_flat(const struct row *row, struct records *records);

#endif
