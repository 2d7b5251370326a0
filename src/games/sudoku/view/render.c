/* From the state to the picture of the board. */
#include "games/sudoku/view/view.h"

void sudoku_layout(const void *state, const void *own_view, struct layout *layout)
{
    const struct sudoku_state *game = state;
    const struct sudoku_view *view = own_view;
    bool marks = game->marking || view->pencil || hint_needs_candidates(game, &view->hint);
    sudoku_board_offer(layout, marks && !game->solved && !game->resigned);
}

static struct square square_at(const struct sudoku_state *game, int cell, enum mistakes shown)
{
    struct square square = {.digit = game->grid.cells[cell], .marks = game->notes[cell].marks};
    if (game->deal.givens.cells[cell] != 0)
        square.kind = SQUARE_GIVEN;
    if (game->resigned && square.digit != game->solution.cells[cell])
        return (struct square){.digit = game->solution.cells[cell], .kind = SQUARE_REVEALED};
    if (square.digit == 0 || game->resigned)
        return square;
    if (shown == MISTAKES_CONFLICTS)
        square.wrong = !bits_have(sudoku_allowed(&game->grid, cell), square.digit);
    else if (shown == MISTAKES_SOLUTION)
        square.wrong = sudoku_is_mistaken(game, cell);
    return square;
}

void sudoku_render(const void *state, const void *own_view, const struct scene *scene)
{
    const struct sudoku_state *game = state;
    const struct sudoku_view *view = own_view;
    const struct viewer *viewer = scene->viewer;
    struct sudoku_board board = {.cursor = -1};

    enum mistakes shown = sudoku_mistakes_on_show(game, view, viewer);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        board.squares[cell] = square_at(game, cell, shown);

    if (!game->solved && !game->resigned && viewer->seat != SEAT_NONE) {
        board.cursor = view->cursor;
        board.lit_digit = choice_flag(viewer->preferences, "highlight") ? view->lit_digit : 0;
        hint_paint(game, &view->hint, &board);
    }
    sudoku_paint_wave(game, scene, &board);
    sudoku_board_draw(scene->canvas, scene->layout, &board);
    sudoku_draw_panel(game, view, board.lit_digit, scene);
}

void sudoku_picture(struct canvas *canvas, int x, int y)
{
    canvas_paragraph(canvas, (struct rect){x + 1, y, 13, PICTURE_HEIGHT}, STYLE_FAINT,
                     "┏━━━┯━━━┯━━━┓\n┃   │   │   ┃\n┠───┼───┼───┨\n┃   │   │   ┃\n┗━━━┷━━━┷━━━┛");
    canvas_put(canvas, x + 3, y + 1, '5', STYLE_BOLD);
    canvas_put(canvas, x + 7, y + 1, '3', STYLE_BOLD);
    canvas_text(canvas, x + 10, y + 1, STYLE_MUTED, "¹ ⁴");
    canvas_put(canvas, x + 3, y + 3, '6', STYLE_BOLD);
    canvas_put(canvas, x + 11, y + 3, '2', STYLE(INK_ACCENT, 0));
}
