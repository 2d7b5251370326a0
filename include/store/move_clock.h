/* The clocks of a game of turns. They follow from the times of the log's moves. */
#ifndef STORE_MOVE_CLOCK_H
#define STORE_MOVE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

#include "games/rules.h"

enum { CLOCK_KEY_MAX = 16 };

/* A clock's key is this, for a day a move; or "5+2", for five minutes and two seconds a move. */
#define CLOCK_OF_DAYS "day"

struct move_clock {
    int64_t start_ms; /* 0 if the game has no clocks */
    int64_t added_ms;
    bool refills; /* each move has the whole time anew */
    int64_t left_ms[SEATS_MAX];
    int64_t turn_began_ms;
};

/* False for a key that is not known. An empty one means no clocks. */
bool move_clock_start(struct move_clock *clock, const char *key);

void move_clock_press(struct move_clock *clock, int seat, int64_t time_ms);

/* What the seat has left at that time if it is to move; never below 0. */
int64_t move_clock_left_ms(const struct move_clock *clock, int seat, int64_t time_ms);

#endif
