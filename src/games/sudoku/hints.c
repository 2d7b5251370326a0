/* A hint in three presses: where to look, why, and the step itself. A mistake comes first. */
#include <string.h>

#include "formats/explain/words.h"
#include "games/sudoku/view.h"

enum { QUESTION_HINT = 1 };

static bool has_mistake(const struct sudoku_state *game)
{
    return game->sound_moves < game->moves;
}

static void note_position(const struct sudoku_state *game, struct hint *hint)
{
    hint->grid = game->grid;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        hint->known[cell] = (uint16_t)sudoku_known(game, cell);
}

/* Whether the player has yet to make some part of the step. */
static bool is_news(const struct sudoku_state *game, const struct step *step)
{
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (step->removed[cell] != 0 && (step->removed[cell] & sudoku_known(game, cell)) != 0)
            return true;
    return step_places(step);
}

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
    return is_news(game, &hint->step) ? hint->stage : HINT_NONE;
}

static int first_mistake(const struct sudoku_state *game)
{
    int first = -1;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (sudoku_is_mistaken(game, cell) &&
            (first < 0 || game->changed_at[cell] < game->changed_at[first]))
            first = cell;
    return first;
}

static void point_out_mistake(const struct sudoku_state *game, struct hint *hint)
{
    int cell = first_mistake(game), digit = game->grid.cells[cell];
    struct phrase name = phrase_cell(cell);
    struct phrase fault = digit != 0 ? phrase_of("The %d in %s is wrong.", digit, name.text)
                                     : phrase_of("You struck out a mark that %s needs.", name.text);
    hint->stage = HINT_MISTAKE;
    hint->step.cell = cell;
    note_position(game, hint);
    text_format(hint->where, sizeof hint->where,
                "%s Mend it, or ask again to go back to just before the mistake.", fault.text);
}

static void start_from(const struct sudoku_state *game, struct position *position)
{
    position_start(position, &game->grid, game->unique);
    /* With several solutions, nothing says that the player's removals were right. */
    for (int cell = 0; game->unique && cell < SUDOKU_CELLS; cell++)
        position_remove(position, cell, ~sudoku_known(game, cell));
}

static void put_in_words(const struct sudoku_state *game, const struct position *position,
                         struct hint *hint)
{
    struct buffer text = {0};
    step_tell_where(&hint->step, &text);
    text_copy(hint->where, sizeof hint->where, text.text);
    text.length = 0;
    if (hint->step.technique == TRIAL && !game->unique)
        buffer_printf(&text, "This puzzle has several solutions. In one of them, %s is %d.",
                      phrase_cell(hint->step.cell).text, hint->step.digit);
    else
        step_tell_why(&hint->step, position, &text);
    text_copy(hint->why, sizeof hint->why, text.text);
    buffer_free(&text);
}

void *sudoku_analyse(const void *state, int question, const struct budget *budget)
{
    (void)question;
    const struct sudoku_state *game = state;
    struct hint *hint = xcalloc(1, sizeof *hint);
    if (game->solved)
        return hint;
    if (has_mistake(game)) {
        point_out_mistake(game, hint);
        return hint;
    }
    struct position position;
    for (start_from(game, &position);; step_apply(&hint->step, &position)) {
        if (budget_spent(budget) || !sudoku_next_step(&position, RATING_MAX, &hint->step))
            sudoku_trial_step(&position, &game->solution, &hint->step);
        if (is_news(game, &hint->step))
            break;
    }
    hint->stage = HINT_WHERE;
    memcpy(hint->candidates, position.candidates, sizeof hint->candidates);
    note_position(game, hint);
    put_in_words(game, &position, hint);
    return hint;
}

static struct move move_for(const struct step *step)
{
    if (step_places(step))
        return (struct move){.verb = SUDOKU_PLACE, .count = 2, .args = {step->cell, step->digit}};
    struct move move = {.verb = SUDOKU_REFUTE};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        for (unsigned digits = step->removed[cell]; digits != 0 && move.count < MOVE_ARGS_MAX;)
            move.args[move.count++] = 10 * cell + bits_take(&digits);
    return move;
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
        action->move = move_for(&hint->step);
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

/* A racer fills in the cell that a person would see next. */
bool sudoku_think(const void *state, int seat, void **memory, const struct budget *budget,
                  struct move *move)
{
    (void)memory, (void)budget;
    const struct sudoku_state *game = state;
    struct step step;
    if (has_mistake(game)) {
        int cell = first_mistake(game);
        step_place(&step, cell, game->solution.cells[cell]);
    } else {
        struct position position;
        start_from(game, &position);
        if (!sudoku_next_step(&position, level_bands[LEVEL_MEDIUM].high, &step))
            sudoku_trial_step(&position, &game->solution, &step);
    }
    *move = move_for(&step);
    move->seat = seat;
    return true;
}
