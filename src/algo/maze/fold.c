#include "algo/maze/fold.h"

#include <stdlib.h>
#include <string.h>

/* The bits that any of the cells has. A fixed count lets the compiler take them all at once. */
static unsigned bits_among(const uint8_t *cells, int count)
{
    enum { LANES = 16 };
    uint8_t lanes[LANES] = {0};
    unsigned bits = 0;
    for (; count >= LANES; count -= LANES, cells += LANES)
        for (int i = 0; i < LANES; i++)
            lanes[i] |= cells[i];
    for (int i = 0; i < LANES; i++)
        bits |= lanes[i] | (i < count ? cells[i] : 0U);
    return bits;
}

static int only_goal(const struct maze *maze)
{
    int goal = MAZE_NOWHERE;
    for (int y = 0; y < maze->height; y++) {
        if ((bits_among(&maze->cells[maze_room(maze, 0, y)], maze->width) & CELL_GOAL) == 0)
            continue;
        for (int room = maze_room(maze, 0, y); room < maze_room(maze, maze->width, y); room++) {
            if (maze_is_goal(maze, room) && goal != MAZE_NOWHERE)
                return MAZE_NOWHERE;
            goal = maze_is_goal(maze, room) ? room : goal;
        }
    }
    return goal;
}

/* A room's tile has the room's exits already. Those through the outer wall are left out. */
static bool fold_row(const struct maze *tiles, struct maze *rooms, int y)
{
    const int width = rooms->width;
    const uint8_t *posts = &tiles->cells[maze_room(tiles, 0, 2 * y)];
    const uint8_t *from = posts + tiles->stride + 1;
    uint8_t *row = &rooms->cells[maze_room(rooms, 0, y)];
    unsigned solid = posts[2 * width];
    for (int x = 0; x < width && y == rooms->height; x++)
        solid &= posts[2 * x];
    if (y == rooms->height)
        return solid == CELL_SOLID;

    unsigned kept = CELL_SOLID | CELL_EXITS;
    kept &= ~((unsigned)(y == 0) << DIR_UP | (unsigned)(y == rooms->height - 1) << DIR_DOWN);
    for (int x = 0; x < width; x++) {
        solid &= posts[2 * x];
        row[x] = (uint8_t)(from[2 * x] & kept);
    }
    row[0] &= (uint8_t) ~(1U << DIR_LEFT);
    row[width - 1] &= (uint8_t) ~(1U << DIR_RIGHT);
    return solid == CELL_SOLID && (bits_among(row, width) & CELL_SOLID) == 0;
}

/* The room at the tile, or just inside it if it is a gap; MAZE_NOWHERE for any other tile. */
static int fold_end(const struct maze *tiles, const struct maze *rooms, int tile, int *inward)
{
    *inward = -1;
    if (maze_x(tiles, tile) % 2 == 0 || maze_y(tiles, tile) % 2 == 0) {
        if (ways_count(maze_exits(tiles, tile)) != 1)
            return MAZE_NOWHERE;
        *inward = (int)ways_first(maze_exits(tiles, tile));
        tile = maze_beside(tiles, tile, (enum direction) * inward);
    }
    return maze_room(rooms, maze_x(tiles, tile) / 2, maze_y(tiles, tile) / 2);
}

bool maze_fold(const struct maze *tiles, struct fold *fold)
{
    struct maze *rooms = &fold->rooms;
    if (tiles->width % 2 == 0 || tiles->height % 2 == 0 || tiles->width < 3 || tiles->height < 3 ||
        !maze_create(rooms, tiles->width / 2, tiles->height / 2))
        return false;
    bool ok = true;
    for (int y = 0; ok && y <= rooms->height; y++)
        ok = fold_row(tiles, rooms, y);
    int goal = ok ? only_goal(tiles) : MAZE_NOWHERE;
    if (goal != MAZE_NOWHERE && goal != tiles->start) {
        rooms->start = fold_end(tiles, rooms, tiles->start, &fold->way_in);
        goal = fold_end(tiles, rooms, goal, &fold->way_out);
        if (fold->way_out >= 0)
            fold->way_out = (int)direction_opposite((enum direction)fold->way_out);
        if (rooms->start != MAZE_NOWHERE && goal != MAZE_NOWHERE) {
            rooms->cells[goal] |= CELL_GOAL;
            return true;
        }
    }
    maze_free(rooms);
    return false;
}

bool maze_unfold(const struct fold *fold, struct maze_path *path)
{
    if (path->length < 0)
        return true;
    uint8_t *ways = malloc(2 * (size_t)path->length + 2);
    int length = 0;
    if (ways != NULL && fold->way_in >= 0)
        ways[length++] = (uint8_t)fold->way_in;
    for (int i = 0; ways != NULL && i < path->length; i++, length += 2)
        memset(ways + length, path->ways[i], 2);
    if (ways != NULL && fold->way_out >= 0)
        ways[length++] = (uint8_t)fold->way_out;
    free(path->ways);
    *path = (struct maze_path){ways != NULL ? length : -1, ways};
    return ways != NULL;
}
