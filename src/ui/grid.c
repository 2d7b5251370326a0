#include "ui/grid.h"

#include "ui/keys.h"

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
