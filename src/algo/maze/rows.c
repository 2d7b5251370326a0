/* The generators that finish one row before they look at the next. */
#include <stdlib.h>

#include "algo/maze/carving.h"

/* Each room opens up or to the left. */
bool carve_binary_tree(struct carving job)
{
    for (int y = 0; y < job.maze.height; y++) {
        for (int x = y == 0 ? 1 : 0; x < job.maze.width; x++) {
            bool up = y > 0 && (x == 0 || coin(&job.rng));
            carve(&job, maze_room(&job.maze, x, y), up ? DIR_UP : DIR_LEFT);
        }
    }
    return true;
}

/* Each row is cut into runs, and each run opens upwards from one of its rooms. */
bool carve_sidewinder(struct carving job)
{
    for (int y = 0; y < job.maze.height; y++) {
        for (int x = 0, run = 1; x < job.maze.width; x++, run++) {
            int room = maze_room(&job.maze, x, y);
            if (x < job.maze.width - 1 && (y == 0 || coin(&job.rng))) {
                carve(&job, room, DIR_RIGHT);
            } else if (y > 0) {
                carve(&job, room - rng_below(&job.rng, run), DIR_UP);
                run = 0;
            }
        }
    }
    return true;
}

/*
 * In Eller's algorithm, the rooms of a row that are already connected form a set, kept here as a
 * ring in the order of their columns. Sets in a plane cannot cross, so two neighbours are in one
 * set just when they follow each other in a ring.
 */
struct ring {
    int previous, next;
};

static void join_across(struct carving *job, struct ring *rings, int y)
{
    bool last = y == job->maze.height - 1;
    for (int x = 0; x < job->maze.width - 1; x++) {
        if (rings[x].next == x + 1 || !(last || coin(&job->rng)))
            continue;
        int after = rings[x].next;
        int before = rings[x + 1].previous;
        rings[before].next = after;
        rings[after].previous = before;
        rings[x].next = x + 1;
        rings[x + 1].previous = x;
        carve(job, maze_room(&job->maze, x, y), DIR_RIGHT);
    }
}

/* A room that does not open downwards leaves its set, so the last of a set must. */
static void join_down(struct carving *job, struct ring *rings, int y)
{
    for (int x = 0; x < job->maze.width; x++) {
        if (rings[x].next == x || coin(&job->rng)) {
            carve(job, maze_room(&job->maze, x, y), DIR_DOWN);
            continue;
        }
        rings[rings[x].previous].next = rings[x].next;
        rings[rings[x].next].previous = rings[x].previous;
        rings[x] = (struct ring){x, x};
    }
}

bool carve_eller(struct carving job)
{
    struct ring *rings = calloc((size_t)job.maze.width, sizeof *rings);
    if (rings == NULL)
        return false;
    for (int x = 0; x < job.maze.width; x++)
        rings[x] = (struct ring){x, x};
    for (int y = 0; y < job.maze.height; y++) {
        join_across(&job, rings, y);
        if (y < job.maze.height - 1)
            join_down(&job, rings, y);
    }
    free(rings);
    return true;
}
