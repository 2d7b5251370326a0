/*
 * A fifth game, as small as one can be: count to the target in ones and twos. It proves that the
 * shell needs nothing but struct game. A test puts it in play by defining its own `games` table.
 */
#ifndef SUPPORT_COUNT_GAME_H
#define SUPPORT_COUNT_GAME_H

#include "games/game.h"

enum { COUNT_ADD = 'a' /* 1 or 2 */ };

struct count_state {
    int target, total, moves;
};

extern const struct game count_game;

#endif
