/* The last results of one game and setting, read from a score file. */
#ifndef STORE_RECENT_H
#define STORE_RECENT_H

#include "store/standings.h"

enum { RECENT_MAX = 24 };

struct recent {
    struct score scores[RECENT_MAX]; /* the oldest first */
    int count;
};

/* A file that cannot be read has none. */
void recent_load(struct recent *recent, const char *path, const struct leaderboard *board);

#endif
