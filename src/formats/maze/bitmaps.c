/* The two kinds with a formal header: PBM pictures, and the maps of the Moving AI benchmarks. */
#include <string.h>

#include "formats/maze/reading.h"

static bool is_space(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* The next byte that is not white space or part of a comment. */
static int next_filled(struct feed *feed)
{
    for (bool comment = false;;) {
        int byte = feed_byte(feed);
        feed->number += byte == '\n';
        comment = byte == '#' || (comment && byte != '\n' && byte != '\r');
        if (byte < 0 || (!comment && !is_space(byte)))
            return byte;
    }
}

/* Takes the one white byte after the number too, as the format asks. */
static bool read_side(struct reading *reading, int *side)
{
    struct feed *feed = &reading->feed;
    int byte = next_filled(feed);
    for (*side = 0; byte >= '0' && byte <= '9'; byte = feed_byte(feed)) {
        *side = *side * 10 + byte - '0';
        if (!sheet_check_size(reading, *side))
            return false;
    }
    if (byte == '#')
        while (byte >= 0 && byte != '\n')
            byte = feed_byte(feed);
    if (*side == 0 || !is_space(byte))
        return error_at(reading->error, feed->number, "a PBM needs a width and a height");
    feed->number += byte == '\n';
    return true;
}

static bool read_pixels(struct reading *reading, uint8_t *row, bool packed)
{
    struct feed *feed = &reading->feed;
    for (int x = 0, byte = 0; x < reading->maze.width; x++) {
        if (!packed || x % 8 == 0)
            byte = packed ? feed_byte(feed) : next_filled(feed);
        if (byte < 0)
            return error_at(reading->error, feed->number - !packed * (feed->number > 1),
                            "the picture is cut short in row %d", reading->maze.height);
        if (!packed && byte != '0' && byte != '1')
            return sheet_refuse(reading, byte < 0x80 ? (uint32_t)byte : 0);
        row[x] = (uint8_t)((byte >> (packed ? 7 - x % 8 : 0) & 1) * CELL_SOLID);
    }
    return true;
}

bool read_pbm(struct reading *reading)
{
    struct feed *feed = &reading->feed;
    int width = 0, height = 0;
    feed->number = 1;
    feed_byte(feed);
    int kind = feed_byte(feed);
    if (kind != '1' && kind != '4')
        return error_at(reading->error, 1, "this picture has greys or colours; make it a PBM");
    if (!read_side(reading, &width) || !read_side(reading, &height))
        return false;
    for (int y = 0; y < height; y++) {
        uint8_t *row = sheet_add_row(reading, (size_t)width);
        if (row == NULL || !read_pixels(reading, row, kind == '4'))
            return false;
    }
    if (kind == '1' && next_filled(feed) >= 0)
        return error_at(reading->error, feed->number, "there are more pixels than %dx%d", width,
                        height);
    return sheet_close(reading);
}

static bool read_map_header(struct reading *reading, int *width, int *height)
{
    struct feed *feed = &reading->feed;
    while (feed_next(feed)) {
        struct phrase line =
            phrase_of("%.*s", feed->length < 80 ? (int)feed->length : 80, feed->text);
        char *value = line.text;
        const char *name = text_split(&value, ' ');
        int *side = text_equal(name, "width") ? width : text_equal(name, "height") ? height : NULL;
        int64_t number = 0;
        if (text_equal(name, "map"))
            break;
        if (side == NULL && (feed->length == 0 || text_equal(name, "type")))
            continue;
        if (side == NULL || value == NULL ||
            !text_to_number(text_trim(value), 1, INT64_MAX, &number))
            return error_at(reading->error, feed->number,
                            "expected 'height N', 'width N' or 'map'");
        if (!sheet_check_size(reading, number))
            return false;
        *side = (int)number;
    }
    return (*width > 0 && *height > 0) ||
           error_at(reading->error, feed->number, "a map needs a height and a width");
}

/* Ground and swamp can be crossed. Trees, water and what is out of bounds cannot. */
static bool read_map_row(struct reading *reading, int width)
{
    const struct feed *feed = &reading->feed;
    if (feed->length != (size_t)width)
        return error_at(reading->error, feed->number, "this row has %zu tiles, and not %d",
                        feed->length, width);
    uint8_t *row = sheet_add_row(reading, feed->length);
    for (int x = 0; row != NULL && x < width; x++) {
        const char *at = &feed->text[x];
        if (*at == '@' || *at == 'O' || *at == 'T' || *at == 'W')
            row[x] = CELL_SOLID;
        else if (*at != '.' && *at != 'G' && *at != 'S')
            return sheet_refuse(reading, utf8_next(&at));
    }
    return row != NULL;
}

bool read_moving_ai(struct reading *reading)
{
    struct feed *feed = &reading->feed;
    int width = 0, height = 0;
    if (!read_map_header(reading, &width, &height))
        return false;
    while (feed_next(feed)) {
        if (reading->maze.height == height && feed->length > 0)
            return error_at(reading->error, feed->number, "the map has more than its %d rows",
                            height);
        if (reading->maze.height < height && !read_map_row(reading, width))
            return false;
    }
    if (reading->maze.height < height)
        return error_at(reading->error, feed->number, "the map ends after %d of its %d rows",
                        reading->maze.height, height);
    return sheet_close(reading);
}
