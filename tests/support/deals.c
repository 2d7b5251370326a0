#include "support/deals.h"

char *deal_from(const char *game, const char *options, uint64_t seed, struct deal_request request,
                struct error *error)
{
    struct rng rng = rng_seeded(seed);
    struct choices choices = choices_default(game_find(game)->options);
    request.choices = &choices;
    request.rng = &rng;
    return choices_from_text(&choices, options, error) ? game_find(game)->deal(&request, error)
                                                       : NULL;
}
