/* Recording how a table's game ended, whether or not its players were there to see it. */
#ifndef ARCADE_RESULTS_H
#define ARCADE_RESULTS_H

#include "arcade/table.h"

/* Records a seat's finished match for its player and on the leaderboards, once. */
struct placing seat_record_result(const struct arcade *arcade, const struct table *table, int seat,
                                  const struct match *match);

struct seat_news {
    int held;              /* how many seats the player still has */
    struct phrase in_play; /* the id of a table that waits for the player, or "" */
    struct phrase missed;  /* how a game ended without them, or "" */
};

/* Goes through the player's seats, and records what has ended. */
struct seat_news seat_review(const struct arcade *arcade);

#endif
