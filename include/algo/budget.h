/* How a search learns that its time is up, without reading a clock itself. */
#ifndef ALGO_BUDGET_H
#define ALGO_BUDGET_H

#include <stdbool.h>
#include <stddef.h>

enum { BUDGET_FULL = 1000 };

struct budget {
    /* Thousandths used. Ask at least once a millisecond: it also reports a cancelled search. */
    int (*used)(const void *context);
    const void *context;
};

/* A null budget never runs out. */
static inline int budget_used(const struct budget *budget)
{
    return budget == NULL ? 0 : budget->used(budget->context);
}

static inline bool budget_spent(const struct budget *budget)
{
    return budget_used(budget) >= BUDGET_FULL;
}

#endif
