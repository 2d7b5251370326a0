#include <stdlib.h>
#include <string.h>

#include "formats/maze/reading.h"

enum { MARKS_MAX = 1 << 22 };

bool rows_out_of_memory(struct reading *reading)
{
    return error_set(reading->error, _("there is not enough memory for this maze"));
}

bool rows_check_size(struct reading *reading, int64_t side)
{
    bool rooms = reading->format == MAZE_WALLS;
    int limit = rooms ? reading->request.rooms_max : reading->request.tiles_max;
    return side <= limit ||
           error_at(reading->error, reading->input.number,
                    rooms ? _("the maze is larger than the limit of %1$dx%2$d rooms")
                          : _("the maze is larger than the limit of %1$dx%2$d tiles"),
                    limit, limit);
}

/* For this many rows, and the two of padding. Pages that are never written cost nothing. */
static bool reserve(struct reading *reading, int rows, int stride)
{
    struct maze *maze = &reading->maze;
    size_t needed = (size_t)(rows + 2) * (size_t)stride;
    if (needed <= reading->capacity)
        return true;
    uint8_t *block = realloc(maze->cells != NULL ? maze->cells - maze->stride : NULL, 2 * needed);
    if (block == NULL)
        return rows_out_of_memory(reading);
    maze->cells = block + maze->stride;
    reading->capacity = 2 * needed;
    return true;
}

bool rows_widen(struct reading *reading, size_t width)
{
    struct maze *maze = &reading->maze;
    if (!rows_check_size(reading, (int64_t)width))
        return false;
    maze->width = max_int(maze->width, (int)width);
    if (maze->width < maze->stride)
        return true;
    /* A quarter to spare, so that rows that keep growing are not moved again each time. */
    int stride = clamp_int(maze->stride + maze->stride / 4, maze->width + 1, MAZE_TILES_MAX + 1);
    if (!reserve(reading, maze->height, stride))
        return false;
    uint8_t *cells = maze->cells - maze->stride + stride;
    for (int y = maze->height - 1; y >= 0; y--) {
        memmove(cells + y * stride, maze->cells + y * maze->stride, (size_t)maze->stride);
        memset(cells + y * stride + maze->stride, 0, (size_t)(stride - maze->stride));
    }
    maze->cells = cells;
    maze->stride = stride;
    return true;
}

uint8_t *rows_add(struct reading *reading, size_t width)
{
    struct maze *maze = &reading->maze;
    if (!rows_check_size(reading, maze->height + 1 - reading->spare_rows) ||
        !rows_widen(reading, width) || !reserve(reading, maze->height + 1, maze->stride))
        return NULL;
    return memset(&maze->cells[maze_room(maze, 0, maze->height++)], 0, (size_t)maze->stride);
}

bool rows_refuse(struct reading *reading, uint32_t character)
{
    char text[UTF8_MAX + 1] = "";
    utf8_encode(character, text);
    if (character == '\t')
        return error_at(reading->error, reading->input.number,
                        _("a tab has no fixed width in a drawing; use spaces"));
    if (!text_is_safe(character) || character == REPLACEMENT_CHARACTER)
        return error_at(reading->error, reading->input.number, _("this line is not text"));
    return error_at(reading->error, reading->input.number, _("unexpected '%s' in the maze"), text);
}

bool rows_add_mark(struct reading *reading, int x, int y, uint32_t character)
{
    if (character >= 'a' && character <= 'z')
        character -= 'a' - 'A';
    bool letter = character >= 'A' && character <= 'Z';
    if (!letter &&
        (character == 0 || character > '~' || strchr("@$*+<>^&!", (int)character) == NULL))
        return rows_refuse(reading, character);
    if (reading->mark_count == MARKS_MAX)
        return error_at(reading->error, reading->input.number,
                        plural("more than %d mark", "more than %d marks", MARKS_MAX), MARKS_MAX);
    reading->marks = array_reserve(reading->marks, &reading->mark_capacity, reading->mark_count + 1,
                                   sizeof *reading->marks);
    reading->marks[reading->mark_count++] =
        (struct mark){x, y, (char)character, reading->input.number};
    return true;
}

/* In tiles or in rooms, whichever the file is drawn in. */
static bool measures(const struct maze *maze, int width, int height)
{
    return (width == maze->width && height == maze->height) ||
           (2 * width + 1 == maze->width && 2 * height + 1 == maze->height) ||
           (width == 2 * maze->width + 1 && height == 2 * maze->height + 1);
}

static bool is_size(const struct maze *maze, struct pair size)
{
    return measures(maze, size.first, size.second) || measures(maze, size.second, size.first) ||
           (size.count == 1 && size.first == maze->height);
}

/* Holds the maze to the size that the lines round it gave. */
static bool check_stated_size(struct reading *reading)
{
    const struct maze *maze = &reading->maze;
    const struct pair *pair = reading->unnamed;
    bool only_ends = pair[1].count == 2 && pair[2].count == 0 && !is_size(maze, pair[0]);
    if (pair->count > 0 && !only_ends && reading->size.count == 0)
        reading->size = *pair++;
    for (int i = 0; i < 2 && pair[i].count > 0; i++) {
        if (pair[i].count == 1)
            return error_at(reading->error, pair[i].line, _("a start or a goal needs two numbers"));
        *(i == 0 ? &reading->start : &reading->goal) = pair[i];
    }

    const struct pair size = reading->size;
    if (size.count == 0)
        return true;
    /* An editor may have trimmed a right edge that is all floor. */
    int width = size.first == maze->height ? size.second : size.first;
    bool trimmed = reading->trimmable && size.count == 2 && width > maze->width &&
                   size.first + size.second - width == maze->height;
    if (trimmed && !rows_widen(reading, (size_t)width))
        return false;
    reading->x_first = !measures(maze, size.second, size.first) && size.count == 2;
    return is_size(maze, size) ||
           error_at(reading->error, size.line,
                    plural("the size is given as %1$d by %2$d, but the maze has %3$d row of %4$d",
                           "the size is given as %1$d by %2$d, but the maze has %3$d rows of %4$d",
                           maze->height),
                    size.first, size.second, maze->height, maze->width);
}

bool rows_close(struct reading *reading)
{
    struct maze *maze = &reading->maze;
    if (maze->width == 0 || maze->height == 0)
        return error_at(reading->error, reading->input.number, _("there is no maze here"));
    if (!check_stated_size(reading))
        return false;
    memset(maze->cells - maze->stride, CELL_SOLID, (size_t)maze->stride);
    memset(maze->cells + maze_span(maze), CELL_SOLID, (size_t)maze->stride);
    for (int y = 0; y < maze->height; y++)
        memset(&maze->cells[maze_room(maze, maze->width, y)], CELL_SOLID,
               (size_t)(maze->stride - maze->width));
    return true;
}
