/*
 * Who is here, and doing what. Each connection opens a listener named PLAYER~ACTIVITY~NAME that
 * nobody notifies: it can be opened exactly as long as its process lives.
 */
#ifndef ARCADE_PRESENCE_H
#define ARCADE_PRESENCE_H

#include "arcade/arcade.h"

struct visitor {
    char id[PLAYER_ID_MAX];
    char activity[ID_MAX]; /* the id of a table or of a solo game; or empty */
    char name[PLAYER_NAME_MAX + 1];
};

/* One for each connection, in order of name. */
struct visitors {
    struct visitor *all;
    int count;
    size_t capacity;
};

void presence_announce(struct arcade *arcade, const char *activity);

/* Takes the player out of view while their link is lost, and brings them back after. */
void presence_follow_link(struct arcade *arcade);

int presence_count(const struct arcade *arcade); /* of connections */

/* The caller frees `all`. */
struct visitors presence_list(const struct arcade *arcade);

/*
 * Likewise, but it only reads the names, and so may list a process that has died. With a share
 * above 0 it checks that share of them, at random; the dead that it finds are cleared away for
 * everyone.
 */
struct visitors presence_glance(const struct arcade *arcade, double share);

/* A connection sits at one table at most. Leaving does nothing if it has moved on to another. */
void presence_sit(struct arcade *arcade, const char *table_id);
void presence_leave_table(struct arcade *arcade, const char *table_id);

/* A stopped or stuck process is still alive, so one at a table also shows a pulse each second. */
void presence_pulse(const struct arcade *arcade);
bool presence_at_table(const struct arcade *arcade, const char *player_id, const char *table_id);

#endif
