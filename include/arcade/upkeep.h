/* What the arcade's players take up, and clearing old games away. */
#ifndef ARCADE_UPKEEP_H
#define ARCADE_UPKEEP_H

#include "arcade/arcade.h"

struct usage {
    int finished, unfinished;
    int64_t bytes;
    int64_t last_visit_ms;
};

struct usage usage_of(const struct arcade *arcade, const char *player_id);

/*
 * Deletes the finished games and the tables that have not changed since then, and sets the meters
 * right. Scores, ratings and games under way stay. Returns the number of files deleted.
 */
int64_t arcade_prune(const struct arcade *arcade, int64_t before_ms);

#endif
