/*
 * Most mazes of tiles are mazes of rooms, drawn large: a room at every odd place, a post at every
 * even one. Folded back into rooms, one is searched in half the steps and a quarter of the memory.
 */
#ifndef ALGO_MAZE_FOLD_H
#define ALGO_MAZE_FOLD_H

#include "algo/maze/maze.h"

struct fold {
    struct maze rooms;
    int way_in, way_out; /* the step through a gap in the outer wall, or -1 */
};

/* False, with nothing to free, if the maze is not of that kind or has other than one goal. */
bool maze_fold(const struct maze *tiles, struct fold *fold);

/* Turns a path through the rooms into one through the tiles. False when memory runs out. */
bool maze_unfold(const struct fold *fold, struct maze_path *path);

#endif
