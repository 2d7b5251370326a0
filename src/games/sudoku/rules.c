#include <stdlib.h>
#include <string.h>

#include "algo/sudoku/solve.h"
#include "formats/sudoku.h"
#include "games/sudoku/sudoku.h"

/* A deal is the setting on one line, and the 81 cells on the next. */
void *sudoku_init(const char *deal, struct error *error)
{
    struct sudoku_state game = {0};
    size_t length = strcspn(deal, "\n");
    text_format(game.setting, sizeof game.setting, "%.*s", (int)length, deal);
    if (!sudoku_read_nth(deal + length, strlen(deal + length), 0, &game.givens, error))
        return NULL;
    if (sudoku_count(&game.givens, 1, &game.solution) == 0) {
        error_set(error, "the puzzle has no solution");
        return NULL;
    }
    game.grid = game.givens;
    return memcpy(xcalloc(1, sizeof game), &game, sizeof game);
}

bool sudoku_update(void *state, const struct move *move)
{
    struct sudoku_state *game = state;
    if (move->verb == MOVE_RESIGN) {
        game->resigned = true;
        return true;
    }
    int cell = move->args[0], digit = move->args[1];
    if (move->verb != SUDOKU_PLACE || cell < 0 || cell >= SUDOKU_CELLS || digit < 0 || digit > 9 ||
        game->givens.cells[cell] != 0 || game->grid.cells[cell] == digit)
        return false;
    game->grid.cells[cell] = (uint8_t)digit;
    game->moves++;
    game->solved = sudoku_filled(&game->grid) == SUDOKU_CELLS && sudoku_count(&game->grid, 1, NULL);
    return true;
}

struct status sudoku_status(const void *state)
{
    const struct sudoku_state *game = state;
    return (struct status){
        .seats = 1,
        .over = game->solved || game->resigned,
        .winner = game->solved ? 0 : SEAT_NONE,
        .verdict = game->solved ? "Solved" : "Given up",
        .setting = game->setting,
        .moves = game->moves,
    };
}
