/* What all the shell's screens share: the stack, the player's games, and how to start one. */
#ifndef SHELL_APP_H
#define SHELL_APP_H

#include <stdbool.h>

#include "store/library.h"
#include "ui/screen.h"

struct app {
    struct stack stack;
    struct library library;
    struct choices preferences[GAMES_MAX];
    bool said_cannot_save;
};

/* What to deal. */
struct recipe {
    const struct game *game;
    struct choices choices;
    uint64_t seed;
    const char *file; /* a puzzle to play; or null */
    int file_index;
};

void app_init(struct app *app);

struct recipe recipe_default(const struct game *game);

/* For another game like this one. It borrows from the match. */
struct recipe recipe_like(const struct match *match);

/* These make a match that has no file yet; app_save gives it one. */
struct match *app_deal(const struct app *app, const struct recipe *recipe, struct error *error);
struct match *app_deal_again(const struct match *match, struct error *error);
struct match *app_deal_text(const struct game *game, const char *deal, struct error *error);

void app_save(struct app *app, struct match *match);

/* Tells the player, the first time only. */
void app_cannot_save(struct app *app, const struct error *cause);

/* Opens a stored game to go on with it. Null, after a notice, if that fails. */
struct match *app_load(struct app *app, const char *id);

/* The game's most recent unfinished match that opens, or null. */
struct match *app_load_latest(struct app *app, const struct game *game);

/* Files a match that has ended. */
void app_settle(struct app *app, struct match *match);

#endif
