/*
 * The fast solver's rules and its choice of guess (see lanes.h), written once and compiled into
 * each path. The including file first defines LANE_STEP, the attributes of these functions, and
 * VECTOR_LANES; and afterwards the three functions that are only declared here.
 *
 * A triad is the three cells that a box shares with a row or a column. A box has six: 0 to 2 lie
 * across and 3 to 5 down.
 */
#ifndef ALGO_SUDOKU_LANES_RULES_H
#define ALGO_SUDOKU_LANES_RULES_H

#include <string.h>

#include "algo/sudoku/lanes.h"

#define UNROLLED _Pragma("GCC unroll 16")

typedef uint16_t vector __attribute__((vector_size(2 * VECTOR_LANES), may_alias));

/* A bit for each cell. */
struct cell_set {
    uint64_t low, high;
};

/* A bit for each lane that is all ones. */
LANE_STEP unsigned lanes_set(vector flags);

/* The smaller in each lane, of numbers below 2^15. */
LANE_STEP vector smaller(vector a, vector b);

/* Copies the lane to the frame, and finds the cells that have each digit as a candidate. */
LANE_STEP void survey(const struct lane_board *board, int lane, struct lane_frame *frame,
                      struct cell_set places[9]);

LANE_STEP vector where_zero(vector masks)
{
    return (vector)(masks == 0);
}

LANE_STEP vector in_two_of(vector a, vector b, vector c)
{
    return (a & b) | (c & (a | b));
}

LANE_STEP void gather_triads(const vector box[9], vector triads[6])
{
    UNROLLED
    for (int i = 0; i < 3; i++) {
        triads[i] = box[3 * i] | box[3 * i + 1] | box[3 * i + 2];
        triads[3 + i] = box[i] | box[i + 3] | box[i + 6];
    }
}

/*
 * Three boxes in a line give a digit one triad each, all on different lines. So a triad keeps a
 * digit only if the other two boxes can take it on the other two lines, one way round or the
 * other. That one test covers pointing, claiming, and every single in a row or column.
 */
LANE_STEP vector room_beside(const vector one[3], const vector other[3], int line)
{
    int next = (line + 1) % 3, last = (line + 2) % 3;
    return (one[next] & other[last]) | (one[last] & other[next]);
}

/* A digit with one place in the box takes that cell. */
LANE_STEP void place_hidden_singles(vector box[9])
{
    vector triads[6];
    gather_triads(box, triads);
    vector repeated =
        in_two_of(triads[0], triads[1], triads[2]) | in_two_of(triads[3], triads[4], triads[5]);
    UNROLLED
    for (int i = 0; i < 9; i++) {
        vector own = box[i] & ~repeated;
        box[i] &= own | where_zero(own);
    }
}

/* A cell with one candidate takes it from the rest of the box. Returns the digits placed. */
LANE_STEP vector clear_naked_singles(vector box[9])
{
    vector singles[9], placed = {0};
    UNROLLED
    for (int i = 0; i < 9; i++) {
        singles[i] = box[i] & where_zero(box[i] & (box[i] - 1));
        placed |= singles[i];
    }
    UNROLLED
    for (int i = 0; i < 9; i++)
        box[i] = singles[i] | (box[i] & ~placed);
    return placed;
}

/* Box by box: its first cell, the two boxes beside it, and the two above or below. */
static const struct {
    uint8_t corner, beside[2], over[2];
} boxes[9] = {
    {0, {1, 2}, {3, 6}},  {3, {0, 2}, {4, 7}},  {6, {0, 1}, {5, 8}},
    {27, {4, 5}, {0, 6}}, {30, {3, 5}, {1, 7}}, {33, {3, 4}, {2, 8}},
    {54, {7, 8}, {0, 3}}, {57, {6, 8}, {1, 4}}, {60, {6, 7}, {2, 5}},
};

LANE_STEP vector *box_cell(struct lane_board *board, int first_lane, int box, int i)
{
    return (vector *)(board->cells[boxes[box].corner] + first_lane) +
           (i / 3 * 9 + i % 3) * (LANES / VECTOR_LANES);
}

/* Sweeps one vector's worth of lanes. Each box sees what the boxes before it have just found. */
LANE_STEP struct lane_events sweep_from(struct lane_board *board, int first_lane)
{
    vector triads[9][6], box[9];
    UNROLLED
    for (int b = 1; b < 9; b++) {
        UNROLLED
        for (int i = 0; i < 9; i++)
            box[i] = *box_cell(board, first_lane, b, i);
        gather_triads(box, triads[b]);
    }

    const vector all = (vector){0} + SUDOKU_ALL_DIGITS;
    vector least = all, possible = all, complete = all, placed = {0};
    for (int b = 0; b < 9; b++) {
        vector across[3], down[3];
        UNROLLED
        for (int i = 0; i < 3; i++) {
            across[i] = room_beside(triads[boxes[b].beside[0]], triads[boxes[b].beside[1]], i);
            down[i] = room_beside(triads[boxes[b].over[0]] + 3, triads[boxes[b].over[1]] + 3, i);
        }
        UNROLLED
        for (int i = 0; i < 9; i++)
            box[i] = *box_cell(board, first_lane, b, i) & across[i / 3] & down[i % 3];
        place_hidden_singles(box);
        vector digits = clear_naked_singles(box);
        gather_triads(box, triads[b]);
        UNROLLED
        for (int i = 0; i < 9; i++) {
            *box_cell(board, first_lane, b, i) = box[i];
            least = smaller(least, box[i]);
        }
        possible &= triads[b][0] | triads[b][1] | triads[b][2];
        complete &= digits;
        placed += digits;
    }

    vector *before = (vector *)(board->placed + first_lane);
    struct lane_events events = {
        .failed = lanes_set(where_zero(least) | (vector)(possible != all)) << first_lane,
        .solved = lanes_set((vector)(complete == all)) << first_lane,
        .stalled = lanes_set((vector)(placed == *before)) << first_lane,
    };
    *before = placed;
    return events;
}

/* The 27 bits that a cell's row, column and box cover in one band, and in the whole grid. */
#define HOUSES_IN(band, cell)                                                        \
    (UINT64_C(0x40201) << (cell) % 9 |                                               \
     ((cell) / 27 == (band)                                                          \
          ? UINT64_C(0x1ff) << (cell) % 27 / 9 * 9 | 0x1c0e07U << (cell) % 9 / 3 * 3 \
          : 0))
#define HOUSES(c)                                                                              \
    {                                                                                          \
        HOUSES_IN(0, c) | HOUSES_IN(1, c) << 27 | HOUSES_IN(2, c) << 54, HOUSES_IN(2, c) >> 10 \
    }
#define THREE(of, first, step) of(first), of((first) + (step)), of((first) + 2 * (step))
#define TRIAD_HOUSES(c) THREE(HOUSES, c, 1)
#define ROW_HOUSES(c) TRIAD_HOUSES(c), TRIAD_HOUSES((c) + 3), TRIAD_HOUSES((c) + 6)
#define BAND_HOUSES(c) ROW_HOUSES(c), ROW_HOUSES((c) + 9), ROW_HOUSES((c) + 18)

static const struct cell_set houses_of[] = {BAND_HOUSES(0), BAND_HOUSES(27), BAND_HOUSES(54)};

/* The cells with at least two, three and four candidates. */
LANE_STEP void count_candidates(const struct cell_set places[9], struct cell_set at_least[5])
{
    memset(at_least, 0, 5 * sizeof *at_least);
    UNROLLED
    for (int digit = 0; digit < 9; digit++) {
        UNROLLED
        for (int n = 4; n > 0; n--) {
            at_least[n].low |= places[digit].low & (n > 1 ? at_least[n - 1].low : UINT64_MAX);
            at_least[n].high |= places[digit].high & (n > 1 ? at_least[n - 1].high : UINT64_MAX);
        }
    }
}

LANE_STEP struct cell_set without(struct cell_set cells, struct cell_set others)
{
    return (struct cell_set){cells.low & ~others.low, cells.high & ~others.high};
}

/* How far a guess here would reach: the peers that share a candidate, and thrice the pairs. */
LANE_STEP int reach_of(int cell, unsigned digits, const struct cell_set places[9],
                       struct cell_set pairs)
{
    struct cell_set hit = places[__builtin_ctz(digits)];
    digits &= digits - 1;
    do {
        hit.low |= places[__builtin_ctz(digits)].low;
        hit.high |= places[__builtin_ctz(digits)].high;
    } while ((digits &= digits - 1) != 0);
    hit.low &= houses_of[cell].low;
    hit.high &= houses_of[cell].high;
    return __builtin_popcountll(hit.low) + 2 * __builtin_popcountll(hit.low & pairs.low) +
           __builtin_popcountll(hit.high) + 2 * __builtin_popcountll(hit.high & pairs.high);
}

/* Of the cells with the fewest candidates, takes the one with the longest reach. */
LANE_STEP bool guess_in(struct lane_board *board, int lane, struct lane_frame *other)
{
    struct cell_set places[9], at_least[5];
    survey(board, lane, other, places);
    count_candidates(places, at_least);
    struct cell_set pairs = without(at_least[2], at_least[3]), open = pairs;
    if ((open.low | open.high) == 0)
        open = without(at_least[3], at_least[4]);
    if ((open.low | open.high) == 0)
        open = at_least[4];
    if ((open.low | open.high) == 0)
        return false;

    int best = 0; /* a reach, above the seven bits of its cell */
    do {
        int cell = open.low != 0 ? __builtin_ctzll(open.low) : 64 + __builtin_ctzll(open.high);
        open.high &= open.high - (open.low == 0);
        open.low &= open.low - 1;
        int score = reach_of(cell, other->cells[cell], places, pairs) << 7 | cell;
        best = score > best ? score : best;
    } while ((open.low | open.high) != 0);

    uint16_t *digits = &other->cells[best & 127];
    board->cells[best & 127][lane] = *digits & (uint16_t) - *digits;
    *digits &= (uint16_t)(*digits - 1);
    return true;
}

#endif
