/* The lines round a drawing: titles and comments, and those that give its size, start and goal. */
#include <string.h>
#include <strings.h>

#include "formats/maze/reading.h"

enum { NUMBERS_MAX = 2 * PAIRS_MAX, LINES_COMPARED = 6 };

struct numbers {
    int values[NUMBERS_MAX];
    int count;
    int digits;
    bool plain; /* there is nothing else on the line but separators */
    bool bits;  /* it could be a row of a matrix */
};

static bool is_among(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte) != NULL;
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte)
{
    return (uint8_t)(((uint8_t)byte | 0x20) - 'a') < 26;
}

static struct numbers numbers_in(const char *text, size_t length)
{
    struct numbers numbers = {.plain = true, .bits = true};
    for (size_t i = 0; i < length; i++) {
        if (!is_digit(text[i])) {
            numbers.plain &= is_among(text[i], " \t,;xX()\"");
            numbers.bits &= text[i] != 'x' && text[i] != 'X';
            continue;
        }
        numbers.count += i == 0 || !is_digit(text[i - 1]);
        numbers.digits++;
        numbers.bits &= text[i] <= '1';
        int *value = &numbers.values[min_int(numbers.count, NUMBERS_MAX) - 1];
        *value = min_int(*value, INT32_MAX / 10 - 1) * 10 + (text[i] - '0');
    }
    numbers.bits &= numbers.count == 1 || numbers.count == numbers.digits;
    return numbers;
}

const char *notes_list_start(const char *text, size_t length)
{
    const char *equals = memchr(text, '=', length);
    const char *end = text + length;
    bool first = true;
    for (const char *at = equals != NULL ? equals + 1 : text; at < end; at++) {
        if (is_among(*at, "[{") && (first || equals != NULL || at + 1 == end || at[1] == *at))
            return at;
        first &= is_among(*at, " \t");
    }
    return NULL;
}

/* Three letters together, and not a wall that is drawn with one. */
static bool has_word(const char *text, size_t length)
{
    int run = 0;
    for (size_t i = 0; i < length && run < 3; i++) {
        if (!is_letter(text[i]))
            run = 0;
        else if (!is_among(text[i], "XWx") && (run == 0 || text[i] != text[i - 1]))
            run++;
    }
    return run == 3;
}

bool notes_is_note(const char *text, size_t length)
{
    if (strspn(text, ",;\t ") >= length || text_after(text, "```") != NULL)
        return true;
    if (!has_word(text, length))
        return false;
    size_t letters = 0, drawn = 0;
    for (size_t i = 0; i < length; i++) {
        bool draws = is_among(text[i], "#-+|.*%@01XWx\xe2");
        letters += is_letter(text[i]) && !draws;
        drawn += draws;
    }
    return 2 * letters > drawn;
}

/* The pair that a line such as "start: 1, 3" is about, or null. */
static struct pair *pair_named(struct reading *reading)
{
    static const char *const names[] = {"size", "start from begin source src entrance",
                                        "goal end to exit finish target dest destination"};
    struct pair *const pairs[] = {&reading->size, &reading->start, &reading->goal};
    const char *text = reading->input.text + strspn(reading->input.text, " \t\"");
    size_t length = 0;
    while (is_letter(text[length]))
        length++;
    for (int i = 0; i < COUNT_OF(names) && length > 0; i++)
        for (const char *name = names[i]; *name != '\0'; name += *name == ' ') {
            size_t size = strcspn(name, " ");
            if (size == length && strncasecmp(name, text, length) == 0)
                return pairs[i];
            name += size;
        }
    return NULL;
}

static bool take_named_pair(struct reading *reading)
{
    struct numbers numbers = numbers_in(reading->input.text, reading->input.length);
    struct pair *pair = numbers.count == 2 ? pair_named(reading) : NULL;
    if (pair != NULL)
        *pair = (struct pair){numbers.values[0], numbers.values[1], 2, reading->input.number};
    return pair != NULL;
}

/* Small numbers look like a row of a matrix, but a row is as long as the rows after it. */
static bool is_matrix_row(struct reading *reading, struct numbers numbers)
{
    const struct pair *size = &reading->unnamed[0];
    if (numbers.count > 2 && (size->count == 0 || numbers.count != 4))
        return true;
    if (!numbers.bits)
        return false;
    int lines_left = 0, next = numbers.digits, later = numbers.digits;
    for (struct lines ahead = line_source_ahead(&reading->input); lines_next(&ahead);) {
        if (ahead.length == 0 || ++lines_left > LINES_COMPARED)
            continue;
        later = numbers_in(ahead.text, ahead.length).digits;
        next = lines_left == 1 ? later : next;
    }
    /* Where rows are as long as a pair, only their number tells them apart. */
    if (size->count == 2 && (size->first == numbers.digits || size->second == numbers.digits))
        return lines_left <= size->first + size->second - numbers.digits || numbers.digits > 4;
    return later == numbers.digits || (numbers.digits > 2 && next == numbers.digits) ||
           numbers.digits > 5;
}

static bool take_numbers(struct reading *reading, struct numbers numbers)
{
    struct pair *pair = reading->unnamed;
    for (int i = 0; i < numbers.count; i++) {
        while (pair < reading->unnamed + PAIRS_MAX && pair->count == 2)
            pair++;
        if (pair == reading->unnamed + PAIRS_MAX)
            return error_at(reading->error, reading->input.number,
                            _("more numbers than a size, a start and a goal"));
        /* A size may be one number, or two on lines of their own. */
        if (pair->count == 1 && i == 0 && numbers.count > 1 && pair == reading->unnamed)
            pair++->count = 2;
        if (pair->count++ == 0)
            *pair = (struct pair){numbers.values[i], 0, 1, reading->input.number};
        pair->second = numbers.values[i];
        if (!rows_check_size(reading, numbers.values[i]))
            return false;
    }
    return true;
}

bool notes_read_opening(struct reading *reading)
{
    struct line_source *input = &reading->input;
    while (line_source_next(input)) {
        if (take_named_pair(reading)) {
            if (!rows_check_size(reading, max_int(reading->size.first, reading->size.second)))
                return false;
            continue;
        }
        bool listed = notes_list_start(input->text, input->length) != NULL;
        if (!listed && notes_is_note(input->text, input->length))
            continue;
        struct numbers numbers = numbers_in(input->text, input->length);
        line_source_put_back(input);
        if (listed || !numbers.plain || numbers.count == 0 || is_matrix_row(reading, numbers))
            return true;
        if (!line_source_next(input) || !take_numbers(reading, numbers))
            return false;
    }
    if (input->number == 0)
        return error_set(reading->error, _("it is empty"));
    return error_at(reading->error, 1, _("there is no maze here"));
}

bool notes_take(struct reading *reading)
{
    take_named_pair(reading);
    if (reading->ended == 0)
        reading->ended = reading->input.number;
    return true;
}

bool notes_allow_row(struct reading *reading)
{
    return reading->ended == 0 ||
           error_at(reading->error, reading->ended,
                    _("the maze breaks off here, but line %ld draws more; a file holds one maze"),
                    reading->input.number);
}

static struct pair turned(struct pair pair, bool x_first, int origin)
{
    return (struct pair){(x_first ? pair.first : pair.second) - origin,
                         (x_first ? pair.second : pair.first) - origin, pair.count, pair.line};
}

static bool is_inside(const struct maze *maze, struct pair point)
{
    return point.count == 0 || maze_contains(maze, point.first, point.second);
}

static bool is_solid(const struct maze *maze, struct pair point)
{
    return point.count != 0 && maze_is_solid(maze, maze_room(maze, point.first, point.second));
}

/* Row and column from 0 are usual. The other order, and counting from 1, are tried if they fail. */
bool notes_place_ends(struct reading *reading, bool either_floor)
{
    const struct maze *maze = &reading->maze;
    struct pair blamed = reading->start.count > 0 ? reading->start : reading->goal;
    bool inside = false;
    for (int attempt = 0; attempt < 4 && !(attempt == 2 && inside) && !reading->placed; attempt++) {
        bool x_first = reading->x_first != (attempt % 2 == 1);
        struct pair start = turned(reading->start, x_first, attempt / 2);
        struct pair goal = turned(reading->goal, x_first, attempt / 2);
        if (attempt == 0 && is_inside(maze, start) && (either_floor || !is_solid(maze, start)))
            blamed = goal;
        if (!is_inside(maze, start) || !is_inside(maze, goal))
            continue;
        inside = true;
        bool alike =
            start.count == 0 || goal.count == 0 || is_solid(maze, start) == is_solid(maze, goal);
        reading->placed = either_floor ? alike : !is_solid(maze, start) && !is_solid(maze, goal);
        reading->start = reading->placed ? start : reading->start;
        reading->goal = reading->placed ? goal : reading->goal;
    }
    return reading->placed ||
           error_at(reading->error, blamed.line,
                    inside ? _("this end lies in a wall") : _("this end lies outside the maze"));
}
