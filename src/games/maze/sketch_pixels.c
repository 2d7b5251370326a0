/* The maze in half blocks: walls one pixel thick, and rooms of one pixel or more. */
#include <stdlib.h>

#include "games/maze/sketch.h"

enum ink paint_ink(enum paint paint)
{
    static const uint8_t inks[] = {
        [PAINT_WALL] = INK_MUTED,   [PAINT_LIT_WALL] = INK_ACCENT, [PAINT_ROCK] = INK_MUTED,
        [PAINT_HELD] = INK_MAGENTA, [PAINT_TRAIL] = INK_BLUE,      [PAINT_MISSED] = INK_MAGENTA,
        [PAINT_WAY] = INK_GREEN,
    };
    bool hot = paint >= PAINT_HEAT && paint < PAINT_TRAIL;
    return hot ? (enum ink)(INK_HEAT + (int)paint - PAINT_HEAT) : (enum ink)inks[paint];
}

/* The player is a disc, a goal a ring, and the start a cross. */
static bool token_covers(enum token token, int size, int x, int y)
{
    int far = size - 1;
    int dx = abs(2 * x - far), dy = abs(2 * y - far);
    if (size < 3)
        return true;
    if (size > 5 && max_int(dx, dy) == far)
        return false;
    far -= size > 5 ? 2 : 0;
    if (token == TOKEN_PLAYER)
        return size == 3 || min_int(dx, dy) < far;
    return token == TOKEN_GOAL ? max_int(dx, dy) == far : dx == dy;
}

/* Which side of the line through the middle of a room a pixel lies on: -1, 0 or 1. */
static int side_of_line(int size, int offset)
{
    int from_middle = 2 * offset - (size - 1);
    return (from_middle > 1) - (from_middle < -1);
}

static enum paint line_paint(const struct tiling *tiling, struct place x, struct place y)
{
    int size = tiling->scale.across;
    int dx = x.tile % 2 == 0 ? 0 : side_of_line(size, x.offset);
    int dy = y.tile % 2 == 0 ? 0 : side_of_line(size, y.offset);
    if (dx == 0 && dy == 0)
        return tiling_paint(tiling, x.tile, y.tile);
    if ((dx != 0 && dy != 0) || x.tile % 2 == 0 || y.tile % 2 == 0)
        return PAINT_NONE;
    int reach = tiling->wall > 0 ? 1 : 2;
    enum paint arm = tiling_paint(tiling, x.tile + reach * dx, y.tile + reach * dy);
    return arm < PAINT_TRAIL ? PAINT_NONE
                             : (enum paint)min_int(arm, tiling_paint(tiling, x.tile, y.tile));
}

static enum ink pixel(const struct tiling *tiling, struct place x, struct place y)
{
    if (x.tile < 0 || y.tile < 0)
        return INK_DEFAULT;
    int at = y.tile * tiling->width + x.tile;
    enum token token = (enum token)tiling->tokens[at];
    if (token != TOKEN_NONE && token_covers(token, tiling->scale.across, x.offset, y.offset))
        return (enum ink)sketch_token_cell(token).style.ink;
    enum paint paint = (enum paint)tiling->paints[at];
    return paint_ink(paint >= PAINT_TRAIL ? line_paint(tiling, x, y) : paint);
}

void sketch_draw_pixels(const struct tiling *tiling, struct canvas *canvas, struct rect board)
{
    int size = tiling->scale.across;
    struct place *columns = xcalloc((size_t)board.width, sizeof *columns);
    for (int x = 0; x < board.width; x++)
        columns[x] = tiling_place(tiling, x, size, tiling->width);
    for (int y = 0; y < board.height; y++) {
        struct place top = tiling_place(tiling, 2 * y - 1, size, tiling->height);
        struct place bottom = tiling_place(tiling, 2 * y, size, tiling->height);
        for (int x = 0; x < board.width; x++)
            canvas_pixels(canvas, board.x + x, board.y + y, pixel(tiling, columns[x], top),
                          pixel(tiling, columns[x], bottom));
    }
    free(columns);
}
