/* The screen on which a player types or pastes a puzzle of their own. */
#ifndef GAMES_SUDOKU_VIEW_ENTER_H
#define GAMES_SUDOKU_VIEW_ENTER_H

#include "games/view/extra.h"

void sudoku_enter_open(struct extra_context *context);

#endif
