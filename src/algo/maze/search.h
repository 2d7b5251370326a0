/*
 * What the solvers share. Each marks a room with the way by which it came in. That mark says that
 * the room has been seen, and leads back from the goal at the end.
 */
#ifndef ALGO_MAZE_SEARCH_H
#define ALGO_MAZE_SEARCH_H

#include "algo/maze/maze.h"

enum { OUT_OF_MEMORY = -2 };

/* Passed by value, to stay in registers. A search returns the goal, or why it has none. */
struct search {
    struct maze maze;
    int steps[DIRECTIONS];
    const struct maze_observer *observer;
};

/* The exits of a marked room, without the one that it was entered by. */
static inline unsigned ways_onward(unsigned cell)
{
    static const uint8_t allowed[] = {0xf, 0xf, 0xf, 0xf, 0xb, 0x7, 0xe, 0xd};
    return cell & allowed[cell >> 5];
}

int search_a_star(struct search search);

#endif
