/* The ways into the shell's screens. Each puts its screen on top of the stack. */
#ifndef SHELL_SCREENS_H
#define SHELL_SCREENS_H

#include "shell/app.h"

void menu_open(struct app *app);
void saved_games_open(struct app *app);

/* Starting a game closes this screen, and `replaces` too if that is not null. */
void new_game_open(struct app *app, const struct recipe *recipe, struct screen *replaces);

/* Takes over the match, and saves it first if it is a new one. */
struct screen *play_open(struct app *app, struct match *match);

/* Resumes the game's unfinished match, or else opens its new-game screen. */
void game_open(struct app *app, const struct game *game);

/* One line about a stored game: what it is, how long it was played, and when. */
void saved_game_draw(struct canvas *canvas, struct rect row, const struct listed_game *listed,
                     const struct glimpse *glimpse, struct style style);

#endif
