#include <stdlib.h>

#include "base/text.h"
#include "formats/sudoku/sheet.h"

static const struct {
    const char *word;
    const char *caption;
} outcomes[] = {
    [SUDOKU_UNTRIED] = {"", ""},
    [SUDOKU_SOLVED] = {"solved", ""},
    [SUDOKU_UNIQUE] = {"unique", ""},
    [SUDOKU_MULTIPLE] = {"multiple", "One of several solutions"},
    [SUDOKU_NONE] = {"none", "No solution"},
    [SUDOKU_INVALID] = {"invalid", "Could not be read"},
};

static char cell_symbol(uint8_t digit)
{
    return (char)(digit == 0 ? '.' : '0' + digit);
}

void sudoku_write_line(const struct sudoku *grid, struct buffer *out)
{
    char line[SUDOKU_CELLS];
    /* An even 80 lets the compiler use vectors. */
    for (int cell = 0; cell < SUDOKU_CELLS - 1; cell++)
        line[cell] = cell_symbol(grid->cells[cell]);
    line[SUDOKU_CELLS - 1] = cell_symbol(grid->cells[SUDOKU_CELLS - 1]);
    buffer_add(out, line, sizeof line);
}

static void write_frame(const struct sudoku *grid, struct buffer *out)
{
    static const char rule[] = "+-------+-------+-------+\n";
    for (int row = 0; row < SUDOKU_SIDE; row++) {
        char line[] = "| . . . | . . . | . . . |\n";
        for (int column = 0; column < SUDOKU_SIDE; column++)
            line[2 + 2 * (column + column / 3)] = cell_symbol(grid->cells[row * 9 + column]);
        buffer_printf(out, "%s%s", row % 3 == 0 ? rule : "", line);
    }
    buffer_printf(out, "%s", rule);
}

static void write_plain(const struct sudoku_entry *entry, bool framed, struct buffer *out)
{
    const struct sudoku *grid = entry->solution != NULL ? entry->solution : entry->puzzle;
    if (entry->outcome == SUDOKU_NONE || entry->outcome == SUDOKU_INVALID)
        buffer_printf(out, "%s%s", outcomes[entry->outcome].word, framed ? "\n" : "");
    else if (framed)
        write_frame(grid, out);
    else
        sudoku_write_line(grid, out);
    if (entry->outcome == SUDOKU_MULTIPLE)
        buffer_printf(out, framed ? "%s\n" : " %s", outcomes[SUDOKU_MULTIPLE].word);
    buffer_add_char(out, '\n');
}

static void write_lists(const struct sudoku *grid, struct buffer *out)
{
    if (grid == NULL) {
        buffer_printf(out, "null");
        return;
    }
    for (int row = 0; row < SUDOKU_SIDE; row++) {
        char list[] = ",[0,0,0,0,0,0,0,0,0]";
        list[0] = row == 0 ? '[' : ',';
        for (int column = 0; column < SUDOKU_SIDE; column++)
            list[2 + 2 * column] = (char)('0' + grid->cells[row * 9 + column]);
        buffer_add(out, list, sizeof list - 1);
    }
    buffer_add_char(out, ']');
}

static void write_json(const struct sudoku_entry *entry, struct buffer *out)
{
    buffer_printf(out, "{\"puzzle\":");
    write_lists(entry->puzzle, out);
    if (entry->outcome != SUDOKU_UNTRIED) {
        buffer_printf(out, ",\"solution\":");
        write_lists(entry->solution, out);
        buffer_printf(out, ",\"status\":\"%s\"", outcomes[entry->outcome].word);
    }
    if (entry->level != NULL)
        buffer_printf(out, ",\"level\":\"%s\"", entry->level);
    if (entry->rating != NULL)
        buffer_printf(out, ",\"rating\":\"%s\"", entry->rating);
    buffer_printf(out, "}\n");
}

static void keep_figure(struct sudoku_writer *writer, const struct sudoku_entry *entry)
{
    if (++writer->count > SUDOKU_SHEET_MAX)
        return;
    writer->figures =
        array_reserve(writer->figures, &writer->capacity, writer->count, sizeof *writer->figures);
    struct sudoku_figure *figure = &writer->figures[writer->count - 1];
    *figure = (struct sudoku_figure){0};
    if (entry->puzzle != NULL)
        figure->givens = *entry->puzzle;
    figure->digits = entry->solution != NULL ? *entry->solution : figure->givens;
    text_format(figure->caption, sizeof figure->caption, "%s%s%s",
                entry->level != NULL ? entry->level : outcomes[entry->outcome].caption,
                entry->rating != NULL ? " " : "", entry->rating != NULL ? entry->rating : "");
}

void sudoku_write(struct sudoku_writer *writer, const struct sudoku_entry *entry,
                  struct buffer *out)
{
    if (writer->format == SUDOKU_AS_SVG)
        keep_figure(writer, entry);
    else if (writer->format == SUDOKU_AS_JSON)
        write_json(entry, out);
    else
        write_plain(entry, writer->format == SUDOKU_AS_GRID, out);
}

bool sudoku_write_end(struct sudoku_writer *writer, struct buffer *out, struct error *error)
{
    size_t count = writer->count;
    if (count > 0)
        sudoku_sheet_write(writer->figures,
                           count < SUDOKU_SHEET_MAX ? (int)count : SUDOKU_SHEET_MAX, out);
    free(writer->figures);
    *writer = (struct sudoku_writer){.format = writer->format};
    return count <= SUDOKU_SHEET_MAX ||
           error_set(error,
                     plural("the sheet holds only the first %1$d of %2$zu grid",
                            "the sheet holds only the first %1$d of %2$zu grids", (int64_t)count),
                     SUDOKU_SHEET_MAX, count);
}
