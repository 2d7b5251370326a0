/* Showing a hint on the board. */
#include "games/sudoku/view/view.h"

bool hint_needs_candidates(const struct sudoku_state *game, const struct hint *hint)
{
    enum technique technique = hint->step.technique;
    return hint_stage_now(game, hint) == HINT_WHY && technique >= DIRECT_HIDDEN_PAIR &&
           technique != NAKED_SINGLE;
}

static void outline(struct sudoku_board *board, const struct step *step)
{
    struct cells cells = step->houses == 0 ? step->cells : NO_CELLS;
    for (unsigned houses = step->houses; houses != 0;)
        cells = cells_or(cells, house_cells[bits_take(&houses)]);
    if (step->claim_count > 0)
        cells = cells_of(step->claims[0].cell);
    while (cells_any(cells))
        board->squares[cells_take(&cells)].outlined = true;
}

static void pick_out_marks(const struct hint *hint, bool all_candidates, struct sudoku_board *board)
{
    const struct step *step = &hint->step;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        struct square *square = &board->squares[cell];
        unsigned candidates = hint->candidates[cell];
        if (all_candidates)
            square->marks = candidates;
        if (cells_have(step->cells, cell))
            square->pattern = candidates & step->digits;
        if (cells_have(step->helpers, cell))
            square->pattern = candidates;
        if (cells_have(step->escapes, cell))
            square->denied = candidates & step->extras & ~step->digits;
        square->removed = step->removed[cell];
    }
    for (int i = 0; i < step->claim_count; i++) {
        struct square *square = &board->squares[step->claims[i].cell];
        *(step->claims[i].holds ? &square->pattern : &square->denied) |= bit(step->claims[i].digit);
    }
    if (step_places(step))
        board->squares[step->cell].pattern |= bit(step->digit);
}

void hint_paint(const struct sudoku_state *game, const struct hint *hint,
                struct sudoku_board *board)
{
    enum hint_stage stage = hint_stage_now(game, hint);
    if (stage == HINT_NONE)
        return;
    board->numbered = true;
    if (stage == HINT_MISTAKE) {
        struct square *square = &board->squares[hint->step.cell];
        square->outlined = square->wrong = true;
        return;
    }
    outline(board, &hint->step);
    if (stage == HINT_WHERE)
        return;
    bool all_candidates = hint_needs_candidates(game, hint);
    pick_out_marks(hint, all_candidates, board);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        board->squares[cell].removed &= sudoku_known(game, cell);
    /* The digits that rule a single out elsewhere are its reason. */
    board->lit_digit =
        all_candidates || hint->step.technique == NAKED_SINGLE ? 0 : hint->step.digit;
}
