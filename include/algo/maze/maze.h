/* A grid of rooms with walls between them, and the algorithms that carve and search it. */
#ifndef ALGO_MAZE_MAZE_H
#define ALGO_MAZE_MAZE_H

#include <stdbool.h>
#include <stdint.h>

#include "algo/direction.h"
#include "algo/rng.h"

struct maze {
    int width, height;
    int start, goal; /* rooms are numbered in reading order */
    uint8_t *exits;  /* for each room, a bit for each open direction */
};

/* All walls standing, from the top left to the bottom right. False if memory ran out. */
bool maze_create(struct maze *maze, int width, int height);
void maze_free(struct maze *maze);

/* The room next door, through a wall or not; -1 at the edge. */
int maze_neighbor(const struct maze *maze, int room, enum direction direction);
bool maze_is_open(const struct maze *maze, int room, enum direction direction);
void maze_open(struct maze *maze, int room, enum direction direction);

/* Randomised depth-first search. False if memory ran out. */
bool maze_carve(struct maze *maze, struct rng *rng);

enum maze_search { MAZE_BREADTH_FIRST, MAZE_DEPTH_FIRST };

/* The way from a room to the goal as a string of U, R, D and L, to be freed; null if none. */
char *maze_solve(const struct maze *maze, int from, enum maze_search search);

#endif
