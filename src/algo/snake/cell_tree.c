#include "algo/snake/cell_tree.h"

#include <stdlib.h>
#include <string.h>

/* The part of the field that whole blocks cover. */
struct grid {
    int width, height;
    int even_width, even_height;
};

static int block_of(struct grid grid, int x, int y)
{
    int column = (x < grid.even_width ? x : x - 1) / 2;
    int row = (y < grid.even_height ? y : y - 1) / 2;
    return 1 + 2 * (row * (grid.even_width / 2) + column);
}

/* Blocks have the odd numbers, corners the even ones, and the edge is 0. */
static int corner_of(struct grid grid, int x, int y)
{
    bool on_edge = x == 0 || y == 0 || x >= grid.even_width - 1 || y >= grid.even_height - 1;
    return on_edge ? 0 : block_of(grid, x + 1, y + 1) + 1;
}

static enum direction way_round_block(struct grid grid, int x, int y)
{
    static const enum direction clockwise[2][2] = {{DIR_RIGHT, DIR_DOWN}, {DIR_UP, DIR_LEFT}};
    if (x == grid.even_width)
        return y % 2 == 0 ? DIR_DOWN : DIR_LEFT;
    if (y == grid.even_height)
        return x % 2 == 0 ? DIR_UP : DIR_LEFT;
    enum direction way = clockwise[y % 2][x % 2];
    if (way == DIR_DOWN && x == grid.even_width - 1 && x < grid.width - 1)
        return DIR_RIGHT;
    if (way == DIR_LEFT && y == grid.even_height - 1 && y < grid.height - 1)
        return DIR_DOWN;
    return way;
}

static int cell_across(struct grid grid, int x, int y)
{
    static const enum direction outward[2][2] = {{DIR_UP, DIR_RIGHT}, {DIR_LEFT, DIR_DOWN}};
    int to_x = x + direction_dx(outward[y % 2][x % 2]);
    int to_y = y + direction_dy(outward[y % 2][x % 2]);
    bool inside = x < grid.even_width && y < grid.even_height && to_x >= 0 && to_y >= 0 &&
                  to_x < grid.even_width && to_y < grid.even_height;
    return inside ? to_y * grid.width + to_x : NOWHERE;
}

static void link_cell(struct cell_tree *tree, int cell)
{
    struct lane *lane = &tree->cells[cell];
    for (int exit = 0; exit < EXITS && lane->exits[exit] != NOWHERE; exit++) {
        struct lane *next = &tree->cells[lane->exits[exit]];
        next->entries[exit] = cell;
        lane->rings[exit] = next->own_rings[1 - exit];
    }
}

bool cell_tree_init(struct cell_tree *tree, int width, int height)
{
    const struct grid grid = {width, height, width / 2 * 2, height / 2 * 2};
    int count = width * height;
    *tree = (struct cell_tree){
        .cells = calloc((size_t)count, sizeof tree->cells[0]),
        .cell_count = count - count % 2,
        .ring_count = 1 + grid.even_width * grid.even_height / 2,
        .spare = count % 2 != 0 ? count - 1 : NOWHERE,
        .spare_twin = count - 2 - width,
    };
    if (tree->cells == NULL)
        return false;
    for (int cell = 0; cell < tree->cell_count; cell++) {
        int x = cell % width, y = cell / width;
        enum direction way = way_round_block(grid, x, y);
        tree->cells[cell] = (struct lane){
            .exits = {cell + direction_dy(way) * width + direction_dx(way),
                      cell_across(grid, x, y)},
            .entries = {NOWHERE, NOWHERE},
            .own_rings = {block_of(grid, x, y), corner_of(grid, x, y)},
        };
    }
    for (int cell = 0; cell < tree->cell_count; cell++)
        link_cell(tree, cell);
    for (int cell = 0; cell < tree->cell_count; cell++)
        tree->cells[cell].partner = tree->cells[tree->cells[cell].exits[0]].entries[1];
    return true;
}

void cell_tree_free(struct cell_tree *tree)
{
    free(tree->cells);
}

bool walk_init(struct walk *walk, const struct cell_tree *tree)
{
    *walk = (struct walk){
        .tree = tree,
        .stamps = calloc((size_t)tree->cell_count, sizeof walk->stamps[0]),
        .ring_stamps = calloc((size_t)tree->ring_count, sizeof walk->ring_stamps[0]),
        .steps_max = 2 * tree->cell_count,
        .prints = calloc(2 * (size_t)tree->cell_count + 1, sizeof walk->prints[0]),
    };
    return walk->stamps != NULL && walk->ring_stamps != NULL && walk->prints != NULL;
}

void walk_free(struct walk *walk)
{
    free(walk->stamps);
    free(walk->ring_stamps);
    free(walk->prints);
}

static struct footprint tread(struct walk *walk, int cell, int stamp, int debt)
{
    const int *rings = walk->tree->cells[cell].own_rings;
    struct footprint print = {
        cell, debt, walk->stamps[cell], {walk->ring_stamps[rings[0]], walk->ring_stamps[rings[1]]}};
    walk->stamps[cell] = walk->ring_stamps[rings[0]] = walk->ring_stamps[rings[1]] = stamp;
    return print;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

void walk_begin(struct walk *walk, const struct field *field)
{
    const struct cell_tree *tree = walk->tree;
    const struct snake *snake = &field->snakes[0];
    memset(walk->stamps, 0, (size_t)tree->cell_count * sizeof walk->stamps[0]);
    memset(walk->ring_stamps, 0, (size_t)tree->ring_count * sizeof walk->ring_stamps[0]);
    walk->length = snake->length;
    walk->steps = 0;
    walk->prints[0] = tread(walk, cell_tree_cell(tree, snake->tail), 1, 0);
    for (int stamp = 2, cell = snake->tail; stamp <= snake->length; stamp++) {
        const struct lane *lane = &tree->cells[walk_head(walk)];
        cell = field_toward_head(field, cell);
        int next = cell_tree_cell(tree, cell), exit = next == lane->exits[1];
        int debt = next == lane->exits[exit] ? walk_exit_debt(walk, lane, exit) : stamp - 1;
        debt = larger(debt, walk->stamps[next]); /* it lies on the spare cell and on its twin */
        walk->prints[0] = tread(walk, next, stamp, larger(debt, walk_debt(walk)));
    }
}

void walk_step(struct walk *walk, int exit)
{
    const struct lane *lane = &walk->tree->cells[walk_head(walk)];
    int debt = larger(walk_debt(walk), walk_exit_debt(walk, lane, exit));
    walk->steps++;
    walk->prints[walk->steps] = tread(walk, lane->exits[exit], walk->length + walk->steps, debt);
}

void walk_back(struct walk *walk, int steps)
{
    for (; walk->steps > steps; walk->steps--) {
        const struct footprint *print = &walk->prints[walk->steps];
        const int *rings = walk->tree->cells[print->cell].own_rings;
        walk->stamps[print->cell] = print->old_stamp;
        walk->ring_stamps[rings[0]] = print->old_ring_stamps[0];
        walk->ring_stamps[rings[1]] = print->old_ring_stamps[1];
    }
}
