#include "formats/sudoku/sheet.h"

/* In millimetres. A page fits inside the margins of both A4 and US Letter. */
enum { PAGE_WIDTH = 190, PAGE_HEIGHT = 252, GAP = 10, CAPTION = 8 };

/* A grid is drawn in its own units, ten to a cell, and scaled to its place. */
enum { CELL = 10, GRID = SUDOKU_SIDE * CELL };

static void write_text(const char *text, struct buffer *out)
{
    for (; *text != '\0'; text++) {
        if (*text == '<' || *text == '>' || *text == '&')
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_add_char(out, *text);
    }
}

static void write_rules(int step, const char *width, struct buffer *out)
{
    buffer_printf(out, "<path stroke=\"#000\" stroke-linecap=\"square\" stroke-width=\"%s\" d=\"",
                  width);
    for (int at = 0; at <= GRID; at += step)
        buffer_printf(out, "M0 %dH%dM%d 0V%d", at, GRID, at, GRID);
    buffer_printf(out, "\"/>\n");
}

static void write_digits(const struct sudoku_figure *figure, bool given, struct buffer *out)
{
    buffer_printf(out, "<g font-size=\"7\" text-anchor=\"middle\" %s>",
                  given ? "font-weight=\"bold\"" : "fill=\"#555\"");
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (figure->digits.cells[cell] != 0 && (figure->givens.cells[cell] != 0) == given)
            buffer_printf(out, "<text x=\"%d\" y=\"%d.5\">%d</text>",
                          sudoku_column(cell) * CELL + CELL / 2, sudoku_row(cell) * CELL + 7,
                          figure->digits.cells[cell]);
    buffer_printf(out, "</g>\n");
}

/* Numbers are written as integers, so that no locale can put a comma in them. */
static void write_figure(const struct sudoku_figure *figure, int number, int x, int y, int side,
                         struct buffer *out)
{
    int percent = side * 100 / GRID;
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"4\">", x, y + CAPTION - 3);
    if (number > 0)
        buffer_printf(out, "%d%s", number, figure->caption[0] != '\0' ? ". " : "");
    write_text(figure->caption, out);
    buffer_printf(out, "</text>\n<g transform=\"translate(%d %d) scale(%d.%02d)\">\n", x,
                  y + CAPTION, percent / 100, percent % 100);
    write_rules(CELL, "0.15", out);
    write_rules(3 * CELL, "0.7", out);
    write_digits(figure, true, out);
    write_digits(figure, false, out);
    buffer_printf(out, "</g>\n");
}

void sudoku_sheet_write(const struct sudoku_figure *figures, int count, struct buffer *out)
{
    int across = count <= 2 ? 1 : 2, down = count <= 1 ? 1 : count <= 4 ? 2 : 3;
    int width = PAGE_WIDTH / across, height = PAGE_HEIGHT / down;
    int side = min_int(width - GAP, height - CAPTION - GAP / 2);
    int length = max_int(1, (count + across * down - 1) / (across * down)) * PAGE_HEIGHT;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%dmm\" height=\"%dmm\" "
                  "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\">\n"
                  "<title>Sudoku</title>\n"
                  "<style>@page { size: %dmm %dmm; margin: 0 }</style>\n"
                  "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                  PAGE_WIDTH, length, PAGE_WIDTH, length, PAGE_WIDTH, PAGE_HEIGHT, PAGE_WIDTH,
                  length);
    for (int i = 0; i < count; i++)
        write_figure(&figures[i], count > 1 ? i + 1 : 0, i % across * width + (width - side) / 2,
                     i / across * height, side, out);
    buffer_printf(out, "</svg>\n");
}
