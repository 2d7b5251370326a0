/* Thin walls: lines of posts and dashes, and between them lines of rooms and bars. */
#include <stdlib.h>
#include <string.h>

#include "formats/maze/reading.h"

struct walls {
    struct reading *reading;
    size_t *posts; /* the column of each */
    int width;     /* in rooms: one less than the posts */
    uint8_t *open; /* for each room of the last line of posts, whether it has no wall */
    bool in_rooms; /* a row of rooms has begun, and its bottom wall is yet to come */
    long last_line;
    struct buffer line; /* the current one, a byte for each character */
};

static bool is_post(char byte)
{
    return byte == '+' || byte == 'o' || byte == 'O';
}

static size_t common_divisor(size_t a, size_t b)
{
    while (b != 0) {
        size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Posts may be left out where no walls meet, so the first lines together give the spacing. */
static size_t find_pitch(struct lines ahead, size_t first)
{
    enum { LINES = 40 };
    size_t pitch = 0;
    while (ahead.number < LINES && lines_next(&ahead)) {
        bool of_posts = ahead.length > first && is_post(ahead.text[first]);
        for (size_t x = first + 1; of_posts && x < ahead.length && ahead.text[x] > 0; x++)
            if (ahead.text[x] == ahead.text[first] && (pitch == 0 || (x - first) % pitch != 0))
                pitch = common_divisor(pitch, x - first);
    }
    return pitch;
}

static bool find_posts(struct walls *walls)
{
    struct reading *reading = walls->reading;
    const struct lines ahead = line_source_ahead(&reading->input);
    size_t first = strspn(ahead.next, " \t");
    size_t pitch = find_pitch(ahead, first);
    if (!line_source_next(&reading->input))
        return false;
    const struct line_source *input = &reading->input;
    size_t capacity = 0;
    int count = 0;
    for (size_t x = first; x<input->length; x += pitch> 1 ? pitch : 1) {
        if (pitch <= 1 && !is_post(input->text[x]))
            continue;
        if (!rows_check_size(reading, count))
            return false;
        walls->posts = array_reserve(walls->posts, &capacity, (size_t)count + 1, sizeof x);
        walls->posts[count++] = x;
    }
    if (count < 2) {
        error_at(reading->error, input->number, _("the top wall needs a post at each end"));
        return false;
    }
    walls->width = count - 1;
    walls->open = xcalloc((size_t)count, 1);
    line_source_put_back(&reading->input);
    return true;
}

/* Lines are padded to the last post, which gives back what an editor has trimmed. */
static bool load_line(struct walls *walls)
{
    const struct line_source *input = &walls->reading->input;
    struct buffer *line = &walls->line;
    line->length = 0;
    buffer_add(line, input->text, input->length);
    unsigned bits = 0;
    for (size_t i = 0; i < input->length; i++)
        bits |= (uint8_t)input->text[i];
    line->length = bits < 0x80 ? input->length : 0;
    for (const char *at = input->text + line->length; at < input->text + input->length;) {
        uint32_t character = (uint8_t)*at < 0x80 ? (uint8_t)*at++ : utf8_next(&at);
        if (character >= 0x80 && character != U'·' && character != U'•' && character != 0xa0)
            return rows_refuse(walls->reading, character);
        line->text[line->length++] = character < 0x80 ? (char)character : ' ';
    }
    while (line->length <= walls->posts[walls->width])
        buffer_add_char(line, ' ');
    return true;
}

static void add_gap(struct walls *walls, int x, int y, enum direction side)
{
    struct reading *reading = walls->reading;
    if (reading->gap_count < GAPS_KEPT)
        reading->gaps[reading->gap_count] = gap_at(x, y, side);
    reading->gap_count++;
}

/* Floor, or a mark for this room. */
static bool read_floor(struct walls *walls, char byte, int x, int y)
{
    if (byte == ' ' || byte == '.')
        return true;
    if (byte == '|' || byte == '-')
        return error_at(walls->reading->error, walls->reading->input.number,
                        _("a '%c' is out of line with the posts"), byte);
    return rows_add_mark(walls->reading, x, y, (uint8_t)byte);
}

enum { DASH = 1, OTHER = 2 };

/* What there is besides spaces, found without a branch for each character. */
static unsigned kinds_among(const char *text, size_t from, size_t to)
{
    static const uint8_t flipped[256] = {[' '] = OTHER, ['-'] = OTHER | DASH, ['='] = OTHER | DASH};
    unsigned kinds = 0;
    for (; from < to; from++)
        kinds |= flipped[(uint8_t)text[from]] ^ OTHER;
    return kinds;
}

static bool read_posts(struct walls *walls)
{
    struct reading *reading = walls->reading;
    const char *text = walls->line.text;
    int y = max_int(reading->maze.height - 1, 0);
    if (reading->maze.height > 0 ? !walls->in_rooms : walls->last_line != 0)
        return error_at(reading->error, reading->input.number,
                        _("a line of rooms is missing here"));
    if (walls->line.length != walls->posts[walls->width] + 1 ||
        !is_post(text[walls->posts[walls->width]]))
        return error_at(reading->error, reading->input.number,
                        _("this wall should end with a post in column %zu"),
                        walls->posts[walls->width] + 1);
    for (int x = 0; x < walls->width; x++) {
        unsigned kinds = kinds_among(text, walls->posts[x] + 1, walls->posts[x + 1]);
        walls->open[x] = (kinds & DASH) == 0;
        for (size_t at = walls->posts[x] + 1; (kinds & OTHER) != 0 && at < walls->posts[x + 1];
             at++) {
            if (kinds_among(text, at, at + 1) != OTHER)
                continue;
            if (is_post(text[at]) && text[at] == text[walls->posts[0]])
                return error_at(reading->error, reading->input.number,
                                _("a post is out of line with those above"));
            if (!read_floor(walls, text[at], x, y))
                return false;
        }
    }
    walls->in_rooms = false;
    return true;
}

static bool begin_rooms(struct walls *walls)
{
    struct maze *maze = &walls->reading->maze;
    if (rows_add(walls->reading, (size_t)walls->width) == NULL)
        return false;
    int y = maze->height - 1;
    for (int x = 0; x < walls->width; x++) {
        if (y > 0)
            maze->cells[maze_room(maze, x, y)] |= (uint8_t)(walls->open[x] << DIR_UP);
        if (y > 0)
            maze->cells[maze_room(maze, x, y - 1)] |= (uint8_t)(walls->open[x] << DIR_DOWN);
        else if (walls->open[x])
            add_gap(walls, x, 0, DIR_UP);
    }
    const char *text = walls->line.text;
    uint8_t *row = &maze->cells[maze_room(maze, 0, y)];
    for (int x = 1; x < walls->width; x++) {
        unsigned open = text[walls->posts[x]] != '|';
        row[x - 1] |= (uint8_t)(open << DIR_RIGHT);
        row[x] |= (uint8_t)(open << DIR_LEFT);
    }
    if (text[walls->posts[0]] != '|')
        add_gap(walls, 0, y, DIR_LEFT);
    if (text[walls->posts[walls->width]] != '|')
        add_gap(walls, walls->width - 1, y, DIR_RIGHT);
    return walls->in_rooms = true;
}

/* A room may be several lines high. A mark outside the outer wall belongs to the nearest room. */
static bool read_rooms(struct walls *walls)
{
    if (!walls->in_rooms && !begin_rooms(walls))
        return false;
    char *text = walls->line.text;
    int y = walls->reading->maze.height - 1;
    for (int post = 0; post <= walls->width; post++) {
        char *bar = &text[walls->posts[post]];
        *bar = (char)(*bar ^ (*bar == '|') * ('|' ^ ' '));
    }
    int x = 0;
    for (size_t at = strspn(text, " \t"); at < walls->line.length;
         at += 1 + strspn(text + at + 1, " ")) {
        while (x < walls->width - 1 && at > walls->posts[x + 1])
            x++;
        if (!read_floor(walls, text[at], x, y))
            return false;
    }
    return true;
}

static bool read_line(struct walls *walls)
{
    struct reading *reading = walls->reading;
    const struct line_source *input = &reading->input;
    size_t first = walls->posts[0];
    bool of_posts = input->length > first && is_post(input->text[first]);
    bool barred = input->length > first && input->text[first] == '|';
    bool dashed =
        of_posts && input->length > first + 1 && strchr("- =", input->text[first + 1]) != NULL;
    if (!barred && !dashed && notes_is_note(input->text, input->length))
        return notes_take(reading);

    /* One empty line between two walls is a row of rooms with no wall in it, trimmed. */
    if (of_posts && !walls->in_rooms && walls->last_line == input->number - 2 &&
        reading->ended == input->number - 1 &&
        memchr(walls->open, true, (size_t)walls->width) != NULL) {
        walls->line.length = 0;
        while (walls->line.length <= walls->posts[walls->width])
            buffer_add_char(&walls->line, ' ');
        reading->ended = 0;
        if (!begin_rooms(walls))
            return false;
    }
    if (!notes_allow_row(reading) || !load_line(walls) ||
        !(of_posts ? read_posts(walls) : read_rooms(walls)))
        return false;
    walls->last_line = input->number;
    return true;
}

static bool read_lines(struct walls *walls)
{
    struct reading *reading = walls->reading;
    while (line_source_next(&reading->input))
        if (!read_line(walls))
            return false;
    if (walls->in_rooms)
        return error_at(reading->error, walls->last_line, _("the maze ends without a bottom wall"));
    for (int x = 0; x < walls->width && reading->maze.height > 0; x++)
        if (walls->open[x])
            add_gap(walls, x, reading->maze.height - 1, DIR_DOWN);
    return rows_close(reading);
}

bool read_walls(struct reading *reading)
{
    struct walls walls = {.reading = reading};
    reading->format = MAZE_WALLS;
    bool ok = find_posts(&walls) && read_lines(&walls);
    free(walls.posts);
    free(walls.open);
    buffer_free(&walls.line);
    return ok;
}
