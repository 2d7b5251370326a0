/* Reads a hint's English as a player would, so that a test can hold it against the position. */
#ifndef SUPPORT_HINT_READER_H
#define SUPPORT_HINT_READER_H

#include "algo/sudoku/logic/position.h"

struct hint_reader {
    const char *rest;

    /* What the last pattern that matched has named, in order. */
    struct cells cells[8];
    unsigned digits[8], houses[8];
};

/*
 * Moves past the text if it goes on as the pattern does. In a pattern, C stands for a list of
 * cells, D for one of digits and H for one of houses, each after a % sign.
 */
bool hint_reads(struct hint_reader *reader, const char *pattern);

#endif
