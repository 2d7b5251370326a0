/*
 * One-way lanes over an open field, and a snake that walks them. Keeping the body on a tree of 2x2
 * blocks is the "cell tree" of Twan van Laarhoven's snake agents (twanvl/snake).
 *
 * The field is cut into blocks of 2x2 cells. From any cell a snake may go on clockwise round its
 * block, or cross into the next block; crossing goes anticlockwise round the corner where four
 * blocks meet. So each cell lies on two rings, a block's and a corner's, and each step keeps one
 * and changes the other. The edge of the field counts as one corner.
 *
 *     > v > v      An odd row or column is a detour on the blocks beside it.
 *     ^ < ^ <
 *
 * Two cells lead into each junction between blocks, and two lead out. A snake that passes one
 * settles it for both: either the blocks are joined, or the corners are. If the joins of the blocks
 * form a tree, and so those of the corners do, the lanes are one loop through every cell. A body's
 * joins can be extended to such a tree exactly when they hold no circuit, and a circuit is made
 * only by coming back to a ring through another junction than the one it was left by.
 *
 * Such a return cuts some cells off until the tail has left that ring: that is the walk's debt.
 * A snake with no debt lies on a loop through the whole field.
 */
#ifndef ALGO_SNAKE_CELL_TREE_H
#define ALGO_SNAKE_CELL_TREE_H

#include "algo/snake/field.h"

enum { EXITS = 2 }; /* round the block, and round the corner */

struct lane {
    int exits[EXITS];   /* the second is NOWHERE along the edge */
    int rings[EXITS];   /* the ring that each exit leads on to */
    int entries[EXITS]; /* the cells that lead here; the second may be NOWHERE */
    int own_rings[2];
    int partner; /* the other cell that leads into the same junction */
};

struct cell_tree {
    struct lane *cells;
    int cell_count, ring_count;

    /* With two odd sides one corner is left out. It can stand in for the cell diagonal to it. */
    int spare, spare_twin;
};

/* False if there is no memory. */
bool cell_tree_init(struct cell_tree *tree, int width, int height);
void cell_tree_free(struct cell_tree *tree);

static inline int cell_tree_cell(const struct cell_tree *tree, int cell)
{
    return cell == tree->spare ? tree->spare_twin : cell;
}

struct footprint {
    int cell;
    int debt; /* the walk's, with this step */
    int old_stamp, old_ring_stamps[2];
};

/*
 * A snake's body is stamped from 1 at the tail, and each step of a walk stamps the next number. So
 * after n steps without a meal, the stamps up to n have gone.
 */
struct walk {
    const struct cell_tree *tree;
    int *stamps;      /* of each cell; 0 if it was free */
    int *ring_stamps; /* the latest on each ring */
    int length;       /* of the body */
    int steps, steps_max;
    struct footprint *prints; /* prints[0] is the head, before the first step */
};

bool walk_init(struct walk *walk, const struct cell_tree *tree);
void walk_free(struct walk *walk);

/* Starts from the first snake as it lies. A step that it took against the lanes is a debt too. */
void walk_begin(struct walk *walk, const struct field *field);

static inline int walk_head(const struct walk *walk)
{
    return walk->prints[walk->steps].cell;
}

/* The stamp that must have gone before a meal is safe. */
static inline int walk_debt(const struct walk *walk)
{
    return walk->prints[walk->steps].debt;
}

/* The debt that an exit from the cell would bring; 0 for none. */
static inline int walk_exit_debt(const struct walk *walk, const struct lane *lane, int exit)
{
    if (lane->partner == NOWHERE)
        return 0;
    int latest = walk->ring_stamps[lane->rings[exit]];
    return latest == walk->stamps[lane->partner] ? 0 : latest;
}

void walk_step(struct walk *walk, int exit);
void walk_back(struct walk *walk, int steps); /* until that many are left */

#endif
