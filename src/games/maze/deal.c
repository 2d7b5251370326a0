/*
 * A deal is "name value" lines, then "grid" and a line for each row. A room is a digit: the sum of
 * 1 if it opens to the right, 2 if it opens down, and 4 if it is a goal. A tile is #, . or E.
 */
#include <string.h>

#include "base/buffer.h"
#include "base/lines.h"
#include "games/maze/maze.h"
#include "games/maze/options.h"

enum { DIGIT_RIGHT = 1, DIGIT_DOWN = 2, DIGIT_GOAL = 4 };

static const struct option_value origins[] = {
    {"carved", NULL}, {"file", NULL}, {"practice", NULL}, {0}};
static const struct option_value kinds[] = {{"rooms", NULL}, {"tiles", NULL}, {0}};
static const struct option_value switches[] = {{"off", NULL}, {"on", NULL}, {0}};

static char symbol_of(const struct maze *maze, int room)
{
    if (maze->tiled)
        return maze_is_solid(maze, room) ? '#' : maze_is_goal(maze, room) ? 'E' : '.';
    return (char)('0' + maze_is_open(maze, room, DIR_RIGHT) * DIGIT_RIGHT +
                  maze_is_open(maze, room, DIR_DOWN) * DIGIT_DOWN +
                  maze_is_goal(maze, room) * DIGIT_GOAL);
}

char *maze_deal_of(const struct maze *maze, struct maze_terms terms)
{
    struct buffer text = {0};
    buffer_printf(&text, "origin %s\nkind %s\nsize %dx%d\nstart %d,%d\nfog %s\n",
                  origins[terms.origin].name, kinds[maze->tiled].name, maze->width, maze->height,
                  maze_x(maze, maze->start), maze_y(maze, maze->start), switches[terms.fog].name);
    if (terms.origin == MAZE_CARVED)
        buffer_printf(&text, "algorithm %s\nloops %d\n", maze_generators[terms.generator].name,
                      terms.loops);
    buffer_printf(&text, "grid\n");
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++)
            buffer_add_char(&text, symbol_of(maze, maze_room(maze, x, y)));
        buffer_add_char(&text, '\n');
    }
    return buffer_take(&text);
}

static bool read_file(const struct order *order, struct maze *maze, struct error *error)
{
    struct maze_request request;
    struct maze_file file;
    if (!maze_chosen_request(order->choices, &request, error))
        return false;
    request.rooms_max = MAZE_PLAYED_ROOMS;
    request.tiles_max = MAZE_PLAYED_TILES;
    if (!maze_read_text(order->file, order->file_length, request, &file, error))
        return false;
    *maze = file.maze;
    return true;
}

static bool carve(const struct order *order, struct maze *maze, struct maze_terms *terms,
                  struct error *error)
{
    static const char *const file_options[] = {"from", "to", "wall"};
    const char *stray = NULL;
    for (int i = 0; i < COUNT_OF(file_options); i++)
        if (choice_given(order->choices, file_options[i]))
            stray = file_options[i];
    if (stray != NULL) {
        error_set(error, "--%s is for a maze from a file", stray);
        return false;
    }
    struct maze_plan plan;
    if (!maze_chosen_plan(order->choices, order->columns, order->rows, &plan, error))
        return false;
    maze_need_memory(maze_generate(maze, plan, order->rng, NULL));
    *terms = (struct maze_terms){MAZE_CARVED, plan.generator, plan.loops, terms->fog};
    return true;
}

char *maze_deal(const struct order *order, struct error *error)
{
    struct maze maze = {0};
    struct maze_terms terms = {.origin = MAZE_FROM_FILE, .fog = choice_flag(order->choices, "fog")};
    if (!(order->file != NULL ? read_file(order, &maze, error)
                              : carve(order, &maze, &terms, error)))
        return NULL;
    char *deal = maze_deal_of(&maze, terms);
    maze_free(&maze);
    return deal;
}

static bool bad_line(const char *name, struct error *error)
{
    return error_set(error, "the maze's '%s' line is missing or wrong", name);
}

static bool read_word(const char *deal, const char *name, const struct option_value *words,
                      int *index, struct error *error)
{
    struct phrase value = lines_field(deal, name);
    for (*index = 0; words[*index].name != NULL; ++*index)
        if (text_equal(words[*index].name, value.text))
            return true;
    return bad_line(name, error);
}

static bool read_pair(const char *deal, const char *name, char separator, int max,
                      struct maze_point *pair, struct error *error)
{
    struct phrase value = lines_field(deal, name);
    char *rest = value.text;
    return (text_to_int(text_split(&rest, separator), 0, max, &pair->x) &&
            text_to_int(rest, 0, max, &pair->y)) ||
           bad_line(name, error);
}

static bool read_terms(const char *deal, struct maze_terms *terms, struct error *error)
{
    int origin = 0, fog = 0, generator = 0, loops = 0;
    if (!read_word(deal, "origin", origins, &origin, error) ||
        !read_word(deal, "fog", switches, &fog, error))
        return false;
    if (origin == MAZE_CARVED && !read_word(deal, "algorithm", maze_generators, &generator, error))
        return false;
    if (origin == MAZE_CARVED && !text_to_int(lines_field(deal, "loops").text, 0, 100, &loops))
        return bad_line("loops", error);
    *terms = (struct maze_terms){(enum maze_origin)origin, (enum maze_generator)generator, loops,
                                 fog != 0};
    return true;
}

static bool read_symbol(struct maze *maze, int x, int y, char symbol)
{
    int room = maze_room(maze, x, y);
    if (maze->tiled) {
        maze->cells[room] = symbol == '#' ? CELL_SOLID : symbol == 'E' ? CELL_GOAL : 0;
        return symbol == '#' || symbol == 'E' || symbol == '.';
    }
    int digit = symbol - '0';
    bool right = (digit & DIGIT_RIGHT) != 0, down = (digit & DIGIT_DOWN) != 0;
    if (digit < 0 || digit > 7 || !maze_contains(maze, x + right, y + down))
        return false;
    if (right)
        maze_open(maze, room, DIR_RIGHT);
    if (down)
        maze_open(maze, room, DIR_DOWN);
    if ((digit & DIGIT_GOAL) != 0)
        maze->cells[room] |= CELL_GOAL;
    return true;
}

static bool read_grid(const char *grid, struct maze *maze, struct error *error)
{
    for (int y = 0; y < maze->height; y++, grid += maze->width + 1) {
        bool ok = grid[maze->width] == '\n';
        for (int x = 0; ok && x < maze->width; x++)
            ok = read_symbol(maze, x, y, grid[x]);
        if (!ok)
            return error_set(error, "row %d of the maze is wrong", y + 1);
    }
    if (maze->tiled)
        maze_need_memory(maze_join_tiles(maze));
    return true;
}

bool maze_read_deal(const char *deal, struct maze *maze, struct maze_terms *terms,
                    struct error *error)
{
    static const char heading[] = "\ngrid\n";
    int tiled = 0;
    struct maze_point size = {0}, start = {0};
    if (!read_terms(deal, terms, error) || !read_word(deal, "kind", kinds, &tiled, error) ||
        !read_pair(deal, "size", 'x', tiled ? MAZE_PLAYED_TILES : MAZE_PLAYED_ROOMS, &size,
                   error) ||
        !read_pair(deal, "start", ',', MAZE_PLAYED_TILES, &start, error))
        return false;
    if (start.x >= size.x || start.y >= size.y)
        return bad_line("start", error);
    const char *grid = strstr(deal, heading);
    if (grid == NULL || strlen(grid) != strlen(heading) + (size_t)((size.x + 1) * size.y))
        return error_set(error, "the maze's grid is not %dx%d", size.x, size.y);

    maze_need_memory(maze_create(maze, size.x, size.y));
    maze->tiled = tiled != 0;
    maze->start = maze_room(maze, start.x, start.y);
    if (read_grid(grid + strlen(heading), maze, error))
        return true;
    maze_free(maze);
    return false;
}

struct phrase maze_setting(const struct maze *maze, struct maze_terms terms)
{
    static const char *const prefixes[] = {"", "File ", "Practice "};
    bool named = terms.generator != MAZE_BACKTRACKER;
    return phrase_of("%s%dx%d%s%s%s%s", prefixes[terms.origin], maze->width, maze->height,
                     named ? " " : "", named ? maze_generators[terms.generator].name : "",
                     terms.loops > 0 ? phrase_of(" %d%% loops", terms.loops).text : "",
                     terms.fog ? " fog" : "");
}
