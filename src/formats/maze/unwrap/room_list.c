/* pyamaze's CSV: a line for each room, with its row and column from 1 and whether E, W, N and S are open. */
#include <stdlib.h>

#include "formats/maze/unwrap/unwrap.h"

enum { ROW, COLUMN, EAST, WEST, NORTH, SOUTH, VALUES };

static bool read_values(const struct line_source *input, long values[VALUES])
{
    int count = 0;
    for (size_t at = 0; at < input->length; at++) {
        if (!is_digit(input->text[at]))
            continue;
        if (count == VALUES)
            return false;
        values[count] = strtol(input->text + at, NULL, 10);
        at += strspn(input->text + at, DIGITS);
        if (count < EAST ? values[count] < 1 : values[count] > 1)
            return false;
        count++;
    }
    return count == VALUES;
}

/* As the hexadecimal digit of its walls. */
static bool add_room(struct reading *reading)
{
    struct grid *grid = &reading->grid;
    long line = reading->input.number, room[VALUES];
    if (!read_values(&reading->input, room))
        return error_at(reading->error, line, _("a room needs a row, a column and four of 0 or 1"));
    if (!reading_check_side(reading, room[ROW] > room[COLUMN] ? room[ROW] : room[COLUMN], true, line))
        return false;
    while (grid->tiles.height < room[ROW])
        if (reading_add_row(reading, grid, 0, line) == NULL)
            return false;
    if (!grid_widen(grid, (size_t)room[COLUMN]))
        return reading_out_of_memory(reading);
    long open = room[NORTH] << DIR_UP | room[EAST] << DIR_RIGHT | room[SOUTH] << DIR_DOWN |
                room[WEST] << DIR_LEFT;
    grid_row(grid, (int)room[ROW] - 1)[room[COLUMN] - 1] = (uint8_t) "FEDCBA9876543210"[open];
    return true;
}

bool unwrap_room_list(struct reading *reading)
{
    const struct maze *tiles = &reading->grid.tiles;
    reading->wrapping = WRAPPED_AS_ROOM_LIST;
    line_source_next(&reading->input);
    while (line_source_next(&reading->input))
        if (!notes_is_note(reading->input.text, reading->input.length) && !add_room(reading))
            return false;
    for (int y = 0; y < tiles->height; y++)
        for (int x = 0; x < tiles->width; x++)
            if (grid_row(&reading->grid, y)[x] == SYMBOL_NONE)
                return error_set(reading->error, _("the room (%1$d, %2$d) is missing"), y + 1, x + 1);
    return true;
}
