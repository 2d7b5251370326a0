/* The computer in a race. */
#include "games/sudoku/sudoku.h"

/* A racer fills in the cell that a person would see next. */
bool sudoku_think(const void *state, int seat, void **memory, const struct budget *budget,
                  struct move *move)
{
    (void)memory, (void)budget;
    const struct sudoku_state *game = state;
    struct step step;
    if (sudoku_has_mistake(game)) {
        int cell = sudoku_first_mistake(game);
        step_place(&step, cell, game->solution.cells[cell]);
    } else {
        struct position position;
        sudoku_position(game, &position);
        if (!sudoku_next_step(&position, level_bands[LEVEL_MEDIUM].high, &step))
            sudoku_trial_step(&position, &game->solution, &step);
    }
    *move = sudoku_move_for(game, &step);
    move->seat = seat;
    return true;
}
