#include <stdlib.h>

#include "algo/maze/solve.h"
#include "base/text.h"
#include "cli/cli.h"
#include "formats/maze/write.h"
#include "games/maze/options.h"
#include "games/view/game_view.h"
#include "store/files.h"
#include "term/display.h"

/* In the order of enum maze_format. */
static const struct option_value drawings[] = {
    {"blocks", NULL, NULL},
    {"tiles", NULL, NULL},
    {"walls", NULL, NULL},
    {"matrix", NULL, NULL},
    {"pbm", NULL, NULL},
    {"svg", NULL, NULL},
    {0},
};

static const struct option_value answers[] = {
    {"maze", NULL, NULL}, {"steps", NULL, NULL}, {"moves", NULL, NULL}, {"svg", NULL, NULL}, {0},
};

/* A large maze is many MB, which go out several times faster in large pieces. */
static void enlarge_output(void)
{
    static char space[64 << 10];
    setvbuf(stdout, space, _IOFBF, sizeof space);
}

static enum exit_status generate(const struct choices *choices, struct operands operands)
{
    (void)operands;
    enum maze_format format = cli_output_is_terminal() ? MAZE_BLOCKS : MAZE_TILES;
    if (choice_given(choices, "format"))
        format = (enum maze_format)choice_index(choices, "format");
    bool solved = choice_flag(choices, "solution");
    if (solved && (format == MAZE_MATRIX || format == MAZE_PBM))
        return cli_fail(_("--format %s cannot show a solution"), drawings[format].name);
    struct maze_plan plan;
    struct error error;
    int columns = 0, rows = 0;
    display_size(&columns, &rows);
    if (!maze_chosen_plan(choices, board_space_in(columns, rows), &plan, &error))
        return cli_fail("%s", error.text);

    struct maze maze;
    struct maze_path path = {-1, NULL};
    struct rng rng = rng_seeded(cli_seed(choices));
    bool ok = maze_generate(&maze, plan, &rng, NULL) &&
              (!solved || maze_solve(&maze, MAZE_BREADTH_FIRST, NULL, &path));
    enlarge_output();
    if (ok)
        maze_write(&maze, &path, format, stdout);
    maze_free(&maze);
    free(path.ways);
    return ok ? EXIT_DONE : cli_fail(_("there is not enough memory for this maze"));
}

static size_t read_stream(void *stream, char *bytes, size_t size)
{
    return fread(bytes, 1, size, stream);
}

static bool read_maze(const char *name, const struct choices *choices, struct maze_file *file)
{
    struct maze_request request;
    struct error error;
    bool standard = text_equal(name, "-");
    FILE *stream = NULL;
    if (!maze_chosen_request(choices, &request, &error) ||
        ((stream = standard ? stdin : fopen(name, "rb")) == NULL && !file_error(&error, name))) {
        cli_fail("%s", error.text);
        return false;
    }
    bool ok = maze_read((struct maze_source){read_stream, stream}, request, file, &error);
    if (ferror(stream)) {
        ok = file_error(&error, standard ? "stdin" : name);
        cli_fail("%s", error.text);
        maze_free(&file->maze);
    } else if (!ok) {
        cli_report(name, &error);
    }
    if (!standard)
        fclose(stream);
    return ok;
}

static void print_answer(const struct choices *choices, const char *name, struct maze_file *file,
                         const struct maze_path *path)
{
    bool steps = choice_is(choices, "format", "steps"),
         moves = choice_is(choices, "format", "moves");
    enlarge_output();
    if ((steps || moves) && path->length < 0) {
        puts("none");
    } else if (steps) {
        printf("%d\n", path->length);
    } else if (moves) {
        maze_write_moves(path, stdout);
    } else {
        maze_write(&file->maze, path, choice_is(choices, "format", "svg") ? MAZE_SVG : file->format,
                   stdout);
        fflush(stdout);
        struct error error;
        if (path->length < 0 && !error_set(&error, _("no path leads from the start to the goal")))
            cli_report(name, &error);
    }
}

static enum exit_status solve(const struct choices *choices, struct operands operands)
{
    const char *name = operands.count > 0 ? operands.words[0] : "-";
    struct maze_file file;
    struct maze_path path;
    if (!read_maze(name, choices, &file))
        return EXIT_BAD_INPUT;
    bool ok =
        maze_solve(&file.maze, (enum maze_solver)choice_index(choices, "algorithm"), NULL, &path);
    if (ok)
        print_answer(choices, name, &file, &path);
    maze_free(&file.maze);
    free(path.ways);
    if (!ok)
        return cli_fail(_("there is not enough memory to solve this maze"));
    return path.length < 0 ? EXIT_NO_ANSWER : EXIT_DONE;
}

static const struct option_spec generate_options[] = {
    MAZE_PLAN_OPTIONS(MAZE_ROOMS_MAX),
    CLI_SEED_OPTION,
    {.name = "format",
     .kind = OPTION_WORD,
     .placeholder = "F",
     .help = N_("how to draw it (blocks on a terminal, and otherwise tiles)"),
     .values = drawings},
    {.name = "solution", .kind = OPTION_FLAG, .help = N_("draw a shortest way too")},
    {0},
};

static const struct option_spec solve_options[] = {
    {.name = "algorithm",
     .kind = OPTION_WORD,
     .placeholder = "NAME",
     .help = N_("how to search"),
     .fallback = "bfs",
     .values = maze_solvers},
    MAZE_FILE_OPTIONS,
    {.name = "format",
     .kind = OPTION_WORD,
     .placeholder = "F",
     .help = N_("how to give the way"),
     .fallback = "maze",
     .values = answers},
    {0},
};

static const struct tool generate_tool = {"generate",       "", N_("print a new maze"),
                                          generate_options, 0,  generate};
static const struct tool solve_tool = {"solve",       "[FILE]", N_("find the way through a maze"),
                                       solve_options, 1,        solve};

const struct tool *const maze_tools[] = {&generate_tool, &solve_tool, NULL};
