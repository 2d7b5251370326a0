/*
 * A player's seats. Each leaves a mark in the player's folder until its result is recorded, so
 * that a player who was cut off is led back, and a result outlives any process.
 */
#ifndef ARCADE_SEATS_H
#define ARCADE_SEATS_H

#include "arcade/table.h"

/* Sits the player down, within the limits. The table is the caller's to close. */
struct table *seat_take(struct arcade *arcade, const char *table_id, struct error *error);

/* Whether another table may be opened. */
bool seat_may_open_table(const struct arcade *arcade, struct error *error);

/* Takes the mark away: the player has nothing more to come back for. */
void seat_release(const struct arcade *arcade, const char *player_id, const char *table_id);

/* Records a seat's finished match for its player and on the leaderboards, once. */
struct placing seat_record_result(const struct arcade *arcade, const struct table *table, int seat,
                                  const struct match *match);

/* Whether the seat can still move in its match. */
bool seat_is_in_play(const struct table *table, int seat, const struct match *match);

struct seat_news {
    struct phrase in_play; /* the id of a table that waits for the player, or "" */
    struct phrase missed;  /* how a game ended without them, or "" */
};

/* Goes through the player's marks, and settles what has ended. */
struct seat_news seat_review(const struct arcade *arcade);

/* Whether seeing this match would give away a daily deal or a race that the player has to finish.
 */
bool seat_may_see(const struct arcade *arcade, const struct match *match, struct error *error);

#endif
