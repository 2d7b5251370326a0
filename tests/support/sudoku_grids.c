#include "support/sudoku_grids.h"

#include <stddef.h>

const char *const sudoku_traps[] = {
    "12..........12..........12.21..........21..........21............2..1.....1..2...",
    "......98...4..3...5..2...4........9...................8...49.........6..2.....7..",
    "........5......942..67...................4..........8................5.....5..2.9",
    ".....9....9...2...7....45....3..19........................8...7....7..9.....3....",
    "....4.......8.....17.....5..6.31...43.1.6...........9.2...........7.....5........",
    "........94..........9.58.7.......1.6..5.97.2............3.859.2..8.237.5.......3.",
    ".8..............1...2..74.884...95.2..5........7.......5...89.4..4.7..6........3.",
    NULL,
};

struct sudoku sudoku_from_line(const char *line)
{
    struct sudoku grid;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        grid.cells[cell] = (uint8_t)(line[cell] == '.' ? 0 : line[cell] - '0');
    return grid;
}

static void shuffle_lines(struct rng *rng, int lines[SUDOKU_SIDE])
{
    int bands[3];
    rng_permutation(rng, bands, 3);
    for (int band = 0; band < 3; band++) {
        rng_permutation(rng, lines + 3 * band, 3);
        for (int i = 0; i < 3; i++)
            lines[3 * band + i] += 3 * bands[band];
    }
}

struct sudoku sudoku_disguised(const struct sudoku *puzzle, struct rng *rng)
{
    int digits[SUDOKU_SIDE], rows[SUDOKU_SIDE], columns[SUDOKU_SIDE];
    rng_permutation(rng, digits, SUDOKU_SIDE);
    shuffle_lines(rng, rows);
    shuffle_lines(rng, columns);
    bool transposed = rng_below(rng, 2) == 1;
    struct sudoku grid;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int row = rows[sudoku_row(cell)], column = columns[sudoku_column(cell)];
        int digit = puzzle->cells[transposed ? column * 9 + row : row * 9 + column];
        grid.cells[cell] = (uint8_t)(digit == 0 ? 0 : digits[digit - 1] + 1);
    }
    return grid;
}
