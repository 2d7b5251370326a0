#include "algo/maze/maze.h"

#include <stdlib.h>
#include <string.h>

/* The passes over every cell take eight at a time, as the bytes of a word. */
#define EACH_BYTE UINT64_C(0x0101010101010101)

enum { WORD = sizeof(uint64_t) };

static uint64_t load(const uint8_t *cells)
{
    uint64_t word;
    memcpy(&word, cells, WORD);
    return word;
}

bool maze_create(struct maze *maze, int width, int height)
{
    *maze = (struct maze){.width = width, .height = height, .stride = width + 1};
    size_t stride = (size_t)maze->stride;
    uint8_t *block = calloc((size_t)height + 2, stride);
    if (block == NULL)
        return false;
    maze->cells = block + stride;
    memset(block, CELL_SOLID, stride);
    memset(maze->cells + maze_span(maze), CELL_SOLID, stride);
    for (int y = 0; y < height; y++)
        maze->cells[maze_room(maze, width, y)] = CELL_SOLID;
    return true;
}

bool maze_copy(struct maze *copy, const struct maze *maze)
{
    size_t size = maze_span(maze) + 2 * (size_t)maze->stride;
    uint8_t *block = malloc(size);
    *copy = *maze;
    copy->cells = NULL;
    if (block == NULL)
        return false;
    memcpy(block, maze->cells - maze->stride, size);
    copy->cells = block + maze->stride;
    return true;
}

void maze_free(struct maze *maze)
{
    if (maze->cells != NULL)
        free(maze->cells - maze->stride);
    *maze = (struct maze){0};
}

static uint64_t floors(const uint8_t *cells)
{
    return ~load(cells) / CELL_SOLID & EACH_BYTE;
}

static void join_row(const struct maze *maze, int y, uint8_t *joined)
{
    int first = maze_room(maze, 0, y);
    int x = 0;
    for (; x + WORD <= maze->width; x += WORD) {
        const uint8_t *cell = &maze->cells[first + x];
        uint64_t exits = floors(cell - maze->stride) << DIR_UP | floors(cell + 1) << DIR_RIGHT |
                         floors(cell + maze->stride) << DIR_DOWN | floors(cell - 1) << DIR_LEFT;
        uint64_t word = load(cell) | (exits & floors(cell) * CELL_EXITS);
        memcpy(joined + x, &word, WORD);
    }
    for (; x < maze->width; x++) {
        joined[x] = maze->cells[first + x];
        for (enum direction way = DIR_UP; way <= DIR_LEFT && joined[x] != CELL_SOLID; way++)
            if (!maze_is_solid(maze, maze_beside(maze, first + x, way)))
                joined[x] |= (uint8_t)(1U << way);
    }
}

bool maze_join_tiles(struct maze *maze)
{
    /* Loading a word that overlaps one just stored would stall, so a row is built apart. */
    uint8_t *joined = malloc((size_t)maze->width);
    if (joined == NULL)
        return false;
    for (int y = 0; y < maze->height; y++) {
        join_row(maze, y, joined);
        memcpy(&maze->cells[maze_room(maze, 0, y)], joined, (size_t)maze->width);
    }
    free(joined);
    maze->tiled = true;
    return true;
}

void maze_clear_marks(struct maze *maze)
{
    uint8_t *cells = maze->cells;
    size_t span = maze_span(maze);
    size_t at = 0;
    for (; at + WORD <= span; at += WORD) {
        uint64_t word = load(cells + at);
        word &= ~(((word / CELL_ARROW | word / CELL_FLAG) & EACH_BYTE) * CELL_MARK);
        memcpy(cells + at, &word, WORD);
    }
    for (; at < span; at++)
        if (cells[at] != CELL_SOLID)
            cells[at] &= CELL_EXITS | CELL_GOAL;
}

int maze_dead_ends(const struct maze *maze)
{
    int count = 0;
    for (int room = 0; room < (int)maze_span(maze); room++)
        count += ways_count(maze_exits(maze, room)) == 1;
    return count;
}
