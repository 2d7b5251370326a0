#include "algo/sudoku/logic/sets.h"

/* The tables are worked out by the compiler, as nothing here may be set up at run time. */
#define COUNTS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define COUNTS_4(n) COUNTS_2(n), COUNTS_2((n) + 1), COUNTS_2((n) + 1), COUNTS_2((n) + 2)
#define COUNTS_6(n) COUNTS_4(n), COUNTS_4((n) + 1), COUNTS_4((n) + 1), COUNTS_4((n) + 2)
#define COUNTS_8(n) COUNTS_6(n), COUNTS_6((n) + 1), COUNTS_6((n) + 1), COUNTS_6((n) + 2)

const uint8_t bit_counts[] = {COUNTS_8(0), COUNTS_8(1), COUNTS_8(1), COUNTS_8(2)};

#define ACROSS(F, a) F(a, 0), F(a, 1), F(a, 2), F(a, 3), F(a, 4), F(a, 5), F(a, 6), F(a, 7), F(a, 8)
#define DOWN(G, F) G(F, 0), G(F, 1), G(F, 2), G(F, 3), G(F, 4), G(F, 5), G(F, 6), G(F, 7), G(F, 8)
#define LIST(...)   \
    {               \
        __VA_ARGS__ \
    }
#define LISTED(F, a) LIST(ACROSS(F, a))

#define BOX(row, column) ((row) / 3 * 3 + (column) / 3)
#define ADDRESS(row, column)                                                 \
    LIST(LIST(BOX(row, column), FIRST_ROW + (row), FIRST_COLUMN + (column)), \
         LIST((row) % 3 * 3 + (column) % 3, column, row),                    \
         1U << BOX(row, column) | 1U << (FIRST_ROW + (row)) | 1U << (FIRST_COLUMN + (column)))

const struct address addresses[] = {DOWN(ACROSS, ADDRESS)};

#define BOX_SLOT(box, slot) ((box) / 3 * 27 + (box) % 3 * 3 + (slot) / 3 * 9 + (slot) % 3)
#define ROW_SLOT(row, slot) ((row)*9 + (slot))
#define COLUMN_SLOT(column, slot) ((slot)*9 + (column))

const uint8_t house_slots[][SUDOKU_SIDE] = {DOWN(LISTED, BOX_SLOT), DOWN(LISTED, ROW_SLOT),
                                            DOWN(LISTED, COLUMN_SLOT)};

/* One half of a set of cells: a shape of up to 64 bits, moved to start at a cell. */
#define LOW(shape, cell) ((uint64_t)((cell) < 64) * (shape) << (cell) % 64)
#define HIGH(shape, cell) ((uint64_t)(shape) << 8 >> (72 - (cell)) / 2 >> (73 - (cell)) / 2)
#define IN_BOX(HALF, box) HALF(0x1c0e07U, BOX_SLOT(box, 0))
#define IN_ROW(HALF, row) HALF(0x1ffU, (row)*9)
#define IN_COLUMN(HALF, column) \
    (HALF(0x40201U, column) | HALF(0x40201U, 27 + (column)) | HALF(0x40201U, 54 + (column)))
#define HOUSE(IN, index) LIST(IN(LOW, index), IN(HIGH, index))

const struct cells house_cells[] = {DOWN(HOUSE, IN_BOX), DOWN(HOUSE, IN_ROW),
                                    DOWN(HOUSE, IN_COLUMN)};

#define AROUND(HALF, row, column)                                                     \
    ((IN_BOX(HALF, BOX(row, column)) | IN_ROW(HALF, row) | IN_COLUMN(HALF, column)) ^ \
     HALF(1U << (column), (row)*9))
#define PEERS(row, column) LIST(AROUND(LOW, row, column), AROUND(HIGH, row, column))

const struct cells cell_peers[] = {DOWN(ACROSS, PEERS)};

struct cells cells_at(int house, unsigned slots)
{
    struct cells cells = NO_CELLS;
    while (slots != 0)
        cells_add(&cells, house_slots[house][bits_take(&slots)]);
    return cells;
}

struct cells cells_in(unsigned houses)
{
    struct cells cells = NO_CELLS;
    while (houses != 0)
        cells = cells_or(cells, house_cells[bits_take(&houses)]);
    return cells;
}

struct cells cells_seeing_all(struct cells cells)
{
    struct cells seeing = cell_peers[cells_take(&cells)];
    while (cells_any(cells))
        seeing = cells_and(seeing, cell_peers[cells_take(&cells)]);
    return seeing;
}

unsigned houses_holding_all(struct cells cells)
{
    unsigned houses = bit(HOUSES) - 1;
    while (cells_any(cells))
        houses &= addresses[cells_take(&cells)].house_bits;
    return houses;
}

struct subset_search {
    const uint16_t *sets;
    int size, count;
    struct subset *found;
};

static void extend_subset(struct subset_search *search, struct subset start, unsigned choices,
                          int missing)
{
    while (bits_count(choices) >= missing) {
        int index = bits_take(&choices);
        struct subset subset = {start.members | bit(index), start.bits | search->sets[index]};
        if (bits_count(subset.bits) > search->size)
            continue;
        if (missing > 1)
            extend_subset(search, subset, choices, missing - 1);
        else
            search->found[search->count++] = subset;
    }
}

int subsets_find(const uint16_t sets[DIGITS_END], int size, struct subset found[SUBSETS_MAX])
{
    unsigned choices = 0;
    for (int i = 0; i < DIGITS_END; i++)
        choices |= (unsigned)((unsigned)bits_count(sets[i]) - 1 < (unsigned)size) << i;
    struct subset_search search = {sets, size, 0, found};
    extend_subset(&search, (struct subset){0, 0}, choices, size);
    return search.count;
}
