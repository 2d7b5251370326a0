/*
 * The search that takes over when the fast one is getting nowhere. That happens on sparse grids
 * with a small contradiction that its rules miss, such as three digits that need the same two
 * cells: guesses made elsewhere then meet it again millions of times. This search has stronger
 * rules; it also notes which constraints fail, starts afresh, and guesses in those first.
 */
#ifndef ALGO_SUDOKU_WEIGHTED_H
#define ALGO_SUDOKU_WEIGHTED_H

#include "algo/sudoku/lanes.h"

/* Each frame on a stack stands for a guess in another cell, which bounds their number. */
enum { FRAMES_MAX = SUDOKU_CELLS + 1 };

struct frame_stack {
    struct lane_frame *frames; /* the n-th is at n * LANES: the lanes' stacks are interleaved */
    int depth;
};

static inline struct lane_frame *frame_push(struct frame_stack *stack)
{
    return &stack->frames[stack->depth++ * LANES];
}

static inline struct lane_frame *frame_pop(struct frame_stack *stack)
{
    return &stack->frames[--stack->depth * LANES];
}

/*
 * Works down the stack until it finds a solution, and leaves on it all that is then unexplored.
 * False if the stack held none. Adds to the count of guesses.
 */
bool weighted_search(struct frame_stack *stack, struct lane_frame *solution, int64_t *guesses);

#endif
