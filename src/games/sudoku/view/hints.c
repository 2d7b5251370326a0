/* A hint in three presses: where to look, why, and the step itself. A mistake comes first. */
#include <string.h>

#include "games/sudoku/view/view.h"

enum { QUESTION_HINT = 1 };

enum hint_stage hint_stage_now(const struct sudoku_state *game, const struct hint *hint)
{
    if (hint->stage == HINT_NONE || game->resigned ||
        memcmp(&game->grid, &hint->grid, sizeof hint->grid) != 0)
        return HINT_NONE;
    if (hint->stage == HINT_MISTAKE)
        return sudoku_is_mistaken(game, hint->step.cell) ? HINT_MISTAKE : HINT_NONE;
    /* It stays while the player strikes its marks out one by one. */
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if ((sudoku_known(game, cell) | hint->step.removed[cell]) !=
            (unsigned)(hint->known[cell] | hint->step.removed[cell]))
            return HINT_NONE;
    return hint_is_news(game, &hint->step) ? hint->stage : HINT_NONE;
}

void hint_advance(const struct sudoku_state *game, struct sudoku_view *view, struct action *action)
{
    struct hint *hint = &view->hint;
    enum hint_stage stage = hint_stage_now(game, hint);
    hint->stage = stage == HINT_WHERE ? HINT_WHY : HINT_NONE;
    view->page = 0;
    if (stage == HINT_NONE) {
        action->question = QUESTION_HINT;
        view->presses++;
    } else if (stage == HINT_MISTAKE) {
        action->take_back = game->moves - game->sound_moves;
        view->cursor = hint->step.cell;
    } else if (stage == HINT_WHY) {
        action->move = sudoku_move_for(&hint->step);
        view->cursor = action->move.args[0] / (step_places(&hint->step) ? 1 : 10);
        view->lit_digit = hint->step.digit;
    }
}

void sudoku_apply_analysis(const void *state, void *own_view, int question, const void *answer,
                           struct action *action)
{
    (void)question;
    struct sudoku_view *view = own_view;
    view->hint = *(const struct hint *)answer;
    view->page = 0;
    action->helped = view->hint.stage != HINT_NONE;

    /* Presses made meanwhile count, but nobody goes back over a mistake without seeing it. */
    int presses = view->hint.stage == HINT_WHERE ? view->presses - 1 : 0;
    for (; presses > 0 && view->hint.stage != HINT_NONE; presses--)
        hint_advance(state, view, action);
    view->presses = max_int(presses, 0);
    if (presses > 0)
        action->question = QUESTION_HINT;
}
