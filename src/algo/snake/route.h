/* Finding a good way along the lanes to the next meal, and one that leaves no debt when it ends. */
#ifndef ALGO_SNAKE_ROUTE_H
#define ALGO_SNAKE_ROUTE_H

#include "algo/rng.h"
#include "algo/snake/cell_tree.h"

enum { GUIDES = 6 };

struct router {
    struct cell_tree tree;
    struct walk walk;
    struct rng rng;

    int *route; /* the best so far, in cells of the lanes; route[0] is the head */
    int steps;  /* 0 for no route */
    int cost;

    bool *is_food;
    uint8_t *route_exits; /* for each cell, 1 plus the exit that the route takes; or 0 */
    int *guides[GUIDES];  /* the steps from each cell to food, for arrivals ever later */
    int *rings_beyond;    /* for each stamp, how many rings the body touches with later ones */
    int *forks;           /* the steps at which the route had a choice */
    int fork_count;
    int *queue;
};

/* False if there is no memory. Either way, router_free follows. */
bool router_init(struct router *router, int width, int height);
void router_free(struct router *router);

/*
 * Fills in route and steps for the first snake of an open field. From a body with no debt it
 * always finds one, which may stop short of the food only if the body lies on the food's twin.
 */
bool router_find(struct router *router, const struct field *field);

#endif
