/* Zeroes and ones: bare, spaced, as CSV or as a list of lists. Ones are taken as solid for now. */
#include <ctype.h>
#include <string.h>

#include "formats/maze/reading.h"

struct matrix {
    struct reading *reading;
    struct buffer row;
    int depth;     /* of brackets */
    bool listed;   /* brackets end the rows, and not lines */
    int notes;     /* lines since the last row */
    bool unspaced; /* two rows have come with no empty line between */
};

static bool end_row(struct matrix *matrix)
{
    struct reading *reading = matrix->reading;
    size_t length = matrix->row.length;
    matrix->row.length = 0;
    if (length == 0)
        return true;
    if (!notes_allow_row(reading))
        return false;
    if (reading->maze.height > 0 && length != (size_t)reading->maze.width)
        return error_at(reading->error, reading->input.number,
                        plural("this row has %1$zu value, and those above %2$d",
                               "this row has %1$zu values, and those above %2$d", (int64_t)length),
                        length, reading->maze.width);
    uint8_t *row = rows_add(reading, length);
    if (row != NULL)
        memcpy(row, matrix->row.text, length);
    return row != NULL;
}

static bool read_bracket(struct matrix *matrix, bool opens)
{
    struct reading *reading = matrix->reading;
    matrix->depth += opens ? 1 : -1;
    if (matrix->depth < 0 || matrix->depth > 2)
        return error_at(reading->error, reading->input.number, _("the brackets do not match"));
    return end_row(matrix);
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* What numerical programs add after a digit without changing it: ".0", or ".000e+00". */
static size_t count_idle_figures(const char *text)
{
    size_t count = *text == '.' ? 1 + strspn(text + 1, "0") : 0;
    if ((text[count] == 'e' || text[count] == 'E') && text_after(text + count + 1, "+0") != NULL)
        count += 2 + strspn(text + count + 2, "0");
    return is_digit(text[count]) ? 0 : count;
}

/* Whatever is not a bare 0 or 1. Returns where to go on, or null. */
static const char *read_other(struct matrix *matrix, const char *at, const char *end)
{
    struct reading *reading = matrix->reading;
    if (*at == '[' || *at == '{' || *at == ']' || *at == '}')
        return read_bracket(matrix, *at == '[' || *at == '{') ? at + 1 : NULL;
    if ((*at == '#' || *at == '/') && matrix->listed)
        return end;
    bool after_digit = at > reading->input.text && is_digit(at[-1]);
    size_t zeroes = after_digit ? count_idle_figures(at) : 0;
    if (zeroes > 0)
        return at + zeroes;
    int word = 0;
    while (at + word < end && (isalnum((uint8_t)at[word]) || at[word] == '.'))
        word++;
    if (is_digit(*at) || *at == '.' ||
        (word > 1 && isalpha((uint8_t)at[1]) && isalpha((uint8_t)at[2]))) {
        error_at(reading->error, reading->input.number, _("a matrix holds only 0 and 1, not '%s'"),
                 phrase_cut(phrase_of("%.*s", word + after_digit, at - after_digit).text, 12).text);
        return NULL;
    }
    uint32_t character = (uint8_t)*at < 0x80 ? (uint8_t)*at++ : utf8_next(&at);
    if (character == 0xa0)
        return at;
    if (!rows_add_mark(reading, (int)matrix->row.length, reading->maze.height, character))
        return NULL;
    matrix->row.text[matrix->row.length++] = 0;
    return at;
}

static bool read_line(struct matrix *matrix, const char *at, const char *end)
{
    enum { SEPARATOR = 1, BIT = 2 };
    static const uint8_t kinds[256] = {
        ['0'] = BIT,       ['1'] = BIT,        [' '] = SEPARATOR, ['\t'] = SEPARATOR,
        [','] = SEPARATOR, [';'] = SEPARATOR,  ['|'] = SEPARATOR, ['"'] = SEPARATOR,
        ['('] = SEPARATOR, ['\''] = SEPARATOR, [')'] = SEPARATOR,
    };
    struct buffer *row = &matrix->row;
    row->text = array_reserve(row->text, &row->capacity, row->length + (size_t)(end - at) + 1, 1);
    while (at < end) {
        char *cell = row->text + row->length;
        for (unsigned kind; at < end && (kind = kinds[(uint8_t)*at]) != 0; at++) {
            *cell = (char)((*at & 1) * CELL_SOLID);
            cell += kind / BIT;
        }
        row->length = (size_t)(cell - row->text);
        if (!rows_check_size(matrix->reading, (int64_t)row->length) ||
            (at < end && (at = read_other(matrix, at, end)) == NULL))
            return false;
        if (matrix->listed && matrix->depth == 0 && matrix->reading->maze.height > 1)
            break; /* what follows the list, such as ", dtype=int)", is not part of it */
    }
    return matrix->depth > 0 || end_row(matrix);
}

static bool read_lines(struct matrix *matrix)
{
    struct reading *reading = matrix->reading;
    struct line_source *input = &reading->input;
    while (line_source_next(input)) {
        const char *text = input->text;
        bool is_row = input->length > 0 && (*text == '0' || *text == '1');
        if (!matrix->listed && reading->maze.height == 0 && !is_row) {
            const char *list = notes_list_start(text, input->length);
            matrix->listed = list != NULL;
            text = list != NULL ? list : text;
        }
        /* Some programs write an empty line after every row, so one of those ends nothing. */
        if (!is_row && matrix->depth == 0 && text == input->text &&
            notes_is_note(input->text, input->length)) {
            if (++matrix->notes > 1 || input->length > 0 || matrix->unspaced)
                notes_take(reading);
            continue;
        }
        matrix->unspaced |= reading->maze.height > 0 && matrix->notes == 0;
        matrix->notes = 0;
        if (!read_line(matrix, text, input->text + input->length))
            return false;
    }
    return matrix->depth == 0 ||
           error_at(reading->error, input->number, _("the list is never closed"));
}

bool read_matrix(struct reading *reading)
{
    struct matrix matrix = {.reading = reading};
    bool ok = read_lines(&matrix) && rows_close(reading) && polarity_settle(reading);
    buffer_free(&matrix.row);
    return ok;
}
