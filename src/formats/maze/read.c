/* Telling the kinds of maze file apart. */
#include <stdlib.h>
#include <string.h>

#include "formats/maze/reading.h"

static size_t count_of(const struct lines *line, const char *set)
{
    size_t count = 0;
    for (size_t i = 0; i < line->length; i++)
        count += line->text[i] != '\0' && strchr(set, line->text[i]) != NULL;
    return count;
}

/* By the first line of the drawing. */
static bool read_drawing(struct reading *reading)
{
    struct lines line = line_source_ahead(&reading->input);
    lines_next(&line);
    char first = line.text[strspn(line.text, " \t")];
    if (notes_list_start(line.text, line.length) != NULL)
        return read_matrix(reading);
    if ((first == '+' || first == 'o' || first == 'O') &&
        (count_of(&line, "-") > 0 ||
         memchr(line.next, '|', (size_t)(line.end - line.next)) != NULL))
        return read_walls(reading);
    if (count_of(&line, "0123456789") > count_of(&line, "#"))
        return read_matrix(reading);
    return read_tiles(reading);
}

static bool read_any(struct reading *reading)
{
    const struct lines ahead = line_source_ahead(&reading->input);
    const char *text = ahead.next;
    if (text[0] == 'P' && text[1] >= '1' && text[1] <= '6' && strchr(" \t\r\n#", text[2]) != NULL)
        return read_pbm(reading);
    if (memchr(text, '\0', (size_t)min_int((int)(ahead.end - text), 64)) != NULL)
        return error_at(reading->error, 1, _("this is not a text file or a PBM"));
    text += strspn(text, " \t\r\n");
    if (text_after(text, "<?xml") != NULL || text_after(text, "<svg") != NULL)
        return error_at(reading->error, 1, _("SVG is for printing, and cannot be read back"));
    if (text_after(text, "type ") != NULL && strstr(text, "height ") != NULL)
        return read_moving_ai(reading);
    return notes_read_opening(reading) && read_drawing(reading);
}

static bool finish(struct reading *reading)
{
    if (reading->format != MAZE_WALLS && !maze_join_tiles(&reading->maze))
        return rows_out_of_memory(reading);
    return notes_place_ends(reading, false) && ends_settle(reading, &reading->maze, reading->error);
}

bool maze_read(struct maze_source source, struct maze_request request, struct maze_file *file,
               struct error *error)
{
    struct reading reading = {
        .input = {.source = source}, .request = request, .error = error, .format = MAZE_TILES};
    bool ok = read_any(&reading) && finish(&reading);
    if (reading.input.overlong)
        ok = error_at(error, reading.input.number + 1,
                      _("this line is longer than the limit of %d MB"), SOURCE_LINE_MAX >> 20);
    if (!ok)
        maze_free(&reading.maze);
    *file = (struct maze_file){reading.maze, reading.format};
    free(reading.marks);
    line_source_free(&reading.input);
    return ok;
}

struct text_source {
    const char *text;
    size_t left;
};

static size_t read_text(void *context, char *bytes, size_t size)
{
    struct text_source *source = context;
    size = size < source->left ? size : source->left;
    memcpy(bytes, source->text, size);
    source->text += size;
    source->left -= size;
    return size;
}

bool maze_read_text(const char *text, size_t length, struct maze_request request,
                    struct maze_file *file, struct error *error)
{
    return maze_read((struct maze_source){read_text, &(struct text_source){text, length}}, request,
                     file, error);
}
