/* Everything that follows from one assumption, in the order in which it follows. */
#ifndef ALGO_SUDOKU_LOGIC_NET_H
#define ALGO_SUDOKU_LOGIC_NET_H

#include "algo/sudoku/logic/step.h"

enum net_rules {
    NET_STATIC,    /* each claim follows from one other */
    NET_ONE_DIGIT, /* claims may combine, but only about the digit assumed */
    NET_DYNAMIC,   /* claims may combine */
};

enum { NET_WORDS = 6, NET_MAX = 64 * NET_WORDS };

/* Some of the claims of a net, by their index. */
struct proof {
    uint64_t words[NET_WORDS];
};

struct net {
    const struct position *position;
    enum net_rules rules;
    int count;
    struct claim claims[NET_MAX];
    struct proof proofs[NET_MAX]; /* of each claim, itself included */
    uint16_t lengths[NET_MAX];    /* of each proof */
    int contradicted;             /* the claim that the last one denies, or -1 */

    uint16_t numbers[2][SUDOKU_CELLS][DIGITS_END]; /* by `holds`: a claim's index + 1, or 0 */
    uint16_t candidates[SUDOKU_CELLS];             /* as in the position, less those denied */
    uint16_t places[HOUSES][DIGITS_END];
};

/* Stops at the first contradiction, and follows nothing whose proof has `longest` claims. */
void net_grow(struct net *net, const struct position *position, enum net_rules rules,
              struct claim assumption, int longest);

/* The index of a claim, or -1. */
int net_find(const struct net *net, struct claim claim);

/* Adds the proofs of two claims, which may be the same one, to the step. */
void net_explain(const struct net *net, int one, int other, struct step *step);

#endif
