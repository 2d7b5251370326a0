/* A sudoku for printing. One unit is a cell. */
#ifndef FORMATS_SUDOKU_FIGURE_H
#define FORMATS_SUDOKU_FIGURE_H

#include "formats/sudoku.h"

struct sudoku_drawing {
    struct sudoku givens, digits;
};

/* For a booklet. It borrows the drawing, and has no level. */
struct figure sudoku_figure(const struct sudoku_drawing *drawing);

#endif
