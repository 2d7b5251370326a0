#include <uchar.h>

#include "games/sudoku/sudoku.h"

enum { CMD_DIGIT = CMD_OWN, CMD_CLEAR };
enum { TARGET_BOARD = 1 };

const struct binding sudoku_keys[] = {
    {CMD_DIGIT, "1-9", "place", "place a digit", NULL},
    {CMD_CLEAR, "0 Backspace Delete", "clear", "clear the cell; so does a right click", "clear"},
    {0},
};

bool sudoku_input(const void *state, void *view, const struct viewer *viewer,
                  const struct input *input, struct action *action)
{
    (void)state, (void)viewer;
    int *cursor = &((struct sudoku_view *)view)->cursor;
    bool clicked = input->target == TARGET_BOARD;
    if (clicked)
        *cursor = input->row * 9 + input->column;
    *cursor = clamp_int(sudoku_row(*cursor) + command_dy(input->command), 0, 8) * 9 +
              clamp_int(sudoku_column(*cursor) + command_dx(input->command), 0, 8);
    int digit = input->command == CMD_DIGIT ? (int)input->key - '0' : 0;
    if (digit != 0 || input->command == CMD_CLEAR || (clicked && input->kind == INPUT_RIGHT_CLICK))
        action->move = (struct move){.verb = SUDOKU_PLACE, .count = 2, .args = {*cursor, digit}};
    return clicked || action->move.verb != '\0' || command_direction(input->command) >= 0;
}

void sudoku_layout(const void *state, const void *view, struct layout *layout)
{
    (void)state, (void)view;
    layout_offer(layout, 0, 37, 19, LAYOUT_ANYHOW);
}

static void draw_lines(struct canvas *canvas, struct rect board)
{
    /* By row and then by column: first edge, inside a cell, thin line, thick line, last edge. */
    static const char32_t *const pieces[] = {U"┏━┯┳┓", U"┃ │┃┃", U"┠─┼╂┨", U"┣━┿╋┫", U"┗━┷┻┛"};
    for (int y = 0; y < board.height; y++) {
        int row = y == 0 ? 0 : y == 18 ? 4 : y % 6 == 0 ? 3 : y % 2 == 0 ? 2 : 1;
        for (int x = 0; x < board.width; x++) {
            int column = x == 0 ? 0 : x == 36 ? 4 : x % 12 == 0 ? 3 : x % 4 == 0 ? 2 : 1;
            canvas_put(canvas, board.x + x, board.y + y, pieces[row][column], STYLE_FAINT);
        }
    }
}

void sudoku_render(const void *state, void *view, const struct scene *scene)
{
    const struct sudoku_state *game = state;
    const struct sudoku *grid = game->resigned ? &game->solution : &game->grid;
    struct rect board = scene->layout->board;
    draw_lines(scene->canvas, board);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        bool clash = sudoku_clash(grid, cell) >= 0;
        struct style style = game->givens.cells[cell] != 0 ? STYLE_BOLD : STYLE(INK_ACCENT, 0);
        if (clash)
            style.ink = INK_RED;
        if (cell == ((const struct sudoku_view *)view)->cursor)
            style.attributes |= ATTR_REVERSE;
        canvas_printf(scene->canvas, board.x + 1 + 4 * sudoku_column(cell),
                      board.y + 1 + 2 * sudoku_row(cell), style, " %c%c",
                      " 123456789"[grid->cells[cell]], clash ? '!' : ' ');
    }
    canvas_target(scene->canvas, (struct rect){board.x + 1, board.y + 1, 36, 18}, TARGET_BOARD, 4,
                  2);
    if (!game->solved && !game->resigned)
        keybar_add(scene->keybar, CMD_DIGIT, NULL);
}

void sudoku_picture(struct canvas *canvas, int x, int y)
{
    canvas_paragraph(canvas, (struct rect){x + 1, y, 13, PICTURE_HEIGHT}, STYLE_FAINT,
                     "┏━━━┯━━━┯━━━┓\n┃   │   │   ┃\n┠───┼───┼───┨\n┃   │   │   ┃\n┗━━━┷━━━┷━━━┛");
    canvas_put(canvas, x + 3, y + 1, '5', STYLE_BOLD);
    canvas_put(canvas, x + 7, y + 1, '3', STYLE_BOLD);
    canvas_put(canvas, x + 3, y + 3, '6', STYLE_BOLD);
    canvas_put(canvas, x + 11, y + 3, '2', STYLE(INK_ACCENT, 0));
}
