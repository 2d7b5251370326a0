/* Deals for tests and benchmarks, with no shell around them. */
#ifndef SUPPORT_DEALS_H
#define SUPPORT_DEALS_H

#include "games/rules.h"

/* The options are "name=value name=value", and the order gives the rest. The caller frees it. */
char *deal_from(const char *game, const char *options, uint64_t seed, struct deal_request request,
                struct error *error);

#endif
