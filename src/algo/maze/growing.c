/* The generators that grow one tree outwards, into rooms that nothing has touched. */
#include "algo/maze/carving.h"
#include "algo/maze/list.h"

/* Depth-first search. Each room points back the way it was entered, so no stack is needed. */
bool carve_backtracker(struct carving job)
{
    uint8_t *cells = job.maze.cells;
    const int steps[DIRECTIONS] = {-job.maze.stride, 1, job.maze.stride, -1};
    int room = 0;
    maze_tell(job.observer, MAZE_HELD, room, -1);
    for (;;) {
        unsigned ways = ways_to_untouched(&job.maze, room);
        if (ways != 0) {
            enum direction way = ways_pick(ways, &job.rng);
            maze_tell(job.observer, MAZE_OPENED, room, (int)way);
            cells[room] |= (uint8_t)(1U << way);
            room += steps[way];
            cells[room] = (uint8_t)(cell_arrow(way) | 1U << direction_opposite(way));
            maze_tell(job.observer, MAZE_HELD, room, (int)way);
            continue;
        }
        maze_tell(job.observer, MAZE_DROPPED, room, -1);
        if (room == 0)
            return true;
        room -= steps[cell_arrow_way(cells[room])];
        maze_tell(job.observer, MAZE_REACHED, room, -1);
    }
}

static void wander(struct carving *job, int room)
{
    for (unsigned ways; (ways = ways_to_untouched(&job->maze, room)) != 0;) {
        enum direction way = ways_pick(ways, &job->rng);
        carve(job, room, way);
        room = maze_beside(&job->maze, room, way);
    }
}

/*
 * Wanders until it is stuck, and then hunts for the first untouched room. All the rooms before
 * that one are carved, so it has a neighbour to join, and the hunt never has to start over.
 */
bool carve_hunt_and_kill(struct carving job)
{
    wander(&job, 0);
    for (int room = 1; room < (int)maze_span(&job.maze); room++) {
        if (job.maze.cells[room] != 0)
            continue;
        maze_tell(job.observer, MAZE_REACHED, room, -1);
        enum direction way = ways_pick(ways_to_carved(&job.maze, room), &job.rng);
        carve(&job, maze_beside(&job.maze, room, way), direction_opposite(way));
        wander(&job, room);
    }
    return true;
}

/* Joins a room of the frontier, chosen at random, to the tree beside it. */
bool carve_prim(struct carving job)
{
    struct maze *maze = &job.maze;
    int *frontier = NULL;
    size_t capacity = 0;
    int count = 0;
    int room = maze_room(maze, maze->width / 2, maze->height / 2);
    for (int first = room;;) {
        frontier = list_reserve(frontier, &capacity, (size_t)count + DIRECTIONS, sizeof *frontier);
        if (frontier == NULL)
            return false;
        for (unsigned ways = ways_to_untouched(maze, room); ways != 0; ways &= ways - 1) {
            int next = maze_beside(maze, room, ways_first(ways));
            maze->cells[next] = CELL_FLAG;
            frontier[count++] = next;
            maze_tell(job.observer, MAZE_HELD, next, -1);
        }
        if (count == 0)
            break;
        int chosen = rng_below(&job.rng, count);
        room = frontier[chosen];
        frontier[chosen] = frontier[--count];

        /* The first room has no exit yet to show that it is the tree. */
        unsigned ways = ways_to_carved(maze, room);
        for (enum direction way = DIR_UP; ways == 0; way++)
            ways = (unsigned)(maze_beside(maze, room, way) == first) << way;
        enum direction way = ways_pick(ways, &job.rng);
        carve(&job, maze_beside(maze, room, way), direction_opposite(way));
        maze_tell(job.observer, MAZE_DROPPED, room, -1);
    }
    free(frontier);
    return true;
}
