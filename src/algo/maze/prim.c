/*
 * Prim's algorithm joins a room of the frontier, chosen at random, to the tree beside it. A long
 * frontier would be out of the cache, so each block of the maze keeps its own part. The blocks take
 * turns, with choices in proportion to their rooms waiting, and so all grow at one pace.
 */
#include "algo/maze/carving.h"
#include "algo/maze/list.h"

enum { SIDE = 128, CHOICES_A_ROOM = 2 };

struct point {
    uint16_t x, y;
};

struct frontier {
    struct point *points;
    size_t capacity;
    int count;
};

struct prim {
    struct carving job;
    struct frontier *blocks;
    int blocks_across;
    int waiting; /* in all the blocks */
};

/* Adds the untouched neighbours of a room that has joined the tree. */
static bool extend(struct prim *self, int x, int y)
{
    struct maze *maze = &self->job.maze;
    for (unsigned ways = ways_to_untouched(maze, maze_room(maze, x, y)); ways != 0;
         ways &= ways - 1) {
        struct point next = {(uint16_t)(x + direction_dx(ways_first(ways))),
                             (uint16_t)(y + direction_dy(ways_first(ways)))};
        struct frontier *block = &self->blocks[next.y / SIDE * self->blocks_across + next.x / SIDE];
        block->points =
            list_reserve(block->points, &block->capacity, (size_t)block->count + 1, sizeof next);
        if (block->points == NULL)
            return false;
        block->points[block->count++] = next;
        self->waiting++;
        maze->cells[maze_room(maze, next.x, next.y)] = CELL_FLAG;
        maze_tell(self->job.observer, MAZE_HELD, maze_room(maze, next.x, next.y), -1);
    }
    return true;
}

static bool join(struct prim *self, struct point point, unsigned ways)
{
    struct carving *job = &self->job;
    int room = maze_room(&job->maze, point.x, point.y);
    enum direction way = ways_pick(ways, &job->rng);
    carve(job, maze_beside(&job->maze, room, way), direction_opposite(way));
    maze_tell(job->observer, MAZE_DROPPED, room, -1);
    return extend(self, point.x, point.y);
}

static bool plant(struct prim *self)
{
    const struct maze *maze = &self->job.maze;
    struct point middle = {(uint16_t)(maze->width / 2), (uint16_t)(maze->height / 2)};
    unsigned ways = ways_to_untouched(maze, maze_room(maze, middle.x, middle.y));
    if (ways == 0)
        return true;
    enum direction way = ways_pick(ways, &self->job.rng);
    return join(self, middle, 1U << way) &&
           extend(self, middle.x + direction_dx(way), middle.y + direction_dy(way));
}

static bool take_turn(struct prim *self, struct frontier *block)
{
    const struct maze *maze = &self->job.maze;
    for (int choices = CHOICES_A_ROOM * block->count; choices > 0 && block->count > 0; choices--) {
        int chosen = rng_below(&self->job.rng, block->count);
        struct point point = block->points[chosen];
        block->points[chosen] = block->points[--block->count];
        self->waiting--;
        if (!join(self, point, ways_to_carved(maze, maze_room(maze, point.x, point.y))))
            return false;
    }
    if (block->count == 0) {
        free(block->points);
        *block = (struct frontier){0};
    }
    return true;
}

bool carve_prim(struct carving job)
{
    struct prim self = {.job = job, .blocks_across = (job.maze.width + SIDE - 1) / SIDE};
    int count = self.blocks_across * ((job.maze.height + SIDE - 1) / SIDE);
    self.blocks = calloc((size_t)count, sizeof *self.blocks);
    if (self.blocks == NULL)
        return false;
    bool ok = plant(&self);
    while (ok && self.waiting > 0)
        for (int i = 0; ok && i < count; i++)
            ok = self.blocks[i].count == 0 || take_turn(&self, &self.blocks[i]);
    for (int i = 0; i < count; i++)
        free(self.blocks[i].points);
    free(self.blocks);
    return ok;
}
