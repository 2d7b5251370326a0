#include "support/deals.h"

char *deal_from(const char *game, const char *options, uint64_t seed, struct order order,
                struct error *error)
{
    struct rng rng = rng_seeded(seed);
    struct choices choices = choices_default(game_find(game)->options);
    order.choices = &choices;
    order.rng = &rng;
    return choices_from_text(&choices, options, error) ? game_find(game)->deal(&order, error)
                                                       : NULL;
}
