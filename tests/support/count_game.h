/*
 * A fifth game, as small as one can be: count to the target in ones and twos. It proves that the
 * shell needs nothing but its rules and its view. A test puts it in play by defining its
 * own `games` and `game_views`.
 */
#ifndef SUPPORT_COUNT_GAME_H
#define SUPPORT_COUNT_GAME_H

#include "games/view/game_view.h"

enum { COUNT_ADD = 'a' /* 1 or 2 */ };

struct count_state {
    int target, total, moves;
};

extern const struct game_rules count_rules;
extern const struct game_view count_view;

#endif
