/* Finding the way from a maze's start to any of its goals. */
#ifndef ALGO_MAZE_SOLVE_H
#define ALGO_MAZE_SOLVE_H

#include "algo/maze/maze.h"

/* Depth-first finds a way, and the others a shortest one. */
enum maze_solver { MAZE_BREADTH_FIRST, MAZE_DEPTH_FIRST, MAZE_A_STAR, MAZE_SOLVERS };

/*
 * The search keeps its marks in the maze, and leaves it as it was. The observer may be null.
 * False when memory runs out.
 */
bool maze_solve(struct maze *maze, enum maze_solver solver, const struct maze_observer *observer,
                struct maze_path *path);

/* What to measure distances from, and over which rooms. */
struct maze_survey {
    int from;            /* MAZE_NOWHERE for the nearest goal */
    int until;           /* it may stop once this room has its distance; or MAZE_NOWHERE */
    const uint8_t *only; /* if not null, it enters only the rooms that have a bit of mask here */
    uint8_t mask;
};

/*
 * For each room, the number of rooms on a shortest way to it, both ends counted; 0 where there is
 * no way. The caller frees it. Null when memory runs out.
 */
int32_t *maze_distances(const struct maze *maze, struct maze_survey survey);

/* The ways out of the room that lead one step nearer. */
unsigned maze_ways_nearer(const struct maze *maze, const int32_t *distances, int room);

#endif
