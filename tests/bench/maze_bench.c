/*
 * Carving and solving, as whole processes with their reading and writing.
 *
 *   DAEDALUS    the command-line build of Daedalus, to time beside ours
 *   MAZE_SIDE   the side of the larger maze: 6325 by default, for ten times the rooms of 2000x2000;
 *               at 20000 it takes minutes, and 1.6 GB in TMPDIR
 */
#include <stdio.h>
#include <stdlib.h>

#include "algo/maze/solve.h"
#include "base/text.h"
#include "bench/bench.h"
#include "games/maze/options.h"

enum { SIDE = 2000, RUNS = 5, SEEDS = 5 };

static long idle_kb;

static double rooms_of(int side)
{
    return (double)side * side;
}

static double bytes_a_room(struct timing timing, int side)
{
    return (double)(timing.peak_kb - idle_kb) * 1024 / rooms_of(side);
}

static struct timing checked(struct timing timing)
{
    if (timing.status != 0) {
        fprintf(stderr, "maze_bench: a command ended with status %d\n", timing.status);
        exit(EXIT_FAILURE);
    }
    return timing;
}

static struct timing generate(int runs, int side, const char *options, const char *file)
{
    return checked(bench_command(runs,
                                 "exec \"$TERMGAMES\" maze generate --seed 1 --size %dx%d %s >'%s'",
                                 side, side, options, file));
}

static struct timing solve(int runs, const char *solver, const char *file)
{
    return checked(bench_command(
        runs, "exec \"$TERMGAMES\" maze solve --format steps --algorithm %s '%s' >/dev/null",
        solver, file));
}

static struct timing daedalus(const char *program, const char *actions)
{
    return checked(bench_command(RUNS,
                                 "exec %s \"Size %d %d 0 0 Recursive %s fNoExit 0\" >/dev/null",
                                 program, 2 * SIDE + 1, 2 * SIDE + 1, actions));
}

static double time_solver(struct maze *maze, enum maze_solver solver)
{
    struct maze_path path;
    double start = bench_seconds();
    if (!maze_solve(maze, solver, NULL, &path) || path.length < 0)
        exit(EXIT_FAILURE);
    double seconds = bench_seconds() - start;
    free(path.ways);
    return seconds;
}

static size_t read_stream(void *stream, char *bytes, size_t size)
{
    return fread(bytes, 1, size, stream);
}

static double solve_alone(const char *path, enum maze_solver solver)
{
    FILE *stream = fopen(path, "rb");
    struct maze_file file;
    struct error error;
    if (stream == NULL ||
        !maze_read((struct maze_source){read_stream, stream}, MAZE_REQUEST_DEFAULT, &file, &error))
        exit(EXIT_FAILURE);
    fclose(stream);
    double seconds[RUNS];
    for (int i = 0; i < RUNS; i++)
        seconds[i] = time_solver(&file.maze, solver);
    maze_free(&file.maze);
    return bench_percentile(seconds, RUNS, 0);
}

/* Its time to solve is what solving adds to carving. Both solve the same maze: its own. */
static void beside_daedalus(const char *program, const char *file)
{
    bench_heading("Maze: 2000x2000 by backtracker, beside Daedalus");
    struct timing ours = generate(RUNS, SIDE, "", "/dev/null");
    bench_row("carve and print", "%.3f s, %.0f million rooms a second", ours.seconds,
              rooms_of(SIDE) / ours.seconds / 1e6);
    if (program == NULL) {
        bench_row("Daedalus", "not timed: set DAEDALUS");
        return;
    }
    struct timing carved = daedalus(program, "");
    bench_row("Daedalus: carve only", "%.3f s; we are %.1f times as fast", carved.seconds,
              carved.seconds / ours.seconds);
    checked(bench_command(1, "exec %s \"Size %d %d 0 0 Recursive SaveText '%s' fNoExit 0\"",
                          program, 2 * SIDE + 1, 2 * SIDE + 1, file));
    static const char *const pairs[][2] = {{"bfs", "Shortest"}, {"dfs", "SolveRecursive"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        ours = solve(RUNS, pairs[i][0], file);
        struct timing theirs = daedalus(program, pairs[i][1]);
        double seconds = theirs.seconds - carved.seconds;
        if (seconds <= 0) {
            bench_row(pairs[i][1], "not timed: the machine is too busy to tell it from carving");
            continue;
        }
        bench_row(phrase_of("Daedalus: %s only", pairs[i][1]).text, "%.3f s, %.0f MB", seconds,
                  (double)theirs.peak_kb / 1024);
        double alone = solve_alone(file, (enum maze_solver)i);
        bench_row(phrase_of("%s only, on its maze", pairs[i][0]).text, "%.3f s: %.1f times as fast",
                  alone, seconds / alone);
        bench_row(phrase_of("%s, with reading the 16 MB file", pairs[i][0]).text,
                  "%.3f s, %.0f MB: %.1f times as fast", ours.seconds, (double)ours.peak_kb / 1024,
                  seconds / ours.seconds);
    }
}

static void report_growth(const char *label, struct timing small, struct timing large, int side)
{
    double before = small.seconds / rooms_of(SIDE), after = large.seconds / rooms_of(side);
    bench_row(label, "%5.1f ns, %.2f B;  %5.1f ns, %.2f B;  x%.2f", before * 1e9,
              bytes_a_room(small, SIDE), after * 1e9, bytes_a_room(large, side), after / before);
}

static void generators(int side)
{
    bench_heading(
        phrase_of("Maze: carve and print, for each room, at 2000x2000 and %dx%d", side, side).text);
    for (int i = 0; i < MAZE_GENERATORS; i++) {
        const char *name = maze_generators[i].name;
        struct phrase option = phrase_of("--algorithm %s", name);
        bool walks = i == MAZE_WILSON || i == MAZE_ALDOUS_BRODER;
        struct timing small = generate(walks ? 1 : 3, SIDE, option.text, "/dev/null");
        if (walks)
            bench_row(name, "%5.1f ns, %.2f B", small.seconds / rooms_of(SIDE) * 1e9,
                      bytes_a_room(small, SIDE));
        else
            report_growth(name, small, generate(1, side, option.text, "/dev/null"), side);
    }
}

/* How much of a backtracker's maze a search covers is luck. One of Eller's is searched whole. */
static void solvers(int side, const char *file)
{
    bench_heading(
        phrase_of("Maze: read and solve, for each room, at 2000x2000 and %dx%d", side, side).text);
    static const char *const kinds[] = {"backtracker", "eller"};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        struct phrase option = phrase_of("--algorithm %s", kinds[kind]);
        struct timing small[MAZE_SOLVERS];
        generate(1, SIDE, option.text, file);
        for (int i = 0; i < MAZE_SOLVERS; i++)
            small[i] = solve(3, maze_solvers[i].name, file);
        generate(1, side, option.text, file);
        for (int i = 0; i < MAZE_SOLVERS; i++)
            report_growth(phrase_of("%s, %s as tiles", maze_solvers[i].name, kinds[kind]).text,
                          small[i], solve(1, maze_solvers[i].name, file), side);
    }
    static const char *const formats[] = {"walls", "matrix", "blocks", "pbm"};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        generate(1, SIDE, phrase_of("--format %s", formats[i]).text, file);
        struct timing timing = solve(2, "bfs", file);
        bench_row(phrase_of("bfs, backtracker as %s", formats[i]).text, "%5.1f ns, %.2f B",
                  timing.seconds / rooms_of(SIDE) * 1e9, bytes_a_room(timing, SIDE));
    }
}

static void in_memory(void)
{
    bench_heading("Maze: 2000x2000 by backtracker in memory, median and worst of five seeds");
    double seconds[1 + MAZE_SOLVERS][SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        struct maze maze;
        struct rng rng = rng_seeded((uint64_t)seed + 1);
        double start = bench_seconds();
        if (!maze_generate(&maze, (struct maze_plan){SIDE, SIDE, MAZE_BACKTRACKER, 0}, &rng, NULL))
            exit(EXIT_FAILURE);
        seconds[0][seed] = bench_seconds() - start;
        for (int i = 0; i < MAZE_SOLVERS; i++)
            seconds[1 + i][seed] = time_solver(&maze, (enum maze_solver)i);
        maze_free(&maze);
    }
    for (int i = 0; i <= MAZE_SOLVERS; i++)
        bench_row(i == 0 ? "carve" : maze_solvers[i - 1].name, "%.3f s, %.3f s",
                  bench_percentile(seconds[i], SEEDS, 0.5), bench_percentile(seconds[i], SEEDS, 1));
}

int main(void)
{
    int side = 6325;
    const char *chosen = bench_variable("MAZE_SIDE");
    if (chosen != NULL && !text_to_int(chosen, 2, MAZE_ROOMS_MAX, &side)) {
        fprintf(stderr, "maze_bench: MAZE_SIDE must be from 2 to %d\n", MAZE_ROOMS_MAX);
        return EXIT_FAILURE;
    }
    char file[300];
    text_format(file, sizeof file, "%s/maze.txt", bench_scratch());
    idle_kb = generate(3, 2, "", "/dev/null").peak_kb;
    generators(side);
    solvers(side, file);
    bench_row("memory left out of bytes a room", "%ld KB, as for 2x2", idle_kb);
    beside_daedalus(bench_variable("DAEDALUS"), file);
    in_memory();
    return EXIT_SUCCESS;
}
