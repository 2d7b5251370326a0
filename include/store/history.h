/* The moves of a game, packed: a long snake has tens of thousands. A zeroed one is empty. */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include <stdbool.h>
#include <stdint.h>

#include "games/rules.h"

struct past_move {
    uint32_t time_ms;
    uint32_t first_arg;
    uint8_t seat;
    uint8_t count;
    char verb;
    bool by_computer;
};

struct history {
    struct past_move *moves;
    int count;
    int32_t *args;
    size_t moves_capacity, args_capacity;
};

/* Puts the move at the index, and forgets whatever was there or later. */
void history_put(struct history *history, int index, const struct move *move, int64_t time_ms);

struct move history_get(const struct history *history, int index);
void history_free(struct history *history);

#endif
