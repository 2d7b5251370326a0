/* Saying which two givens clash. */
#include "formats/sudoku.h"

bool sudoku_check_givens(const struct sudoku *puzzle, struct error *error)
{
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int other = sudoku_clash(puzzle, cell);
        if (other >= 0)
            return error_set(error, "the %ds at r%dc%d and r%dc%d clash: they share a %s",
                             puzzle->cells[cell], sudoku_row(cell) + 1, sudoku_column(cell) + 1,
                             sudoku_row(other) + 1, sudoku_column(other) + 1,
                             sudoku_row(cell) == sudoku_row(other)         ? "row"
                             : sudoku_column(cell) == sudoku_column(other) ? "column"
                                                                           : "box");
    }
    return true;
}
