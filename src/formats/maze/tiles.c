/* Mazes drawn with a character for each tile, or in half blocks with one for two. */
#include <string.h>

#include "formats/maze/reading.h"

enum { FLOOR = 0, ODD = 2 }; /* in the table, beside CELL_SOLID */
enum { UPPER = 1, LOWER = 2, SOLID = UPPER | LOWER, NOT_A_TILE = -1 };

struct legend {
    uint8_t bytes[256];
    size_t indent;
    bool blocks, halves;
    bool spaced; /* every other character only parts the tiles */
    bool shaded; /* ░ is the wall, and not a floor among darker blocks */
    bool dotted; /* a floor is never a space, so no row can have been trimmed */
};

struct folder_size {
    size_t bytes[256];
    size_t blocks, halves;
    size_t indent, inner_spaces;
    bool unspaced;
};

static int block_of(uint32_t character)
{
    static const uint32_t solids[] = U"█▓▒■▉▊▇◼⬛🧱",
                          floors[] = U"░·•∙□◻⬜\u00a0\u3000";
    if (character == U'▀' || character == U'▄')
        return character == U'▀' ? UPPER : LOWER;
    for (int i = 0; solids[i] != 0; i++)
        if (character == solids[i])
            return SOLID;
    for (int i = 0; floors[i] != 0; i++)
        if (character == floors[i])
            return FLOOR;
    return NOT_A_TILE;
}

static void count_line(struct folder_size *size, const struct lines *line)
{
    const char *end = line->text + line->length;
    const char *at = line->text;
    while (at < end && (*at == ' ' || *at == '\t'))
        at++;
    while (end > at && end[-1] == ' ')
        end--;
    size_t indent = (size_t)(at - line->text);
    size->indent = at < end && indent < size->indent ? indent : size->indent;
    for (size_t column = 0; at < end; column++) {
        uint32_t character = (uint8_t)*at < 0x80 ? (uint8_t)*at++ : utf8_next(&at);
        size->unspaced |= column % 2 == 1 && character != ' ' && character != ',';
        size->inner_spaces += character == ' ';
        if (character < 0x80) {
            size->bytes[character]++;
            continue;
        }
        size->blocks += block_of(character) > FLOOR;
        size->halves += character == U'▀' || character == U'▄';
    }
}

/* From the first lines: what stands for a wall, and how the tiles are set out. */
static struct legend work_out_legend(struct lines ahead)
{
    enum { SAMPLE = 32 << 10 };
    struct folder_size size = {.indent = SIZE_MAX};
    for (const char *first = ahead.next; ahead.next - first < SAMPLE && lines_next(&ahead) &&
                                         !notes_is_note(ahead.text, ahead.length);)
        count_line(&size, &ahead);

    uint8_t wall = '#';
    for (const char *other = "X*%@Wx"; size.blocks + size.bytes['#'] == 0 && *other != '\0';
         other++)
        if (size.bytes[(uint8_t)*other] > size.bytes[wall] + 1)
            wall = (uint8_t)*other;
    struct legend legend = {
        .indent = size.indent == SIZE_MAX ? 0 : size.indent,
        .blocks = size.blocks > 0,
        .halves = size.halves > 0,
        .spaced = !size.unspaced && size.inner_spaces + size.bytes[','] > 2,
        .shaded = size.blocks + size.bytes[wall] == 0,
        .dotted = size.inner_spaces == 0 && size.bytes['.'] > 1,
    };
    memset(legend.bytes, ODD, sizeof legend.bytes);
    legend.bytes[' '] = legend.bytes['.'] = legend.bytes['_'] = legend.bytes['-'] = FLOOR;
    legend.bytes[wall] = CELL_SOLID;
    return legend;
}

/* Nearly every row is only wall and floor, a byte each. False if this one is more than that. */
static bool copy_plain(const struct legend *legend, const char *text, size_t length, uint8_t *row)
{
    unsigned all = 0;
    for (size_t x = 0; x < length; x++)
        all |= row[x] = legend->bytes[(uint8_t)text[x]];
    return (all & ODD) == 0;
}

/* Returns the next tile's halves, or NOT_A_TILE with its character. */
static int next_tile(const struct legend *legend, const char **text, uint32_t *character)
{
    enum { DOS_BLOCK = 0xdb };
    uint8_t byte = (uint8_t) * *text;
    *character = byte < 0x80 ? (uint8_t) * (*text)++ : utf8_next(text);
    if (**text == '\xef' && text_after(*text, "\ufe0f") != NULL)
        *text += 3;
    *text += legend->spaced && (**text == ' ' || **text == ',');
    if (byte < 0x80)
        return legend->bytes[byte] == ODD     ? NOT_A_TILE
               : legend->bytes[byte] == FLOOR ? FLOOR
                                              : SOLID;
    if ((byte == DOS_BLOCK && *character == REPLACEMENT_CHARACTER) ||
        (*character == U'░' && legend->shaded))
        return SOLID;
    return block_of(*character);
}

static size_t count_tiles(const struct legend *legend, const char *text, const char *end)
{
    size_t count = 0;
    for (uint32_t character; text < end; count++)
        next_tile(legend, &text, &character);
    return count;
}

/* In half blocks a letter in the outer wall is part of it, and marks the lower tile beside it. */
static bool read_odd_row(struct reading *reading, const struct legend *legend, const char *text,
                         size_t width)
{
    struct maze *maze = &reading->maze;
    for (int i = 0; i <= legend->halves; i++)
        if (rows_add(reading, width) == NULL)
            return false;
    int y = maze->height - 1;
    for (int x = 0; x < (int)width; x++) {
        uint32_t character;
        int tile = next_tile(legend, &text, &character);
        int inward = legend->halves && maze->width > 2 ? (x == 0) - (x == maze->width - 1) : 0;
        if (tile == NOT_A_TILE && !rows_add_mark(reading, x + inward, y, character))
            return false;
        tile = tile != NOT_A_TILE ? tile : inward != 0 ? SOLID : FLOOR;
        maze->cells[maze_room(maze, x, y)] = (tile & LOWER) != 0 ? CELL_SOLID : 0;
        maze->cells[maze_room(maze, x, y - legend->halves)] = (tile & UPPER) != 0 ? CELL_SOLID : 0;
    }
    return true;
}

static bool is_plain(const struct legend *legend, const char *text, size_t length)
{
    unsigned all = legend->halves || legend->spaced ? ODD : 0;
    for (size_t x = 0; x < length && (all & ODD) == 0; x++)
        all |= legend->bytes[(uint8_t)text[x]];
    return length > 0 && (all & ODD) == 0;
}

static bool read_row(struct reading *reading, const struct legend *legend)
{
    const struct line_source *input = &reading->input;
    struct maze *maze = &reading->maze;
    size_t indent = strspn(input->text, " \t");
    indent = indent < legend->indent ? indent : legend->indent;
    const char *text = input->text + (indent < input->length ? indent : input->length);
    size_t length = (size_t)(input->text + input->length - text);
    int width = maze->width;

    /* A row of the usual length is copied on trust, and taken back if it was not plain. */
    if (length == (size_t)width && length > 0 && !legend->halves && !legend->spaced &&
        reading->ended == 0 && indent == legend->indent &&
        maze->height < reading->request.tiles_max) {
        uint8_t *row = rows_add(reading, length);
        if (row == NULL || copy_plain(legend, text, length, row))
            return row != NULL;
        maze->height--;
    }
    if (!is_plain(legend, text, length) && notes_is_note(input->text, input->length))
        return notes_take(reading);
    if (indent < legend->indent)
        return error_at(reading->error, input->number, _("this row starts left of the others"));
    size_t tiles = count_tiles(legend, text, text + length);
    if (legend->dotted && width > 0 && tiles != (size_t)width && reading->ended == 0)
        return error_at(reading->error, input->number,
                        plural("this row has %1$zu tile, and those above %2$d",
                               "this row has %1$zu tiles, and those above %2$d", (int64_t)tiles),
                        tiles, width);
    return notes_allow_row(reading) && read_odd_row(reading, legend, text, tiles);
}

static bool is_empty_row(const struct maze *maze, int y)
{
    return memchr(&maze->cells[maze_room(maze, 0, y)], CELL_SOLID, (size_t)maze->width) == NULL;
}

/* An odd number of rows leaves half a line unused, at the bottom or at the top. */
static void drop_unused_half(struct reading *reading)
{
    struct maze *maze = &reading->maze;
    bool marked =
        reading->mark_count > 0 && reading->marks[reading->mark_count - 1].y == maze->height - 1;
    if (is_empty_row(maze, maze->height - 1) && !marked) {
        maze->height--;
    } else if (is_empty_row(maze, 0)) {
        maze->height--;
        memmove(maze->cells, maze->cells + maze->stride, maze_span(maze));
        for (size_t i = 0; i < reading->mark_count; i++)
            reading->marks[i].y--;
    }
}

/* With no outer wall, an empty line may be a row of floor that an editor has trimmed. */
static bool add_trimmed_rows(struct reading *reading, const struct legend *legend, int count)
{
    const struct maze *maze = &reading->maze;
    if (count == 0 || maze->height == 0 || legend->dotted || legend->halves ||
        reading->ended != reading->input.number - count)
        return true;
    const uint8_t *last = &maze->cells[maze_room(maze, 0, maze->height - 1)];
    if (maze_is_solid(maze, 0) && last[0] == CELL_SOLID && last[maze->width - 1] == CELL_SOLID)
        return true;
    if (notes_is_note(reading->input.text, reading->input.length))
        return true;
    reading->ended = 0;
    while (count-- > 0)
        if (rows_add(reading, 0) == NULL)
            return false;
    return true;
}

bool read_tiles(struct reading *reading)
{
    const struct legend legend = work_out_legend(line_source_ahead(&reading->input));
    reading->spare_rows = legend.halves;
    reading->trimmable = !legend.dotted;
    for (int empty = 0; line_source_next(&reading->input);) {
        if (!add_trimmed_rows(reading, &legend, empty) || !read_row(reading, &legend))
            return false;
        empty = reading->input.length == 0 ? min_int(empty, MAZE_TILES_MAX) + 1 : 0;
    }
    if (legend.halves && reading->maze.height > 0)
        drop_unused_half(reading);
    reading->format = legend.blocks ? MAZE_BLOCKS : MAZE_TILES;
    return rows_check_size(reading, reading->maze.height) && rows_close(reading);
}
