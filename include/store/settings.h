/* The config file. It is the player's to edit, so a change rewrites one line and no other. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "games/game.h"
#include "store/files.h"

struct settings {
    struct path path;     /* empty if there is nowhere to save */
    struct error problem; /* and then, why */
    struct choices general;
    struct choices games[GAMES_MAX];
};

extern const struct option_spec general_settings[];

struct settings settings_default(void);

/* Reads the file at settings->path. A bad line is passed to complain, and skipped. */
void settings_load(struct settings *settings,
                   void (*complain)(void *context, const struct error *error), void *context);

/* Writes "name = value" to the file. A null value takes the line out. */
bool settings_store(const struct settings *settings, const char *name, const char *value,
                    struct error *error);

/* A binding that the config file can change, and its game; a null game for a common one. */
struct named_binding {
    const struct binding *binding;
    const struct game *game;
};

/* Counts from 0. Past the last, the binding is null. */
struct named_binding settings_binding(int index);

/*
 * The command that needs the key on some screen where this one applies, or null. A spare key such
 * as w may be taken from a command, but not the one that the key bar shows.
 */
const struct binding *settings_key_holder(struct named_binding wanted, uint32_t key);

#endif
