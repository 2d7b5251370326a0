#include "ui/grid.h"

#include "ui/keys.h"
#include "ui/layout.h"

enum { WIDE_WINDOW = 60, PANEL_ROWS = 4 };

struct grid_room grid_room_in(int window_columns, int window_rows)
{
    bool narrow = window_columns < WIDE_WINDOW;
    return (struct grid_room){window_columns - (narrow ? 0 : LAYOUT_PANEL_COLUMNS),
                              window_rows - LAYOUT_FRAME_ROWS - (narrow ? PANEL_ROWS : 0), narrow};
}

int grid_step(int cell, int columns, int rows, int command)
{
    return clamp_int(cell / columns + command_dy(command), 0, rows - 1) * columns +
           clamp_int(cell % columns + command_dx(command), 0, columns - 1);
}

int grid_follow(int first, int shown, int all, int followed, int margin)
{
    if (followed < first + margin || followed >= first + shown - margin)
        first = followed - shown / 2;
    return clamp_int(first, 0, all - shown);
}
