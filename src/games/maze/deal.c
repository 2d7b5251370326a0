/*
 * A deal is "name value" lines, then "grid" and a line for each row. A room is a digit: the sum of
 * 1 if it opens to the right, 2 if it opens down, and 4 if it is a goal. A tile is #, . or E.
 */
#include <string.h>

#include "base/buffer.h"
#include "base/fields.h"
#include "games/maze/maze.h"
#include "games/maze/options.h"

enum { DIGIT_RIGHT = 1, DIGIT_DOWN = 2, DIGIT_GOAL = 4 };

static const struct option_value origins[] = {
    {"carved", NULL, NULL}, {"file", NULL, NULL}, {"practice", NULL, NULL}, {0}};
static const struct option_value kinds[] = {{"rooms", NULL, NULL}, {"tiles", NULL, NULL}, {0}};

/* Only a carved maze has the last two. */
static const struct option_spec fields[] = {
    {.name = "origin", .kind = OPTION_WORD, .values = origins},
    {.name = "kind", .kind = OPTION_WORD, .values = kinds},
    {.name = "size", .kind = OPTION_SIZE, .min = 1, .max = MAZE_PLAYED_TILES},
    {.name = "start", .kind = OPTION_TEXT},
    {.name = "fog", .kind = OPTION_FLAG},
    {.name = "algorithm",
     .kind = OPTION_WORD,
     .values = maze_generators,
     .fallback = "backtracker"},
    {.name = "loops", .kind = OPTION_NUMBER, .max = 100, .fallback = "0"},
    {0},
};

static char symbol_of(const struct maze *maze, int room)
{
    if (maze->tiled)
        return maze_is_solid(maze, room) ? '#' : maze_is_goal(maze, room) ? 'E' : '.';
    return (char)('0' + maze_is_open(maze, room, DIR_RIGHT) * DIGIT_RIGHT +
                  maze_is_open(maze, room, DIR_DOWN) * DIGIT_DOWN +
                  maze_is_goal(maze, room) * DIGIT_GOAL);
}

char *maze_deal_write(const struct maze *maze, struct maze_terms terms)
{
    struct buffer text = {0};
    buffer_printf(&text, "origin %s\nkind %s\nsize %dx%d\nstart %d,%d\nfog %s\n",
                  origins[terms.origin].name, kinds[maze->tiled].name, maze->width, maze->height,
                  maze_x(maze, maze->start), maze_y(maze, maze->start), terms.fog ? "on" : "off");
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

static bool read_file(const struct deal_request *request, struct maze *maze, struct error *error)
{
    struct maze_request wanted;
    struct maze_file file;
    if (!maze_chosen_request(request->choices, &wanted, error))
        return false;
    wanted.rooms_max = MAZE_PLAYED_ROOMS;
    wanted.tiles_max = MAZE_PLAYED_TILES;
    if (!maze_read_text(request->file, request->file_length, wanted, &file, error))
        return false;
    *maze = file.maze;
    return true;
}

static bool carve(const struct deal_request *request, struct maze *maze, struct maze_terms *terms,
                  struct error *error)
{
    static const char *const file_options[] = {"from", "to", "wall"};
    const char *stray = NULL;
    for (int i = 0; i < COUNT_OF(file_options); i++)
        if (choice_given(request->choices, file_options[i]))
            stray = file_options[i];
    if (stray != NULL) {
        error_set(error, _("--%s is for a maze from a file"), stray);
        return false;
    }
    struct maze_plan plan;
    if (!maze_chosen_plan(request->choices, request->space, &plan, error))
        return false;
    maze_need_memory(maze_generate(maze, plan, request->rng, NULL));
    *terms = (struct maze_terms){MAZE_CARVED, plan.generator, plan.loops, terms->fog};
    return true;
}

char *maze_deal(const struct deal_request *request, struct error *error)
{
    struct maze maze = {0};
    struct maze_terms terms = {.origin = MAZE_FROM_FILE,
                               .fog = choice_flag(request->choices, "fog")};
    if (!(request->file != NULL ? read_file(request, &maze, error)
                                : carve(request, &maze, &terms, error)))
        return NULL;
    char *deal = maze_deal_write(&maze, terms);
    maze_free(&maze);
    return deal;
}

static struct maze_terms terms_from(const struct choices *given)
{
    struct maze_terms terms = {.origin = (enum maze_origin)choice_index(given, "origin"),
                               .fog = choice_flag(given, "fog")};
    if (terms.origin == MAZE_CARVED) {
        terms.generator = (enum maze_generator)choice_index(given, "algorithm");
        terms.loops = (int)choice_number(given, "loops");
    }
    return terms;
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
            return error_set(error, _("row %d of the maze is wrong"), y + 1);
    }
    if (maze->tiled)
        maze_need_memory(maze_join_tiles(maze));
    return true;
}

bool maze_deal_read(const char *deal, struct maze *maze, struct maze_terms *terms,
                    struct error *error)
{
    static const char heading[] = "\ngrid\n";
    struct choices given;
    struct maze_point size, start;
    const char *grid = strstr(deal, heading);
    if (grid == NULL)
        return error_set(error, _("the maze has no grid"));
    if (!fields_read(deal, (size_t)(grid - deal), fields, NULL, &given, error))
        return false;
    *terms = terms_from(&given);
    if (terms->origin == MAZE_CARVED &&
        !(choice_given(&given, "algorithm") && choice_given(&given, "loops")))
        return error_set(error, _("a carved maze names its algorithm and its loops"));
    bool tiled = choice_is(&given, "kind", "tiles");
    choice_size(&given, "size", &size.x, &size.y);
    if (!tiled && max_int(size.x, size.y) > MAZE_PLAYED_ROOMS)
        return error_set(error,
                         plural("size: takes at most %d room to a side",
                                "size: takes at most %d rooms to a side", MAZE_PLAYED_ROOMS),
                         MAZE_PLAYED_ROOMS);
    if (!maze_point_read(choice_text(&given, "start"), &start) || start.x >= size.x ||
        start.y >= size.y)
        return error_set(error, _("start: takes X,Y inside the maze"));
    if (strlen(grid) != strlen(heading) + (size_t)((size.x + 1) * size.y))
        return error_set(error, _("the maze's grid is not %1$dx%2$d"), size.x, size.y);

    maze_need_memory(maze_create(maze, size.x, size.y));
    maze->tiled = tiled;
    maze->start = maze_room(maze, start.x, start.y);
    if (read_grid(grid + strlen(heading), maze, error))
        return true;
    maze_free(maze);
    return false;
}

struct phrase maze_score_key(const struct maze *maze, struct maze_terms terms)
{
    static const char *const prefixes[] = {"", "File ", "Practice "};
    bool named = terms.generator != MAZE_BACKTRACKER;
    return phrase_of("%s%dx%d%s%s%s%s", prefixes[terms.origin], maze->width, maze->height,
                     named ? " " : "", named ? maze_generators[terms.generator].name : "",
                     terms.loops > 0 ? phrase_of(" %d%% loops", terms.loops).text : "",
                     terms.fog ? " fog" : "");
}
