/* Grids laid out on pages for printing, as SVG. */
#ifndef FORMATS_SUDOKU_SHEET_H
#define FORMATS_SUDOKU_SHEET_H

#include "formats/sudoku.h"

struct sudoku_figure {
    struct sudoku givens, digits;
    char caption[64];
};

void sudoku_sheet_write(const struct sudoku_figure *figures, int count, struct buffer *out);

#endif
