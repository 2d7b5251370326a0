/* Boards made of cells: how large one may be, its cursor, and scrolling over it. */
#ifndef UI_GRID_H
#define UI_GRID_H

#include <stdbool.h>

struct grid_room {
    int columns, rows;
    bool narrow; /* the panel goes below */
};

/* What a window leaves for a board, once the frame and the panel have their share. */
struct grid_room grid_room_in(int window_columns, int window_rows);

/* Where an arrow command takes a cursor. Cells count in reading order. */
int grid_step(int cell, int columns, int rows, int command);

/*
 * Along one side, the first of `shown` cells that keep `followed` in view. Scrolling redraws the
 * whole board, so the view stays until that cell is within the margin of an edge, and then jumps.
 */
int grid_follow(int first, int shown, int all, int followed, int margin);

#endif
