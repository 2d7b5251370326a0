/*
 * Fill a grid at random, and clear cells in a random order for as long as one solution is left.
 * If that is too hard, put the last of them back; if it is too easy, start again.
 */
#include "algo/sudoku/generate.h"

#include <limits.h>
#include <stddef.h>

#include "algo/sudoku/solve.h"

const struct band level_bands[] = {
    [LEVEL_EASY] = {10, 15, 35},  [LEVEL_MEDIUM] = {17, 25, 0},  [LEVEL_HARD] = {26, 40, 0},
    [LEVEL_EXPERT] = {42, 62, 0}, [LEVEL_EXTREME] = {65, 80, 0},
};

enum sudoku_level level_of_rating(int tenths)
{
    enum sudoku_level level = LEVEL_EASY;
    while (level < LEVEL_EXTREME && tenths > level_bands[level].high)
        level++;
    return level;
}

struct filling {
    struct rng *rng;
    struct sudoku grid;
    unsigned held[HOUSES];
};

static void toggle_digit(struct filling *filling, int cell, int digit)
{
    for (int kind = 0; kind < HOUSE_KINDS; kind++)
        filling->held[addresses[cell].houses[kind]] ^= bit(digit);
}

static bool fill_from(struct filling *filling, int cell)
{
    if (cell == SUDOKU_CELLS)
        return true;
    const uint8_t *houses = addresses[cell].houses;
    unsigned digits = EVERY_DIGIT & ~(filling->held[houses[0]] | filling->held[houses[1]] |
                                      filling->held[houses[2]]);
    while (digits != 0) {
        unsigned rest = digits;
        for (int skip = rng_below(filling->rng, bits_count(digits)); skip > 0; skip--)
            rest &= rest - 1;
        int digit = bits_first(rest);
        digits &= ~bit(digit);
        filling->grid.cells[cell] = (uint8_t)digit;
        toggle_digit(filling, cell, digit);
        if (fill_from(filling, cell + 1))
            return true;
        toggle_digit(filling, cell, digit);
    }
    return false;
}

static int image_of(int cell, enum symmetry symmetry)
{
    switch (symmetry) {
    case SYMMETRY_ROTATIONAL:
        return SUDOKU_CELLS - 1 - cell;
    case SYMMETRY_MIRROR:
        return sudoku_row(cell) * SUDOKU_SIDE + SUDOKU_SIDE - 1 - sudoku_column(cell);
    case SYMMETRY_DIAGONAL:
        return sudoku_column(cell) * SUDOKU_SIDE + sudoku_row(cell);
    case SYMMETRY_NONE:
        break;
    }
    return cell;
}

struct digging {
    struct sudoku solution, puzzle;
    int cleared[SUDOKU_CELLS]; /* in order, each with its image */
    int count;
};

/* A cell whose peers leave it one digit needs no search. */
static bool is_forced(const struct sudoku *puzzle, int cell)
{
    return bits_single(sudoku_allowed(puzzle, cell));
}

static void dig(struct digging *digging, struct rng *rng, enum symmetry symmetry, int fewest_givens)
{
    struct filling filling = {.rng = rng};
    fill_from(&filling, 0);
    digging->solution = digging->puzzle = filling.grid;
    digging->count = 0;

    int order[SUDOKU_CELLS], givens = SUDOKU_CELLS;
    rng_permutation(rng, order, SUDOKU_CELLS);
    for (int i = 0; i < SUDOKU_CELLS; i++) {
        int cell = order[i], image = image_of(cell, symmetry), left = givens - 1 - (image != cell);
        if (image < cell || left < fewest_givens)
            continue;
        struct sudoku thinner = digging->puzzle;
        thinner.cells[cell] = thinner.cells[image] = 0;
        if ((is_forced(&thinner, cell) && is_forced(&thinner, image)) ||
            sudoku_count(&thinner, 2, NULL) == 1) {
            digging->puzzle = thinner;
            digging->cleared[digging->count++] = cell;
            givens = left;
        }
    }
}

struct sudoku sudoku_minimal(struct rng *rng, enum symmetry symmetry)
{
    struct digging digging;
    dig(&digging, rng, symmetry, 0);
    return digging.puzzle;
}

bool sudoku_generate(struct rng *rng, struct band band, enum symmetry symmetry, int attempts,
                     struct sudoku *puzzle, struct rating *rating)
{
    for (; attempts > 0; attempts--) {
        struct digging digging;
        dig(&digging, rng, symmetry, band.fewest_givens);
        while ((*rating = sudoku_rate(&digging.puzzle, band.high)).at_least && digging.count > 0) {
            int cell = digging.cleared[--digging.count], image = image_of(cell, symmetry);
            digging.puzzle.cells[cell] = digging.solution.cells[cell];
            digging.puzzle.cells[image] = digging.solution.cells[image];
        }
        if (rating->tenths >= band.low) {
            *puzzle = digging.puzzle;
            return true;
        }
    }
    return false;
}

struct sudoku sudoku_generate_level(struct rng *rng, enum sudoku_level level,
                                    enum symmetry symmetry, struct rating *rating)
{
    struct sudoku puzzle = {{0}};
    sudoku_generate(rng, level_bands[level], symmetry, INT_MAX, &puzzle, rating);
    return puzzle;
}
