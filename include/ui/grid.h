/* Boards made of cells: their cursor, and scrolling over them. */
#ifndef UI_GRID_H
#define UI_GRID_H

/* Where an arrow command takes a cursor. Cells count in reading order. */
int grid_step(int cell, int columns, int rows, int command);

/*
 * Along one side, the first of `shown` cells that keep `followed` in view. Scrolling redraws the
 * whole board, so the view stays until that cell is within the margin of an edge, and then jumps.
 */
int grid_follow(int first, int shown, int all, int followed, int margin);

#endif
