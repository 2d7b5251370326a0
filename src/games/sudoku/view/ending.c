/* What marks a success: a wave over a finished house or grid, and the par on the result's card. */
#include <stdlib.h>

#include "games/sudoku/view/view.h"

enum { WAVE_STEPS = 10, WAVE_MS = 45 };

static int last_changed(const struct sudoku_state *game)
{
    int last = 0;
    for (int cell = 1; cell < SUDOKU_CELLS; cell++)
        last = game->changed_at[cell] > game->changed_at[last] ? cell : last;
    return last;
}

/* By its own digits alone, so that the wave gives nothing of the solution away. */
static bool is_finished(const struct sudoku_state *game, struct cells house)
{
    unsigned digits = 0;
    while (cells_any(house))
        digits |= bit(game->grid.cells[cells_take(&house)]);
    return bits_count(digits & ~bit(0)) == SUDOKU_SIDE;
}

void sudoku_paint_wave(const struct sudoku_state *game, const struct scene *scene,
                       struct sudoku_board *board)
{
    int origin = last_changed(game);
    struct cells finished = NO_CELLS;
    for (int house = 0; house < 3 * SUDOKU_SIDE; house++)
        if (game->solved ||
            (cells_have(house_cells[house], origin) && is_finished(game, house_cells[house])))
            finished = cells_or(finished, house_cells[house]);
    if (!cells_any(finished) || game->resigned)
        return;
    int step = canvas_effect_step(scene->canvas, scene->moved_ms, WAVE_STEPS, WAVE_MS);
    while (step >= 0 && cells_any(finished)) {
        int cell = cells_take(&finished);
        int distance = max_int(abs(sudoku_row(cell) - sudoku_row(origin)),
                               abs(sudoku_column(cell) - sudoku_column(origin)));
        board->squares[cell].flashing = distance <= step && distance >= step - 2;
    }
}

/* For each blank, par is four seconds and three more for each point of the rating. */
void sudoku_sum_up(const void *state, const void *view, const struct scene *scene,
                   struct summary *summary)
{
    (void)view, (void)scene;
    const struct sudoku_deal *deal = &((const struct sudoku_state *)state)->deal;
    summary->teaches = deal->lesson;
    int rating = (int)strtol(deal->rating.text, NULL, 10), blanks = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        blanks += deal->givens.cells[cell] == 0;
    if (rating > 0 && rating < 100)
        summary->par = (blanks * (4 + 3 * rating) + 9) / 10 * 10;
}
