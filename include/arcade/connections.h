/*
 * A player's connections. Each keeps a FIFO in the player's folder, named by when it began, through
 * which any process can tell it that there is news for the player, or that it has to end.
 */
#ifndef ARCADE_CONNECTIONS_H
#define ARCADE_CONNECTIONS_H

#include "arcade/arcade.h"

enum call { CALL_NONE, CALL_NEWS, CALL_REPLACED, CALL_KICKED }; /* the later, the more urgent */

void connection_open(struct arcade *arcade);
enum call connection_take_call(struct arcade *arcade);

void connections_call(const struct arcade *arcade, const char *player_id, enum call call);

/* Ends this player's oldest connections until the limit is kept, and returns how many. */
int connections_replace_oldest(const struct arcade *arcade);

#endif
