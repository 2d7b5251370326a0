#include "formats/sudoku.h"

#include <string.h>

/* A line, nine rows and a nested list are all 81 cells with punctuation between. */
static int read_all(const char *text, size_t length, int wanted, struct sudoku *puzzle,
                    struct error *error)
{
    int cells = 0;
    long line = 1;
    for (size_t i = 0; i < length; i++) {
        line += text[i] == '\n';
        if (text[i] == '.' || (text[i] >= '0' && text[i] <= '9')) {
            if (cells / SUDOKU_CELLS == wanted)
                puzzle->cells[cells % SUDOKU_CELLS] = (uint8_t)(text[i] == '.' ? 0 : text[i] - '0');
            cells++;
        } else if (strchr(" \t\r\n[],|+-", text[i]) == NULL) {
            error_at(error, line, "unexpected character in a puzzle");
            return -1;
        }
    }
    if (cells > 0 && cells % SUDOKU_CELLS == 0)
        return cells / SUDOKU_CELLS;
    error_set(error, "a puzzle has 81 cells, not %d", cells % SUDOKU_CELLS);
    return -1;
}

bool sudoku_read_nth(const char *text, size_t length, int index, struct sudoku *puzzle,
                     struct error *error)
{
    int count = read_all(text, length, index, puzzle, error);
    return count >= 0 && (index < count || error_set(error, "that was the last puzzle"));
}

int sudoku_read_count(const char *text, size_t length, struct error *error)
{
    struct sudoku first;
    return read_all(text, length, 0, &first, error);
}

void sudoku_write_line(const struct sudoku *grid, struct buffer *out)
{
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        buffer_add_char(out, ".123456789"[grid->cells[cell]]);
}
