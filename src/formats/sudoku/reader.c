#include <stdlib.h>

#include "formats/sudoku.h"

struct sudoku_reader {
    sudoku_taker *take;
    void *context;
    struct sudoku grid;
    int cells;
    long line, records;
    bool comment;
};

struct sudoku_reader *sudoku_reader_new(sudoku_taker *take, void *context)
{
    struct sudoku_reader *reader = xcalloc(1, sizeof *reader);
    *reader = (struct sudoku_reader){.take = take, .context = context, .line = 1};
    return reader;
}

/* A line, nine rows and a nested list are all 81 cells with punctuation between. */
bool sudoku_reader_feed(struct sudoku_reader *reader, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        char byte = bytes[i];
        reader->line += byte == '\n';
        reader->comment = byte != '\n' && (reader->comment || byte == '#');
        if (reader->comment || (byte != '.' && (byte < '0' || byte > '9')))
            continue;
        reader->grid.cells[reader->cells++] = (uint8_t)(byte == '.' ? 0 : byte - '0');
        if (reader->cells == SUDOKU_CELLS) {
            reader->take(reader->context,
                         &(struct sudoku_record){&reader->grid, NULL, reader->line});
            reader->records++;
            reader->cells = 0;
            reader->comment = true;
        }
    }
    return true;
}

bool sudoku_reader_finish(struct sudoku_reader *reader, struct error *error)
{
    bool whole = (reader->records > 0 && reader->cells == 0) ||
                 error_set(error, "a puzzle has 81 cells, not %d", reader->cells);
    free(reader);
    return whole;
}
