/*
 * Sets of digits, houses and cells, as bits. A house is a box, a row or a column, and its nine
 * cells are its slots, in reading order. In a set of digits, bit n stands for the digit n.
 */
#ifndef ALGO_SUDOKU_LOGIC_SETS_H
#define ALGO_SUDOKU_LOGIC_SETS_H

#include <stdbool.h>
#include <stdint.h>

#include "algo/sudoku/grid.h"

enum { FIRST_BOX = 0, FIRST_ROW = 9, FIRST_COLUMN = 18, HOUSES = 27, HOUSE_KINDS = 3 };
enum { EVERY_DIGIT = 0x3fe, EVERY_SLOT = 0x1ff, DIGITS_END = 10 };

static inline unsigned bit(int index)
{
    return 1U << index;
}

static inline bool bits_have(unsigned bits, int index)
{
    return (bits >> index & 1) != 0;
}

static inline int bits_first(unsigned bits)
{
    return __builtin_ctz(bits);
}

/* Takes the lowest out, and returns it. */
static inline int bits_take(unsigned *bits)
{
    int first = bits_first(*bits);
    *bits &= *bits - 1;
    return first;
}

static inline bool bits_single(unsigned bits)
{
    return bits != 0 && (bits & (bits - 1)) == 0;
}

extern const uint8_t bit_counts[1 << DIGITS_END];

/* For digits and slots only. */
static inline int bits_count(unsigned bits)
{
    return bit_counts[bits];
}

struct cells {
    uint64_t low, high;
};

#define NO_CELLS ((struct cells){0, 0})

static inline struct cells cells_of(int cell)
{
    uint64_t one = UINT64_C(1) << (cell & 63);
    return (struct cells){cell < 64 ? one : 0, cell < 64 ? 0 : one};
}

static inline struct cells cells_and(struct cells a, struct cells b)
{
    return (struct cells){a.low & b.low, a.high & b.high};
}

static inline struct cells cells_or(struct cells a, struct cells b)
{
    return (struct cells){a.low | b.low, a.high | b.high};
}

static inline struct cells cells_minus(struct cells a, struct cells b)
{
    return (struct cells){a.low & ~b.low, a.high & ~b.high};
}

static inline bool cells_any(struct cells cells)
{
    return (cells.low | cells.high) != 0;
}

static inline bool cells_have(struct cells cells, int cell)
{
    return ((cell < 64 ? cells.low : cells.high) >> (cell & 63) & 1) != 0;
}

static inline void cells_add(struct cells *cells, int cell)
{
    *cells = cells_or(*cells, cells_of(cell));
}

static inline int cells_first(struct cells cells)
{
    return cells.low != 0 ? __builtin_ctzll(cells.low) : 64 + __builtin_ctzll(cells.high);
}

static inline int cells_take(struct cells *cells)
{
    int first = cells_first(*cells);
    cells->high &= cells->high - (cells->low == 0);
    cells->low &= cells->low - 1;
    return first;
}

static inline int cells_count(struct cells cells)
{
    return __builtin_popcountll(cells.low) + __builtin_popcountll(cells.high);
}

/* A cell's box, row and column, in that order, and its slot in each. */
struct address {
    uint8_t houses[HOUSE_KINDS], slots[HOUSE_KINDS];
    uint32_t house_bits;
};

extern const struct address addresses[SUDOKU_CELLS];
extern const struct cells cell_peers[SUDOKU_CELLS]; /* the twenty that a cell sees */
extern const struct cells house_cells[HOUSES];
extern const uint8_t house_slots[HOUSES][SUDOKU_SIDE];

struct cells cells_at(int house, unsigned slots);
struct cells cells_in(unsigned houses);
struct cells cells_seeing_all(struct cells cells);
unsigned houses_holding_all(struct cells cells);

/* Some of a list of sets which, between them, have only as many bits as they are many. */
struct subset {
    unsigned members; /* indexes into the list */
    unsigned bits;
};

enum { SUBSETS_MAX = 252 }; /* five out of ten */

/* Finds every subset of the size. Empty sets take no part. */
int subsets_find(const uint16_t sets[DIGITS_END], int size, struct subset found[SUBSETS_MAX]);

#endif
