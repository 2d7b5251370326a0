#include "games/maze/sketch.h"

#include <stdlib.h>

enum { MAP_COLUMNS = 24, MAP_ROWS = 9, SMALLEST_VIEW = 5 };

/* Each list runs from large to small, and a layout's choice is an index into it. */
static const struct scale *scales_for(const struct maze *maze, const struct canvas *canvas)
{
    static const struct scale pixels[] = {{PEN_PIXELS, 7, 7},
                                          {PEN_PIXELS, 5, 5},
                                          {PEN_PIXELS, 4, 4},
                                          {PEN_PIXELS, 3, 3},
                                          {PEN_PIXELS, 2, 2},
                                          {PEN_PIXELS, 1, 1},
                                          {0}};
    static const struct scale rooms[] = {
        {PEN_LINES, 7, 3}, {PEN_LINES, 3, 1}, {PEN_SLIM, 1, 1}, {0}};
    static const struct scale tiles[] = {
        {PEN_LINES, 4, 2}, {PEN_LINES, 2, 1}, {PEN_LINES, 1, 1}, {0}};
    return canvas_has_pixels(canvas) ? pixels : maze->tiled ? tiles : rooms;
}

static struct tiling tiling_for(const struct maze *maze, struct scale scale)
{
    int last = maze_room(maze, maze->width - 1, maze->height - 1);
    bool open = maze->tiled && !(maze_is_solid(maze, 0) && maze_is_solid(maze, last));
    return (struct tiling){.scale = scale, .wall = !maze->tiled, .margin = open};
}

static int edges(const struct tiling *tiling)
{
    return tiling->wall + 2 * tiling->margin;
}

/* Half rows start with an empty one, so that a room shares its row with the wall below it. */
static struct rect board_for(const struct tiling *tiling, int across, int down)
{
    int height = down * (tiling->scale.down + tiling->wall) + edges(tiling);
    return (struct rect){0, 0, across * (tiling->scale.across + tiling->wall) + edges(tiling),
                         tiling->scale.pen == PEN_LINES ? height : height / 2 + 1};
}

static struct rect rooms_within(const struct maze *maze, const struct tiling *tiling, int columns,
                                int rows)
{
    int height = tiling->scale.pen == PEN_LINES ? rows : 2 * rows - 1;
    int across = (columns - edges(tiling)) / (tiling->scale.across + tiling->wall);
    int down = (height - edges(tiling)) / (tiling->scale.down + tiling->wall);
    return (struct rect){0, 0, min_int(max_int(across, SMALLEST_VIEW), maze->width),
                         min_int(max_int(down, SMALLEST_VIEW), maze->height)};
}

static void offer(struct layout *layout, int choice, const struct tiling *tiling, struct rect rooms,
                  enum layout_rule rule)
{
    struct rect board = board_for(tiling, rooms.width, rooms.height);
    layout_offer(layout, choice, board.width, board.height, rule);
}

void sketch_offer(const struct maze *maze, struct layout *layout)
{
    const struct canvas *canvas = layout->canvas;
    const struct scale *scales = scales_for(maze, canvas);
    const struct rect whole = {0, 0, maze->width, maze->height};
    struct tiling tiling;
    int choice = -1;
    do {
        tiling = tiling_for(maze, scales[++choice]);
        offer(layout, choice, &tiling, whole, LAYOUT_WITH_PANEL);
    } while (scales[choice + 1].across != 0);
    offer(layout, choice, &tiling, whole, LAYOUT_FULL_HEIGHT);
    offer(layout, choice, &tiling, whole, LAYOUT_ANYHOW);

    /* The map goes beside a wide window and below a tall one. */
    int columns = canvas->width - 2, rows = canvas->height - LAYOUT_FRAME_ROWS;
    if (columns >= 2 * MAP_COLUMNS + 8)
        columns -= columns >= 120 ? MAP_COLUMNS + 12 : MAP_COLUMNS;
    else if (rows >= 2 * MAP_ROWS + 2)
        rows -= MAP_ROWS + 1;
    offer(layout, choice, &tiling, rooms_within(maze, &tiling, columns, rows), LAYOUT_ANYHOW);
}

struct sketch sketch_begin(const struct maze *maze, const struct layout *layout)
{
    struct sketch sketch = {.maze = maze,
                            .scale = scales_for(maze, layout->canvas)[layout->choice],
                            .board = layout->board};
    const struct tiling tiling = tiling_for(maze, sketch.scale);
    sketch.rooms = rooms_within(maze, &tiling, sketch.board.width, sketch.board.height);
    sketch.looks = xcalloc(((size_t)sketch.rooms.width + 2) * ((size_t)sketch.rooms.height + 2),
                           sizeof *sketch.looks);
    return sketch;
}

bool sketch_scrolls(const struct sketch *sketch)
{
    return sketch->rooms.width < sketch->maze->width || sketch->rooms.height < sketch->maze->height;
}

struct rect sketch_reach(const struct sketch *sketch)
{
    struct rect ring = rect_inset(sketch->rooms, -1, -1);
    int x = max_int(ring.x, 0), y = max_int(ring.y, 0);
    return (struct rect){x, y, min_int(ring.x + ring.width, sketch->maze->width) - x,
                         min_int(ring.y + ring.height, sketch->maze->height) - y};
}

struct look *sketch_look(struct sketch *sketch, int x, int y)
{
    x -= sketch->rooms.x - 1;
    y -= sketch->rooms.y - 1;
    bool inside = x >= 0 && y >= 0 && x < sketch->rooms.width + 2 && y < sketch->rooms.height + 2;
    return inside ? &sketch->looks[y * (sketch->rooms.width + 2) + x] : &sketch->unseen;
}

/* The top or left side of the room at x, y, which may lie just past the maze. */
static enum paint side_paint(struct sketch *sketch, int x, int y, enum direction side)
{
    const struct maze *maze = sketch->maze;
    int other_x = x + direction_dx(side), other_y = y + direction_dy(side);
    const struct look *here = sketch_look(sketch, x, y);
    const struct look *there = sketch_look(sketch, other_x, other_y);
    int wall = max_int(here->walls, there->walls);
    if (!maze_contains(maze, x, y) || !maze_contains(maze, other_x, other_y))
        return (enum paint)max_int(wall, PAINT_WALL);
    bool linked =
        (here->links >> side & 1) != 0 || (there->links >> direction_opposite(side) & 1) != 0;
    int paint = min_int(here->paint, there->paint);
    if (linked && paint >= PAINT_HELD)
        return (enum paint)paint;
    return maze_is_open(maze, maze_room(maze, x, y), side) ? PAINT_NONE : (enum paint)wall;
}

/* A post stands where a wall meets it. In an open hall it takes the floor's colour, if any. */
static enum paint post_paint(const struct tiling *tiling, int x, int y)
{
    int wall = PAINT_NONE, floor = PAINT_TRAIL;
    for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
        int paint = (int)tiling_paint(tiling, x + direction_dx(way), y + direction_dy(way));
        wall = paint <= PAINT_LIT_WALL ? max_int(wall, paint) : wall;
        floor = min_int(floor, paint);
    }
    return (enum paint)(wall != PAINT_NONE || floor == PAINT_TRAIL ? wall : floor);
}

static void lay_walls(struct sketch *sketch, struct tiling *tiling)
{
    for (int y = 0; y < tiling->height; y++)
        for (int x = 1 - y % 2; x < tiling->width; x += 2)
            tiling->paints[y * tiling->width + x] =
                (uint8_t)side_paint(sketch, sketch->rooms.x + x / 2, sketch->rooms.y + y / 2,
                                    y % 2 == 0 ? DIR_UP : DIR_LEFT);
    for (int y = 0; y < tiling->height; y += 2)
        for (int x = 0; x < tiling->width; x += 2)
            tiling->paints[y * tiling->width + x] = (uint8_t)post_paint(tiling, x, y);
}

/* A solid tile shows when a tile that touches it does. */
static uint8_t solid_paint(struct sketch *sketch, int x, int y)
{
    int paint = sketch_look(sketch, x, y)->walls;
    for (int i = 0; i < 9 && sketch_look(sketch, x, y)->walls == PAINT_NONE; i++)
        paint = max_int(paint, sketch_look(sketch, x + i % 3 - 1, y + i / 3 - 1)->walls);
    const struct maze *maze = sketch->maze;
    bool rim = x == 0 || y == 0 || x == maze->width - 1 || y == maze->height - 1;
    return (uint8_t)max_int(paint, rim ? PAINT_WALL : PAINT_NONE);
}

static void lay_rooms(struct sketch *sketch, struct tiling *tiling)
{
    for (int row = 0; row < sketch->rooms.height; row++) {
        for (int column = 0; column < sketch->rooms.width; column++) {
            int x = sketch->rooms.x + column, y = sketch->rooms.y + row;
            int at = (2 * row + 1) * tiling->width + 2 * column + 1;
            const struct look *look = sketch_look(sketch, x, y);
            bool solid = maze_is_solid(sketch->maze, maze_room(sketch->maze, x, y));
            tiling->paints[at] = solid ? solid_paint(sketch, x, y) : look->paint;
            tiling->tokens[at] = look->token;
        }
    }
}

/* The margin is a wall only on the sides where the maze ends. */
static void lay_margin(const struct sketch *sketch, struct tiling *tiling)
{
    const struct rect rooms = sketch->rooms;
    for (int y = 0; y < tiling->height; y++)
        for (int x = 0; x < tiling->width; x++)
            if ((x == 0 && rooms.x == 0) || (y == 0 && rooms.y == 0) ||
                (x == tiling->width - 1 && rooms.x + rooms.width == sketch->maze->width) ||
                (y == tiling->height - 1 && rooms.y + rooms.height == sketch->maze->height))
                tiling->paints[y * tiling->width + x] = PAINT_WALL;
}

void sketch_end(struct sketch *sketch, struct canvas *canvas)
{
    struct tiling tiling = tiling_for(sketch->maze, sketch->scale);
    tiling.width = 2 * sketch->rooms.width + 1;
    tiling.height = 2 * sketch->rooms.height + 1;
    tiling.paints = xcalloc((size_t)tiling.width * (size_t)tiling.height, 2);
    tiling.tokens = tiling.paints + tiling.width * tiling.height;
    lay_rooms(sketch, &tiling);
    if (tiling.wall > 0)
        lay_walls(sketch, &tiling);
    if (tiling.margin > 0)
        lay_margin(sketch, &tiling);
    (sketch->scale.pen == PEN_PIXELS ? sketch_draw_pixels : sketch_draw_text)(&tiling, canvas,
                                                                              sketch->board);
    free(tiling.paints);
    free(sketch->looks);
    sketch->looks = NULL;
}

struct place tiling_place(const struct tiling *tiling, int position, int size, int tiles)
{
    int pitch = size + tiling->wall;
    int length = tiles / 2 * pitch + edges(tiling);
    if (position < 0 || position >= length)
        return (struct place){-1, 0};
    if (tiling->margin > 0 && (position == 0 || position == length - 1))
        return (struct place){position == 0 ? 0 : tiles - 1, 0};
    position -= tiling->margin;
    int offset = position % pitch - tiling->wall;
    return (struct place){2 * (position / pitch) + (offset >= 0), max_int(offset, 0)};
}

struct rect sketch_rooms_at(const struct sketch *sketch, int column, int row)
{
    const struct tiling tiling = tiling_for(sketch->maze, sketch->scale);
    const struct rect rooms = sketch->rooms;
    bool halves = sketch->scale.pen != PEN_LINES;
    int x = tiling_place(&tiling, column, sketch->scale.across, 2 * rooms.width + 1).tile;
    int top = tiling_place(&tiling, halves ? max_int(2 * row - 1, 0) : row, sketch->scale.down,
                           2 * rooms.height + 1)
                  .tile;
    int bottom = tiling_place(&tiling, 2 * row, sketch->scale.down, 2 * rooms.height + 1).tile;
    if (!halves || bottom % 2 != 1)
        bottom = top;
    else if (top % 2 != 1)
        top = bottom;
    int left = max_int(x - 1, 0) / 2, first = max_int(top - 1, 0) / 2;
    return (struct rect){rooms.x + left, rooms.y + first, min_int(x / 2 + 1, rooms.width) - left,
                         min_int(bottom / 2 + 1, rooms.height) - first};
}
