/* Sudoku's state, its moves, and the parts of its struct game. */
#ifndef GAMES_SUDOKU_SUDOKU_H
#define GAMES_SUDOKU_SUDOKU_H

#include "algo/sudoku/grid.h"
#include "games/game.h"

enum { SUDOKU_PLACE = 'p' /* cell, digit or 0 to clear */ };

struct sudoku_state {
    char setting[SETTING_MAX];
    struct sudoku givens, grid, solution;
    int moves;
    bool solved, resigned;
};

struct sudoku_view {
    int cursor;
};

void *sudoku_init(const char *deal, struct error *error);
bool sudoku_update(void *state, const struct move *move);
struct status sudoku_status(const void *state);

extern const struct binding sudoku_keys[];
void sudoku_layout(const void *state, const void *view, struct layout *layout);
void sudoku_render(const void *state, void *view, const struct scene *scene);
void sudoku_picture(struct canvas *canvas, int x, int y);
bool sudoku_input(const void *state, void *view, const struct viewer *viewer,
                  const struct input *input, struct action *action);

#endif
