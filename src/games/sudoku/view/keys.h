/* Sudoku's own keys. */
#ifndef GAMES_SUDOKU_VIEW_KEYS_H
#define GAMES_SUDOKU_VIEW_KEYS_H

#include "ui/keys.h"

enum {
    CMD_DIGIT = CMD_OWN,
    CMD_CLEAR,
    CMD_PENCIL,
    CMD_FILL,
    CMD_WIPE,
    CMD_MISTAKES,
    CMD_MORE,
    CMD_MARK,
    CMD_SELECT,
    CMD_COLOUR,
    CMD_PAIRS,
    CMD_DIGIT_FIRST,
    CMD_COPY,
    CMD_TECHNIQUE,
    CMD_STEPS,
    CMD_LINK,
    CMD_LINK_BACK,
    CMD_SUDOKU_END,
};

extern const struct binding sudoku_keys[];

#endif
