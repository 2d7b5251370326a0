/* What the games have in common besides struct game: moves, seats and extra screens. */
#ifndef GAMES_KIT_H
#define GAMES_KIT_H

#include "algo/direction.h"
#include "games/game.h"

/* A click on the board has this target, or one of those that follow it. */
enum { TARGET_BOARD = 1 };

struct move move_towards(int seat, char verb, enum direction way);

/* Whether the move's one argument is a direction. */
bool move_has_direction(const struct move *move);

/* The first `people` seats are people's. Two at one keyboard are neither of them "You". */
bool seat_is_own(const struct viewer *viewer, int seat, int people);

/* "You", a name at a table, "Player 2", or what the game calls the computer in that seat. */
struct phrase seat_name(const struct viewer *viewer, int seat, int people, const char *computer);

/* One frame of an extra screen that shows a board. */
struct page {
    struct canvas *canvas;
    struct layout layout;
    struct panel panel;
    struct keybar keybar;
};

/* Offer the board's sizes to its layout, and then begin. */
struct page page_for(const struct screen *screen, struct canvas *canvas);

/* False if the window is too small. The game's title is left out where there is little room. */
bool page_begin(struct page *page, const char *game_title, const char *title);

/* Adds the keys for help and for going back, and draws them all. */
void page_end(struct page *page);

/* Starts a game from an extra screen, or shows why not. It frees the deal. */
bool extra_play(struct extra_context *context, char *deal);

#endif
