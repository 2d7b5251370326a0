#include "games/sudoku/view/view.h"

const struct binding sudoku_keys[] = {
    {CMD_DIGIT, "1-9", N_("place"), N_("place a digit; in notes, write or strike out its mark"),
     NULL},
    {CMD_CLEAR, "0 Backspace Delete", N_("clear"), N_("clear the cell; so does a right click"),
     "clear"},
    {CMD_PENCIL, "m", N_("notes"), N_("switch between digits and pencil marks"), "marks"},
    {CMD_FILL, "f", N_("fill"), N_("fill in all pencil marks"), "fill"},
    {CMD_WIPE, "x", N_("wipe"), N_("wipe out all pencil marks"), "wipe"},
    {CMD_HINT, "i", N_("hint"), N_("hint: where to look, then why, then the step"), "hint"},
    {CMD_MORE, "Tab", N_("more"), N_("the rest of a long hint"), NULL},
    {CMD_MISTAKES, "e", N_("errors"), N_("show errors as conflicts, against the solution, or not"),
     "errors"},
    {0},
};

enum mistakes sudoku_mistakes_shown(const struct sudoku_view *view, const struct viewer *viewer)
{
    enum mistakes shown = view->mistakes;
    if (!view->mistakes_chosen)
        shown = (enum mistakes)choice_index(viewer->preferences, "mistakes");
    return shown == MISTAKES_SOLUTION && !viewer->helps ? MISTAKES_CONFLICTS : shown;
}

enum mistakes sudoku_mistakes_on_show(const struct sudoku_state *game,
                                      const struct sudoku_view *view, const struct viewer *viewer)
{
    enum mistakes shown = sudoku_mistakes_shown(view, viewer);
    return shown == MISTAKES_SOLUTION && !game->checked && !view->mistakes_chosen
               ? MISTAKES_CONFLICTS
               : shown;
}

static void turn_mistakes(struct sudoku_view *view, const struct viewer *viewer,
                          struct action *action)
{
    static const char *const notes[] = {
        [MISTAKES_CONFLICTS] = N_("Conflicts are shown."),
        [MISTAKES_SOLUTION] = N_("Wrong digits are shown."),
        [MISTAKES_OFF] = N_("No mistakes are shown."),
    };
    /* Backwards, so that hiding them does not lead through the help that costs a rank. */
    enum mistakes next = (sudoku_mistakes_shown(view, viewer) + MISTAKE_MODES - 1) % MISTAKE_MODES;
    view->mistakes = next == MISTAKES_SOLUTION && !viewer->helps ? MISTAKES_CONFLICTS : next;
    view->mistakes_chosen = true;
    view->note = _(notes[view->mistakes]);
    action->helped = view->mistakes == MISTAKES_SOLUTION;
}

static void move_cursor(const struct sudoku_state *game, struct sudoku_view *view, int cell)
{
    view->cursor = cell;
    if (game->grid.cells[cell] != 0)
        view->lit_digit = game->grid.cells[cell];
}

static bool refuse_given(const struct sudoku_state *game, struct sudoku_view *view)
{
    bool given = game->deal.givens.cells[view->cursor] != 0;
    if (given)
        view->note = _("That digit is given.");
    return given;
}

static void clear_cell(const struct sudoku_state *game, struct sudoku_view *view,
                       struct action *action)
{
    if (!refuse_given(game, view))
        action->move = (struct move){.verb = SUDOKU_CLEAR, .count = 1, .args = {view->cursor}};
}

static void type_digit(const struct sudoku_state *game, struct sudoku_view *view, int digit,
                       bool checking, struct action *action)
{
    view->lit_digit = digit;
    if (refuse_given(game, view))
        return;
    if (view->pencil && game->grid.cells[view->cursor] != 0) {
        view->note = _("That cell is not blank.");
        return;
    }
    bool checked = checking && !view->pencil;
    action->move = (struct move){.verb = view->pencil ? SUDOKU_MARK : SUDOKU_PLACE,
                                 .count = checked ? 3 : 2,
                                 .args = {view->cursor, digit, checked}};
}

static bool run_command(const struct sudoku_state *game, struct sudoku_view *view,
                        const struct viewer *viewer, const struct input *input,
                        struct action *action)
{
    switch (input->command) {
    case CMD_DIGIT:
        type_digit(game, view, (int)input->key - '0',
                   sudoku_mistakes_shown(view, viewer) == MISTAKES_SOLUTION, action);
        return true;
    case CMD_CLEAR:
        clear_cell(game, view, action);
        return true;
    case CMD_PENCIL:
        view->pencil = !view->pencil;
        return true;
    case CMD_FILL:
        action->move.verb = SUDOKU_FILL;
        return true;
    case CMD_WIPE:
        action->move.verb = SUDOKU_WIPE;
        view->pencil = false;
        return true;
    case CMD_MISTAKES:
        turn_mistakes(view, viewer, action);
        return true;
    case CMD_HINT:
        if (viewer->helps)
            hint_advance(game, view, action);
        return viewer->helps;
    case CMD_MORE:
        view->page++;
        return true;
    case CMD_ESCAPE:
        if (view->hint.stage == HINT_NONE)
            return false;
        view->hint.stage = HINT_NONE;
        return true;
    default:
        return false;
    }
}

bool sudoku_input(const void *state, void *own_view, const struct viewer *viewer,
                  const struct input *input, struct action *action)
{
    const struct sudoku_state *game = state;
    struct sudoku_view *view = own_view;
    if (game->solved || game->resigned || viewer->seat == SEAT_NONE)
        return false;
    view->note = NULL;
    if (input->command != CMD_HINT)
        view->presses = 0;
    view->hint.stage = hint_stage_now(game, &view->hint);

    int clicked = sudoku_board_clicked(input);
    if (clicked >= 0) {
        move_cursor(game, view, clicked);
        if (input->kind == INPUT_RIGHT_CLICK)
            clear_cell(game, view, action);
        return true;
    }
    if (command_direction(input->command) >= 0) {
        move_cursor(game, view, sudoku_board_step(view->cursor, input->command));
        return true;
    }
    return run_command(game, view, viewer, input, action);
}
