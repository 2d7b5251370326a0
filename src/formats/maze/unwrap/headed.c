/* The two kinds with a formal header: PBM pictures, and the maps of the Moving AI benchmarks. */
#include "formats/maze/unwrap/unwrap.h"

static bool is_space(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* The next byte that is not white space or part of a comment. */
static int next_filled(struct line_source *input)
{
    for (bool comment = false;;) {
        int byte = line_source_byte(input);
        input->number += byte == '\n';
        comment = byte == '#' || (comment && byte != '\n' && byte != '\r');
        if (byte < 0 || (!comment && !is_space(byte)))
            return byte;
    }
}

/* Takes the one white byte after the number too, as the format asks. */
static bool read_side(struct reading *reading, int *side)
{
    struct line_source *input = &reading->input;
    int byte = next_filled(input);
    for (*side = 0; byte >= '0' && byte <= '9'; byte = line_source_byte(input)) {
        *side = *side * 10 + byte - '0';
        if (!reading_check_side(reading, *side, false, input->number))
            return false;
    }
    if (byte == '#')
        while (byte >= 0 && byte != '\n')
            byte = line_source_byte(input);
    if (*side == 0 || !is_space(byte))
        return error_at(reading->error, input->number, _("a PBM needs a width and a height"));
    input->number += byte == '\n';
    return true;
}

static bool read_pixels(struct reading *reading, uint8_t *row, bool packed)
{
    struct line_source *input = &reading->input;
    for (int x = 0, byte = 0; x < reading->grid.tiles.width; x++) {
        if (!packed || x % 8 == 0)
            byte = packed ? line_source_byte(input) : next_filled(input);
        if (byte < 0)
            return error_at(reading->error, input->number - !packed * (input->number > 1),
                            _("the picture is cut short in row %d"), reading->grid.tiles.height);
        if (!packed && byte != '0' && byte != '1')
            return reading_refuse_character(reading, byte < 0x80 ? (uint32_t)byte : 0);
        row[x] = (uint8_t) " #"[byte >> (packed ? 7 - x % 8 : 0) & 1];
    }
    return true;
}

bool unwrap_pbm(struct reading *reading)
{
    reading->wrapping = WRAPPED_AS_PICTURE;
    reading->pixels = 1;
    struct line_source *input = &reading->input;
    int width = 0, height = 0;
    input->number = 1;
    line_source_byte(input);
    int kind = line_source_byte(input);
    if (kind != '1' && kind != '4')
        return error_at(reading->error, 1,
                        _("this picture has greys or colours; make it a PNG or a PBM"));
    if (!read_side(reading, &width) || !read_side(reading, &height))
        return false;
    for (int y = 0; y < height; y++) {
        uint8_t *row = reading_add_row(reading, &reading->grid, (size_t)width, 0);
        if (row == NULL || !read_pixels(reading, row, kind == '4'))
            return false;
    }
    if (kind == '1' && next_filled(input) >= 0)
        return error_at(reading->error, input->number, _("there are more pixels than %1$dx%2$d"),
                        width, height);
    return true;
}

static bool read_map_header(struct reading *reading, int *width, int *height)
{
    struct line_source *input = &reading->input;
    while (line_source_next(input)) {
        struct phrase line =
            phrase_of("%.*s", input->length < 80 ? (int)input->length : 80, input->text);
        char *value = line.text;
        const char *name = text_split(&value, ' ');
        int *side = text_equal(name, "width") ? width : text_equal(name, "height") ? height : NULL;
        int64_t number = 0;
        if (text_equal(name, "map"))
            break;
        if (side == NULL && (input->length == 0 || text_equal(name, "type")))
            continue;
        if (side == NULL || value == NULL ||
            !text_to_number(text_trim(value), 1, INT64_MAX, &number))
            return error_at(reading->error, input->number,
                            _("expected 'height N', 'width N' or 'map'"));
        if (!reading_check_side(reading, number, false, input->number))
            return false;
        *side = (int)number;
    }
    return (*width > 0 && *height > 0) ||
           error_at(reading->error, input->number, _("a map needs a height and a width"));
}

/* Ground and swamp can be crossed. Trees, water and what is out of bounds cannot. */
static bool read_map_row(struct reading *reading, int width)
{
    const struct line_source *input = &reading->input;
    if (input->length != (size_t)width)
        return error_at(reading->error, input->number,
                        plural("this row has %1$zu tile, and not %2$d",
                               "this row has %1$zu tiles, and not %2$d", (int64_t)input->length),
                        input->length, width);
    uint8_t *row = reading_add_row(reading, &reading->grid, input->length, input->number);
    for (int x = 0; row != NULL && x < width; x++) {
        const char *at = &input->text[x];
        bool solid = *at == '@' || *at == 'O' || *at == 'T' || *at == 'W';
        row[x] = solid ? '#' : ' ';
        if (!solid && *at != '.' && *at != 'G' && *at != 'S')
            return reading_refuse_character(reading, utf8_next(&at));
    }
    return row != NULL;
}

bool unwrap_moving_ai(struct reading *reading)
{
    reading->wrapping = WRAPPED_AS_MAP;
    struct line_source *input = &reading->input;
    int width = 0, height = 0;
    if (!read_map_header(reading, &width, &height))
        return false;
    while (line_source_next(input)) {
        if (reading->grid.tiles.height == height && input->length > 0)
            return error_at(reading->error, input->number,
                            plural("the map has more than its %d row",
                                   "the map has more than its %d rows", height),
                            height);
        if (reading->grid.tiles.height < height && !read_map_row(reading, width))
            return false;
    }
    if (reading->grid.tiles.height < height)
        return error_at(reading->error, input->number,
                        plural("the map ends after %1$d of its %2$d row",
                               "the map ends after %1$d of its %2$d rows", height),
                        reading->grid.tiles.height, height);
    return true;
}
