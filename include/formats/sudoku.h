/* Sudoku puzzles as text. */
#ifndef FORMATS_SUDOKU_H
#define FORMATS_SUDOKU_H

#include "algo/sudoku/grid.h"
#include "base/buffer.h"
#include "base/error.h"

/* Reads the puzzle at this place in a file, counted from 0. */
bool sudoku_read_nth(const char *text, size_t length, int index, struct sudoku *puzzle,
                     struct error *error);

/* How many puzzles the text holds, if all can be read; otherwise -1. */
int sudoku_read_count(const char *text, size_t length, struct error *error);

/* 81 characters with '.' for a blank, and no newline. */
void sudoku_write_line(const struct sudoku *grid, struct buffer *out);

#endif
