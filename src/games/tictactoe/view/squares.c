#include "games/tictactoe/view/squares.h"

#include <stdlib.h>
#include <string.h>

enum { PIXEL_ROWS_MIN = 4 };

/* Largest first. All lines of one drawing are equally long. */
static const struct drawing {
    int width, height;
    const char *marks[2];
} drawings[] = {
    {14,
     8,
     {"\\\\\\\\      ////\n \\\\\\\\    //// \n  \\\\\\\\  ////  \n   \\\\\\\\////   \n"
      "   ////\\\\\\\\   \n  ////  \\\\\\\\  \n ////    \\\\\\\\ \n////      \\\\\\\\",
      "   .------.   \n .' .----. '. \n/  /      \\  \\\n| |        | |\n"
      "| |        | |\n\\  \\      /  /\n '. '----' .' \n   '------'   "}},
    {8,
     4,
     {" \\\\  // \n  \\\\//  \n  //\\\\  \n //  \\\\ ", " .----. \n||    ||\n||    ||\n '----' "}},
    {5, 3, {" ╲ ╱ \n  ╳  \n ╱ ╲ ", "╭───╮\n│   │\n╰───╯"}},
    {1, 1, {"X", "O"}},
};

static int cell_width(int scale)
{
    return scale <= 1 ? 3 : scale == 3 ? 7 : 2 * scale + 2;
}

/* Tight squares overlap by a column, which only a cursor's brackets use. */
static int pitch_x(int scale)
{
    return cell_width(scale) + (scale > 0) - (scale == SCALE_TIGHT);
}

static int pitch_y(int scale)
{
    return scale > 0 ? scale + 1 : 1;
}

struct rect squares_cell(const struct squares *squares, int index)
{
    return (struct rect){squares->x + index % squares->columns * pitch_x(squares->scale),
                         squares->y + index / squares->columns * pitch_y(squares->scale),
                         cell_width(squares->scale), max_int(squares->scale, 1)};
}

struct rect squares_area(const struct squares *squares)
{
    struct rect last = squares_cell(squares, squares->columns * squares->rows - 1);
    return (struct rect){squares->x, squares->y, last.x + last.width - squares->x,
                         last.y + last.height - squares->y};
}

void squares_begin(const struct squares *squares, struct canvas *canvas, enum rules_weight weight,
                   int target)
{
    struct rect area = squares_area(squares);
    int across = pitch_x(squares->scale), down = pitch_y(squares->scale);
    bool heavy = weight == RULES_HEAVY && canvas->glyphs == GLYPHS_UNICODE;
    for (int y = 0; y < area.height && squares->scale > 0 && weight != RULES_NONE; y++) {
        for (int x = 0; x < area.width; x++) {
            int rules = (x % across == across - 1) + 2 * (y % down == down - 1);
            if (rules != 0)
                canvas_put(canvas, area.x + x, area.y + y, (heavy ? U" ┃━╋" : U" │─┼")[rules],
                           STYLE_FAINT);
        }
    }
    area.width -= squares->scale == SCALE_TIGHT;
    canvas_target(canvas, area, target, across, down);
}

struct style mark_style(enum ttt_mark mark)
{
    return STYLE(mark == TTT_X ? INK_BLUE : INK_YELLOW, ATTR_BOLD);
}

char mark_letter(enum ttt_mark mark)
{
    return mark == TTT_X ? 'X' : 'O';
}

/* In a square of size by size pixels. Distances from its centre are doubled, to keep them whole. */
static bool has_pixel(enum ttt_mark mark, int size, int x, int y)
{
    int dx = abs(2 * x + 1 - size), dy = abs(2 * y + 1 - size);
    int stroke = size < 16 ? 3 : 5;
    if (mark == TTT_X)
        return size <= 10 ? dx <= dy && dy - dx < stroke : abs(dx - dy) < stroke;
    int hole = size - stroke;
    return dx * dx + dy * dy <= size * size && dx * dx + dy * dy >= hole * hole;
}

static void draw_in_pixels(struct canvas *canvas, struct rect area, enum ttt_mark mark,
                           struct style style)
{
    int size = min_int(area.width / 2, area.height) * 2;
    area = rect_centered(area, size, size / 2);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < size; x++) {
            int halves = has_pixel(mark, size, x, 2 * y) + 2 * has_pixel(mark, size, x, 2 * y + 1);
            canvas_put(canvas, area.x + x, area.y + y, U" ▀▄█"[halves], style);
        }
    }
}

void mark_draw(struct canvas *canvas, struct rect area, enum ttt_mark mark, struct style style)
{
    if (canvas->glyphs == GLYPHS_UNICODE && area.height >= PIXEL_ROWS_MIN) {
        draw_in_pixels(canvas, area, mark, style);
        return;
    }
    const struct drawing *drawing = drawings;
    while (drawing->height > 1 && (drawing->width > area.width || drawing->height > area.height))
        drawing++;
    /* The stand-ins for rounded corners would make a box that passes for the cursor. */
    bool boxy = mark == TTT_O && drawing->height == 3 && canvas->glyphs != GLYPHS_UNICODE;
    canvas_paragraph(canvas, rect_centered(area, drawing->width, drawing->height), style,
                     boxy ? " .-. \n(   )\n '-' " : drawing->marks[mark]);
}

static void draw_brackets(struct canvas *canvas, struct rect cell, const char *pair,
                          struct style style)
{
    int y = cell.y + (cell.height - 1) / 2;
    canvas_put(canvas, cell.x, y, (uint32_t)pair[0], style);
    canvas_put(canvas, cell.x + cell.width - 1, y, (uint32_t)pair[1], style);
}

/* On a shaded board it is one run of one colour, which moves for the fewest bytes. */
static void draw_cursor(struct canvas *canvas, struct rect cell, const struct square_look *look)
{
    bool is_free = look->mark == TTT_NOBODY;
    canvas_focus(canvas, cell);
    if (canvas->shades && (is_free || cell.height > 4)) {
        const char *label = !is_free               ? "─"
                            : *look->label != '\0' ? look->label
                            : look->hinted         ? "*"
                                                   : "+";
        canvas_label(canvas, rect_row(cell, is_free ? (cell.height - 1) / 2 : cell.height - 1),
                     ALIGN_CENTER, STYLE_ON(INK_INVERSE, look->hinted ? INK_GREEN : INK_ACCENT),
                     phrase_of("[%s]", label).text);
        return;
    }
    if (cell.height == 1) {
        draw_brackets(canvas, cell, "[]", STYLE_ACCENT);
        return;
    }
    int inset = cell.height > 4 ? 1 : 0;
    int left = cell.x + inset, right = cell.x + cell.width - 2 - inset;
    canvas_text(canvas, left, cell.y, STYLE_ACCENT, "╭─");
    canvas_text(canvas, right, cell.y, STYLE_ACCENT, "─╮");
    canvas_text(canvas, left, cell.y + cell.height - 1, STYLE_ACCENT, "╰─");
    canvas_text(canvas, right, cell.y + cell.height - 1, STYLE_ACCENT, "─╯");
}

static void draw_free(struct canvas *canvas, struct rect cell, const struct square_look *look)
{
    struct rect row = rect_row(cell, (cell.height - 1) / 2);
    if (!look->hinted) {
        canvas_label(canvas, row, ALIGN_CENTER, look->label_style, look->label);
        return;
    }
    struct style style = STYLE(INK_GREEN, ATTR_REVERSE | ATTR_BOLD);
    canvas_fill(canvas, rect_centered(row, 3, 1), ' ', style);
    canvas_label(canvas, row, ALIGN_CENTER, style, strlen(look->label) == 1 ? look->label : "*");
}

void square_draw(struct canvas *canvas, struct rect cell, const struct square_look *look)
{
    if (look->mark == TTT_NOBODY) {
        draw_free(canvas, cell, look);
    } else {
        struct style style = look->faded ? STYLE_MUTED : mark_style(look->mark);
        if (look->in_row) {
            style.attributes |= ATTR_REVERSE;
            canvas_fill(canvas, cell, ' ', style);
        }
        if (look->last && cell.height == 1)
            draw_brackets(canvas, cell, "()", style);
        else if (look->last)
            canvas_put(canvas, cell.x + cell.width - 1 - (cell.height > 4),
                       cell.y + (cell.height - 1) / 2, U'‹', style);
        /* The underline still shows when the cursor's brackets take the place of these. */
        if (look->last && cell.height == 1)
            style.attributes |= ATTR_UNDERLINE;
        mark_draw(canvas, rect_inset(cell, 1, cell.height < 6 ? 0 : 1 + cell.height / 12),
                  look->mark, style);
    }
    if (look->cursor)
        draw_cursor(canvas, cell, look);
}
