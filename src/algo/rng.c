#include "algo/rng.h"

struct rng rng_seeded(uint64_t seed)
{
    /* Mixed once, so that seeds a step apart do not give the same sequence shifted by one. */
    struct rng rng = {seed};
    return (struct rng){rng_next(&rng)};
}

void rng_permutation(struct rng *rng, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        int other = rng_below(rng, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}
