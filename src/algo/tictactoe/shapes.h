/*
 * What a mark on a free square would make. The names are gomoku's and count down from a winning
 * row, so where seven in a row win, a "four" has six marks.
 */
#ifndef ALGO_TICTACTOE_SHAPES_H
#define ALGO_TICTACTOE_SHAPES_H

#include <stdint.h>

/* Along one line. An open shape can become an open four; a wide one can in several ways. */
enum shape {
    SHAPE_DEAD,
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_WIDE_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR, /* two squares would complete it */
    SHAPE_FIVE,
    SHAPES
};

/* Along all four lines together. "Plus" means that another line gains an open two or a three. */
enum threat {
    THREAT_NONE,
    THREAT_TWO_TWOS,
    THREAT_THREE_PLUS,
    THREAT_OPEN_THREE,
    THREAT_OPEN_THREE_PLUS,
    THREAT_TWO_THREES,
    THREAT_FOUR,
    THREAT_FOUR_PLUS,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, /* or two fours */
    THREAT_FIVE,
    THREATS
};

struct prospect {
    int16_t worth[2]; /* to its side's position: [0] with the move, [1] without */
    int16_t urgency;  /* for ordering moves */
    uint8_t threat;
};

/* Each set has a bit for the 2 * length - 1 squares of a line whose middle one is being judged. */
enum shape shape_of(uint64_t own, uint64_t blocked, int length);

struct prospect prospect_of(const enum shape shapes[4]);

#endif
