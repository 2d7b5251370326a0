/* Who is who. A player is a public key; a name belongs to the first key that asks for it. */
#ifndef ARCADE_PLAYERS_H
#define ARCADE_PLAYERS_H

#include "arcade/arcade.h"

/* The "TYPE KEY" with which sshd let this connection in. Away from SSH, one for the user's id. */
bool player_key(struct buffer *key, struct error *error);

/* Sets arcade->player, and makes a folder for a key that is new. */
bool player_identify(struct arcade *arcade, const char *key, struct error *error);

/* False for a player who is banned. */
bool player_is_welcome(const struct arcade *arcade, struct error *error);

/* With an empty name, the player stays a guest. */
bool player_take_name(struct arcade *arcade, const char *name, struct error *error);
bool player_is_guest(const struct player *player);
bool player_name_allows(uint32_t character);

struct player player_load(const struct arcade *arcade, const char *id);
bool player_find(const struct arcade *arcade, const char *name, struct player *player,
                 struct error *error);

bool player_is_banned(const struct arcade *arcade, const char *id);
bool player_set_banned(const struct arcade *arcade, const char *id, bool banned,
                       struct error *error);

#endif
