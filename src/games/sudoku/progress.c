/* How far the player has come, in the terms of the techniques: for hints and for the racer. */
#include "games/sudoku/sudoku.h"

bool sudoku_has_mistake(const struct sudoku_state *game)
{
    return game->sound_moves < game->moves;
}

int sudoku_first_mistake(const struct sudoku_state *game)
{
    int first = -1;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (sudoku_is_mistaken(game, cell) &&
            (first < 0 || game->changed_at[cell] < game->changed_at[first]))
            first = cell;
    return first;
}

void sudoku_position(const struct sudoku_state *game, struct position *position)
{
    position_start(position, &game->grid, game->unique);
    /* With several solutions, nothing says that the player's removals were right. */
    for (int cell = 0; game->unique && cell < SUDOKU_CELLS; cell++)
        position_remove(position, cell, ~sudoku_known(game, cell));
}

static void add_removals(struct move *move, int cell, unsigned digits)
{
    while (digits != 0 && move->count < MOVE_ARGS_MAX)
        move->args[move->count++] = 10 * cell + bits_take(&digits);
}

struct move sudoku_move_for(const struct sudoku_state *game, const struct step *step)
{
    if (step_places(step))
        return (struct move){.verb = SUDOKU_PLACE, .count = 2, .args = {step->cell, step->digit}};
    struct move move = {.verb = SUDOKU_REFUTE};
    for (struct cells cells = step_losers(step); cells_any(cells);) {
        /* The move fills the cell's marks in, which must not bring back what was left unwritten. */
        int cell = cells_take(&cells);
        const struct notes *notes = &game->notes[cell];
        unsigned unwritten =
            sudoku_allowed(&game->grid, cell) & ~(unsigned)(notes->marks | notes->refuted);
        add_removals(&move, cell,
                     step->removed[cell] | (game->marks_full && !notes->complete ? unwritten : 0));
    }
    return move;
}

/* The cell that lands on this one when the grid is turned or mirrored in one of its eight ways. */
static int cell_before_turning(int cell, int way)
{
    int row = sudoku_row(cell), column = sudoku_column(cell);
    row = (way & 1) != 0 ? SUDOKU_SIDE - 1 - row : row;
    column = (way & 2) != 0 ? SUDOKU_SIDE - 1 - column : column;
    return (way & 4) != 0 ? column * SUDOKU_SIDE + row : row * SUDOKU_SIDE + column;
}

/* In how many cells two full grids agree, if each digit of one is read as whichever suits best. */
static int agreement(const struct sudoku *a, const struct sudoku *b, int way)
{
    int pairs[SUDOKU_SIDE + 1][SUDOKU_SIDE + 1] = {{0}}, best[SUDOKU_SIDE + 1] = {0}, sum = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int digit = a->cells[cell_before_turning(cell, way)];
        best[digit] = max_int(best[digit], ++pairs[digit][b->cells[cell]]);
    }
    for (int digit = 1; digit <= SUDOKU_SIDE; digit++)
        sum += best[digit];
    return sum;
}

/* Whether nearly all the givens of one are digits of the other's solution. */
static bool is_part_of(const struct sudoku *givens, const struct sudoku *solution)
{
    int shared = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        shared += givens->cells[cell] == solution->cells[cell];
    return shared >= SUDOKU_SIDE && 4 * shared >= 3 * sudoku_filled(givens);
}

/* Strangers agree in about a third of their cells, and hardly ever in half. */
bool sudoku_gives_away(const void *seen, const void *state)
{
    const struct sudoku_state *copy = seen, *game = state;
    for (int way = 0; way < 8; way++)
        if (4 * agreement(&copy->solution, &game->solution, way) >= 3 * SUDOKU_CELLS)
            return true;
    return is_part_of(&copy->deal.givens, &game->solution);
}
