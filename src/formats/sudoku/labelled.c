#include "formats/sudoku/labelled.h"

enum { NEARLY = 2, FEWEST_WHOLE_ROWS = 5 };

static bool is_in_word(char symbol)
{
    return symbol_is_letter(symbol) || symbol_cell(symbol) != NO_CELL;
}

/* A row that was printed as a number, nine wide: spaces stand for its first zeroes. */
static bool read_padded(struct span line, struct row *row)
{
    line = span_trim(line, " \t;,");
    if (line.length < SUDOKU_SIDE + 2)
        return false;
    const char *cells = line.text + line.length - SUDOKU_SIDE;
    size_t spaces = strspn(cells, " ");
    if (spaces == 0 || strspn(cells + spaces, DIGITS) != SUDOKU_SIDE - spaces || cells[-2] != '=' ||
        cells[-1] != ' ')
        return false;
    for (int i = 0; i < SUDOKU_SIDE; i++)
        row_add(row, max_int(0, symbol_cell(cells[i])));
    return true;
}

/* The cells after the label: the longest run of them, or else all that stand alone. */
static struct row row_in(struct span line)
{
    struct row run = {0}, loose = {0};
    if (read_padded(line, &run))
        return run;
    for (size_t at = 0; at < line.length; at++) {
        struct span word = {line.text + at, 0};
        for (; at < line.length && is_in_word(line.text[at]); at++)
            word.length++;
        struct row cells = {0};
        for (size_t i = 0; i < word.length && span_cells(word) == (int)word.length; i++) {
            row_add(&cells, symbol_cell(word.text[i]));
            row_add(&loose, symbol_cell(word.text[i]));
        }
        run = cells.count > run.count ? cells : run;
        if (at < line.length && symbol_in(line.text[at], "=:") &&
            loose.count < SUDOKU_SIDE - NEARLY)
            loose = (struct row){0};
    }
    return run.count > SUDOKU_SIDE / 2 ? run : loose;
}

static bool is_nearly_row(const struct row *row)
{
    return row->count >= SUDOKU_SIDE - NEARLY && row->count <= SUDOKU_SIDE + NEARLY;
}

bool labelled_is_statement(struct span line)
{
    enum { STATEMENT_MAX = 200 };
    line = span_trim(line, " \t");
    if (line.length == 0 || line.length > STATEMENT_MAX || !symbol_is_letter(*line.text) ||
        span_count(line, "[{(") != span_count(line, "]})") || span_count(line, ",") > 2)
        return false;
    const struct row row = row_in(line);
    return is_nearly_row(&row) && span_cells(line) < 2 * SUDOKU_SIDE;
}

void labelled_end(struct labelled *labelled, struct records *records)
{
    int whole = 0;
    for (int i = 0; i < labelled->count; i++)
        whole += labelled->rows[i].count == SUDOKU_SIDE;
    if (whole >= FEWEST_WHOLE_ROWS)
        grid_rows_finish(labelled->rows, labelled->count, records);
    labelled->count = 0;
}

void labelled_read(struct labelled *labelled, struct span line, struct records *records)
{
    enum { LINE_MAX_BYTES = 200 };
    struct row row = line.length <= LINE_MAX_BYTES ? row_in(line) : (struct row){0};
    row.line = records->line;
    if (!is_nearly_row(&row) || labelled->records != records->count)
        labelled_end(labelled, records);
    labelled->records = records->count;
    if (is_nearly_row(&row))
        labelled->rows[labelled->count++] = row;
    if (labelled->count == SUDOKU_SIDE)
        labelled_end(labelled, records);
}
