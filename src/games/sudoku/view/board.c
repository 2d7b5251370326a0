#include "games/sudoku/view/board.h"

#include <uchar.h>

#include "ui/grid.h"

/* Largest first. Down to SHAPE_WIDE, a cell has room for all its marks. */
enum shape_id {
    SHAPE_HUGE,
    SHAPE_ROOMY,
    SHAPE_TALL,
    SHAPE_SQUARE,
    SHAPE_WIDE,
    SHAPE_RULED,
    SHAPE_TIGHT
};

/* Across or down. */
struct pitch {
    int cell;
    int rule;   /* 1 if there is a line between the cells of a box */
    int margin; /* inside a box */
};

static const struct shape {
    struct pitch x, y;
} shapes[] = {
    [SHAPE_HUGE] = {{11, 1, 0}, {5, 1, 0}}, [SHAPE_ROOMY] = {{7, 1, 0}, {3, 1, 0}},
    [SHAPE_TALL] = {{5, 1, 0}, {3, 1, 0}},  [SHAPE_SQUARE] = {{5, 1, 0}, {2, 1, 0}},
    [SHAPE_WIDE] = {{5, 1, 1}, {2, 0, 0}},  [SHAPE_RULED] = {{3, 1, 0}, {1, 1, 0}},
    [SHAPE_TIGHT] = {{3, 0, 0}, {1, 0, 0}},
};

#define INK_OUTLINE INK_MAGENTA

struct painter {
    struct canvas *canvas;
    const struct sudoku_board *board;
    enum shape_id shape;
    struct rect area;
};

static int box_span(struct pitch pitch)
{
    return 3 * pitch.cell + 2 * pitch.rule + 2 * pitch.margin + 1;
}

static int cell_offset(struct pitch pitch, int index)
{
    return index / 3 * box_span(pitch) + 1 + pitch.margin + index % 3 * (pitch.cell + pitch.rule);
}

static void offer(struct layout *layout, enum shape_id shape, enum layout_rule rule)
{
    layout_offer(layout, (int)shape, 3 * box_span(shapes[shape].x) + 1,
                 3 * box_span(shapes[shape].y) + 1, rule);
}

void sudoku_board_offer(struct layout *layout, bool with_marks)
{
    offer(layout, SHAPE_HUGE, LAYOUT_WITH_PANEL);
    offer(layout, SHAPE_ROOMY, LAYOUT_FULL_HEIGHT);
    offer(layout, SHAPE_TALL, LAYOUT_FULL_HEIGHT);
    if (with_marks) { /* on two rows, a digit cannot stand in the middle */
        offer(layout, SHAPE_SQUARE, LAYOUT_WITH_PANEL);
        offer(layout, SHAPE_WIDE, LAYOUT_FULL_HEIGHT);
    }
    offer(layout, SHAPE_RULED, LAYOUT_FULL_HEIGHT);
    offer(layout, SHAPE_TIGHT, LAYOUT_ANYHOW);
}

bool sudoku_board_holds_marks(const struct layout *layout)
{
    return layout->choice <= SHAPE_WIDE;
}

int sudoku_board_clicked(const struct input *input)
{
    int cell = input->target - TARGET_BOARD;
    return cell >= 0 && cell < SUDOKU_CELLS ? cell : -1;
}

int sudoku_board_step(int cursor, int command)
{
    return grid_step(cursor, SUDOKU_SIDE, SUDOKU_SIDE, command);
}

static struct rect cell_area(const struct painter *painter, int cell)
{
    const struct shape *shape = &shapes[painter->shape];
    return (struct rect){painter->area.x + cell_offset(shape->x, sudoku_column(cell)),
                         painter->area.y + cell_offset(shape->y, sudoku_row(cell)), shape->x.cell,
                         shape->y.cell};
}

enum line { LINE_FIRST, LINE_NONE, LINE_THIN, LINE_THICK, LINE_LAST };

static enum line line_at(struct pitch pitch, int offset)
{
    int span = box_span(pitch);
    if (offset % span == 0)
        return offset == 0 ? LINE_FIRST : offset == 3 * span ? LINE_LAST : LINE_THICK;
    offset %= span;
    bool between = offset + 1 == cell_offset(pitch, 1) || offset + 1 == cell_offset(pitch, 2);
    return pitch.rule != 0 && between ? LINE_THIN : LINE_NONE;
}

/* Draws those of the board's lines that pass through the area. */
static void draw_lines(const struct painter *painter, struct rect area, struct style style)
{
    static const char32_t *const ruled[] = {U"┏━┯┳┓", U"┃ │┃┃", U"┠─┼╂┨", U"┣━┿╋┫", U"┗━┷┻┛"};
    static const char32_t *const dotted[] = {U"┏━━┳┓", U"┃ ┊┃┃", U"┃ ┊┃┃", U"┣━━╋┫", U"┗━━┻┛"};
    const struct shape *shape = &shapes[painter->shape];
    for (int y = area.y; y < area.y + area.height; y++) {
        enum line row = line_at(shape->y, y - painter->area.y);
        const char32_t *pieces = (shape->y.rule != 0 ? ruled : dotted)[row];
        for (int x = area.x; x < area.x + area.width; x++) {
            uint32_t piece = pieces[line_at(shape->x, x - painter->area.x)];
            if (piece != ' ')
                canvas_put(painter->canvas, x, y, piece, style);
        }
    }
}

static void draw_numbers(const struct painter *painter)
{
    /* Outside the board if there is room, and otherwise on its edge. */
    struct rect board = painter->area;
    int top = board.y >= 2 ? board.y - 1 : board.y, left = board.x >= 2 ? board.x - 2 : board.x;
    for (int i = 0; i < SUDOKU_SIDE; i++) {
        struct rect area = cell_area(painter, i * (SUDOKU_SIDE + 1));
        uint32_t number = (uint32_t)('1' + i);
        canvas_put(painter->canvas, area.x + area.width / 2, top, number, STYLE_MUTED);
        canvas_put(painter->canvas, left, area.y + (area.height - 1) / 2, number, STYLE_MUTED);
    }
}

struct pen {
    struct canvas *canvas;
    struct rect area;
    bool under_cursor; /* and in colour, so on the accent */
    int ruled_row;     /* underlined, to tell it from the cell below; or -1 */
};

static void write_at(const struct pen *pen, int x, int y, uint32_t glyph, struct style style)
{
    if (pen->under_cursor && style.paper == INK_DEFAULT)
        style = (struct style){INK_BLACK, INK_ACCENT, style.attributes};
    else if (y == pen->ruled_row && style.paper == INK_DEFAULT)
        style.attributes |= ATTR_UNDERLINE;
    canvas_put(pen->canvas, pen->area.x + x, pen->area.y + y, glyph, style);
}

static struct style on_paper(const struct pen *pen, enum ink paper)
{
    return pen->canvas->color ? STYLE_ON(INK_BLACK, paper) : STYLE(INK_DEFAULT, ATTR_REVERSE);
}

static void draw_large_digit(const struct pen *pen, const struct square *square, struct style style)
{
    static const char32_t *const light[] = {U"╶┐ ╶─╮╶─╮╷ ╷┌─╴╭─╴╶─┐╭─╮╭─╮",
                                            U" │ ╭─╯╶─┤╰─┤└─╮├─╮  │├─┤╰─┤",
                                            U"╶┴╴└─╴╶─╯  ╵╶─╯╰─╯  ╵╰─╯╶─╯"};
    static const char32_t *const heavy[] = {U"╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓",
                                            U" ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
                                            U"╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛"};
    bool lit = (style.attributes & ATTR_UNDERLINE) != 0;
    style.attributes = 0;
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            write_at(pen, pen->area.width / 2 - 1 + x, y + 1,
                     (square->kind == SQUARE_GIVEN ? heavy : light)[y][3 * (square->digit - 1) + x],
                     style);
    if (lit)
        write_at(pen, pen->area.width / 2, 4, U'•', style);
}

static void draw_digit(const struct painter *painter, const struct pen *pen,
                       const struct square *square)
{
    struct style style = square->kind == SQUARE_GIVEN   ? STYLE_BOLD
                         : square->kind == SQUARE_ENTRY ? STYLE(INK_ACCENT, 0)
                                                        : STYLE(INK_GREEN, ATTR_UNDERLINE);
    if (square->digit == painter->board->lit_digit) {
        style.ink = INK_YELLOW;
        style.attributes |= ATTR_UNDERLINE;
    }
    if (square->wrong)
        style.ink = INK_RED;

    int x = pen->area.width / 2, y = (pen->area.height - 1) / 2;
    bool unicode = pen->canvas->glyphs == GLYPHS_UNICODE;
    if (painter->shape == SHAPE_HUGE && unicode) {
        draw_large_digit(pen, square, style);
        return;
    }
    write_at(pen, x, y, (uint32_t)('0' + square->digit), style);
    if (!unicode && painter->shape <= SHAPE_WIDE) { /* marks are full-size digits there too */
        style.attributes &= ATTR_BOLD;
        write_at(pen, x - 1, y, '(', style);
        write_at(pen, x + 1, y, ')', style);
    }
}

static void draw_mark(const struct painter *painter, const struct pen *pen,
                      const struct square *square, int digit, int x, int y)
{
    uint32_t full = (uint32_t)('0' + digit), small = U" ¹²³⁴⁵⁶⁷⁸⁹"[digit];
    if (painter->shape == SHAPE_HUGE)
        small = full;
    if (bits_have(square->removed, digit))
        write_at(pen, x, y, full, pen->canvas->color ? on_paper(pen, INK_RED) : STYLE_BOLD);
    else if (bits_have(square->pattern, digit))
        write_at(pen, x, y, full, on_paper(pen, INK_GREEN));
    else if (bits_have(square->denied, digit))
        write_at(pen, x, y, small, on_paper(pen, INK_BLUE));
    else if (digit == painter->board->lit_digit)
        write_at(pen, x, y, small, on_paper(pen, INK_YELLOW));
    else
        write_at(pen, x, y, small, square->outlined ? STYLE(INK_OUTLINE, ATTR_BOLD) : STYLE_MUTED);
}

/* Each mark has its own place: five and four on two rows, or three by three. */
static void draw_marks(const struct painter *painter, const struct pen *pen,
                       const struct square *square)
{
    struct rect area = pen->area;
    unsigned marks = square->marks | square->pattern | square->denied | square->removed;
    while (marks != 0) {
        int digit = bits_take(&marks), index = digit - 1;
        bool wide = area.height == 2;
        int x = wide ? index % 5 : area.width / 2 + (index % 3 - 1) * (area.width > 7 ? 3 : 2);
        int y = wide ? index / 5 : area.height / 2 + index / 3 - 1;
        draw_mark(painter, pen, square, digit, x, y);
        if (bits_have(square->removed, digit))
            write_at(pen,
                     wide                 ? 4
                     : x + 1 < area.width ? x + 1
                                          : x - 1,
                     wide ? 1 : y, U'×', STYLE_WARNING);
    }
}

/* A cell of three columns shows what a hint picks out, or else as much as it can. */
static void draw_few_marks(const struct painter *painter, const struct pen *pen,
                           const struct square *square)
{
    unsigned picked = square->pattern | square->denied | square->removed;
    unsigned marks = picked != 0 ? picked : square->marks;
    bool as_digits = pen->canvas->glyphs != GLYPHS_UNICODE;
    if (picked == 0 && (bits_count(marks) > 3 || (as_digits && marks != 0))) {
        bool lit = bits_have(marks, painter->board->lit_digit);
        write_at(pen, 1, 0, U'…', lit ? on_paper(pen, INK_YELLOW) : STYLE_MUTED);
        return;
    }
    if (bits_count(marks) > 3 && square->removed != 0)
        marks = square->removed;
    int x = bits_single(marks) ? 1 : 0;
    for (; marks != 0 && x < 3; x++)
        draw_mark(painter, pen, square, bits_take(&marks), x, 0);
    if (square->removed != 0 && x < 3)
        write_at(pen, x, 0, U'×', STYLE_WARNING);
    if (x == 0 && square->outlined)
        write_at(pen, 1, 0, U'·', STYLE(INK_OUTLINE, ATTR_BOLD));
    else if (x == 0 && painter->shape == SHAPE_TIGHT)
        write_at(pen, 1, 0, U'·', STYLE_FAINT);
}

/* Without colour, brackets move for fewer bytes than reverse video, and hide no highlight. */
static void draw_brackets(const struct painter *painter, const struct square *square,
                          struct rect area)
{
    bool crowded = square->digit == 0 && square->marks != 0 && painter->shape == SHAPE_RULED;
    if (crowded || area.width == 5)
        area = rect_inset(area, -1, 0);
    canvas_fill(painter->canvas, (struct rect){area.x, area.y, 1, area.height}, '[', STYLE_PLAIN);
    if (!square->wrong || area.width > 3)
        canvas_fill(painter->canvas, (struct rect){area.x + area.width - 1, area.y, 1, area.height},
                    ']', STYLE_PLAIN);
}

static void draw_square(const struct painter *painter, int cell)
{
    const struct square *square = &painter->board->squares[cell];
    struct rect area = cell_area(painter, cell);
    const struct pen pen = {
        .canvas = painter->canvas,
        .area = area,
        .under_cursor = cell == painter->board->cursor && painter->canvas->color,
        .ruled_row = painter->shape == SHAPE_WIDE && sudoku_row(cell) % 3 != 2 ? 1 : -1,
    };
    struct style floor = square->outlined ? STYLE(INK_OUTLINE, 0) : STYLE_FAINT;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width && (pen.under_cursor || y == pen.ruled_row); x++)
            write_at(&pen, x, y, ' ', floor);

    if (square->digit != 0)
        draw_digit(painter, &pen, square);
    else if (painter->shape <= SHAPE_WIDE)
        draw_marks(painter, &pen, square);
    else
        draw_few_marks(painter, &pen, square);
    if (square->wrong && square->digit != 0)
        write_at(&pen, min_int(area.width / 2 + 2, area.width - 1) + (painter->shape == SHAPE_HUGE),
                 (area.height - 1) / 2, '!',
                 pen.under_cursor ? on_paper(&pen, INK_RED) : STYLE_WARNING);
    /* The lines to the right and below count as the cell, so that no click is lost. */
    struct rect target = {area.x - shapes[painter->shape].x.margin, area.y, area.width + 2,
                          area.height + 1};
    canvas_target(painter->canvas, target, TARGET_BOARD + cell, target.width, target.height);
}

void sudoku_board_draw(struct canvas *canvas, const struct layout *layout,
                       const struct sudoku_board *board)
{
    const struct painter painter = {canvas, board, (enum shape_id)layout->choice, layout->board};
    const struct shape *shape = &shapes[painter.shape];
    draw_lines(&painter, painter.area, STYLE_FAINT);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (board->squares[cell].outlined)
            draw_lines(&painter,
                       rect_inset(cell_area(&painter, cell), -1 - shape->x.margin, -shape->y.rule),
                       STYLE(INK_OUTLINE, ATTR_BOLD));
    if (board->numbered)
        draw_numbers(&painter);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        draw_square(&painter, cell);
    if (board->cursor >= 0)
        canvas_focus(canvas, cell_area(&painter, board->cursor));
    if (board->cursor >= 0 && !canvas->color)
        draw_brackets(&painter, &board->squares[board->cursor], cell_area(&painter, board->cursor));
}
