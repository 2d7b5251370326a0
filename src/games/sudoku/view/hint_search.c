/* Finding a hint and putting it in words. This runs on the second thread. */
#include <string.h>

#include "formats/explain/words.h"
#include "games/sudoku/view/view.h"

static void note_position(const struct sudoku_state *game, struct hint *hint)
{
    hint->grid = game->grid;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        hint->known[cell] = (uint16_t)sudoku_known(game, cell);
}

/* Whether the player has yet to make some part of the step. */
bool hint_is_news(const struct sudoku_state *game, const struct step *step)
{
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (step->removed[cell] != 0 && (step->removed[cell] & sudoku_known(game, cell)) != 0)
            return true;
    return step_places(step);
}

static void point_out_mistake(const struct sudoku_state *game, struct hint *hint)
{
    int cell = sudoku_first_mistake(game), digit = game->grid.cells[cell];
    struct phrase name = phrase_cell(cell);
    struct phrase fault = digit != 0
                              ? phrase_of(_("The %1$d in %2$s is wrong."), digit, name.text)
                              : phrase_of(_("You struck out a mark that %s needs."), name.text);
    hint->stage = HINT_MISTAKE;
    hint->step.cell = cell;
    note_position(game, hint);
    text_format(hint->where, sizeof hint->where, "%s %s", fault.text,
                _("Mend it, or ask again to go back to just before the mistake."));
}

static void put_in_words(const struct sudoku_state *game, const struct position *position,
                         struct hint *hint)
{
    struct buffer text = {0};
    text_copy(hint->where, sizeof hint->where, step_tell_where(&hint->step).text);
    if (hint->step.technique == TRIAL && !game->unique)
        buffer_printf(&text, _("This puzzle has several solutions. In one of them, %1$s is %2$d."),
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
    if (sudoku_has_mistake(game)) {
        point_out_mistake(game, hint);
        return hint;
    }
    struct position position;
    for (sudoku_position(game, &position);; step_apply(&hint->step, &position)) {
        if (budget_spent(budget) || !sudoku_next_step(&position, RATING_MAX, &hint->step))
            sudoku_trial_step(&position, &game->solution, &hint->step);
        if (hint_is_news(game, &hint->step))
            break;
    }
    step_retell_plainly(&hint->step, &position, RETELL_FULLY);
    hint->stage = HINT_WHERE;
    memcpy(hint->candidates, position.candidates, sizeof hint->candidates);
    note_position(game, hint);
    put_in_words(game, &position, hint);
    return hint;
}
