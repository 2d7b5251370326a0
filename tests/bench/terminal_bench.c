/* How light the program is on a pseudo-terminal, beside nudoku and nsnake if they are installed. */
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/bench.h"
#include "bench/watching.h"
#include "store/files.h"
#include "store/standings.h"

enum { STARTS = 101, KEYS = 320, TICKS = 21 };

#define ARGV(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *find_peer(const char *name)
{
    static const char *const folders[] = {"/usr/games", "/usr/bin", "/usr/local/bin"};
    for (int i = 0; i < COUNT_OF(folders); i++)
        if (access(path_of("%s/%s", folders[i], name).text, X_OK) == 0)
            return xstrdup(path_of("%s/%s", folders[i], name).text);
    bench_row(name, "not installed");
    return NULL;
}

static struct pty start(const char *const *argv, const char *last_text)
{
    struct pty pty = pty_spawn_argv(argv, 80, 24);
    watch_for(&pty, last_text);
    return pty;
}

/* Walks the cursor round a square, or types and undoes. */
static void time_keys(const char *label, const char *const *argv, const char *last_text,
                      const char *keys)
{
    double ms[KEYS], bytes[KEYS], writes[KEYS];
    struct pty pty = start(argv, last_text);
    watch_drain(&pty, 50);
    for (int i = 0, key = 0; i < KEYS; i++, key = keys[key + 1] != '\0' ? key + 1 : 0) {
        long written = process_figure(pty.pid, "io", "syscw:");
        double before = bench_seconds();
        watch_send(&pty, (const char[]){keys[key], '\0'});
        watch_output(&pty, 100);
        ms[i] = (bench_seconds() - before) * 1000;
        bytes[i] = (double)watch_drain(&pty, 3);
        writes[i] = (double)(process_figure(pty.pid, "io", "syscw:") - written);
    }
    bench_row(label, "%.2f ms (p99 %.2f), %.0f bytes, %.0f writes", bench_percentile(ms, KEYS, 0.5),
              bench_percentile(ms, KEYS, 0.99), bench_percentile(bytes, KEYS, 0.5),
              bench_percentile(writes, KEYS, 0.5));
    watch_end(&pty);
}

static void count_tick_bytes(const char *label, const char *const *argv, const char *last_text,
                             const char *keys)
{
    double bytes[TICKS];
    struct pty pty = start(argv, last_text);
    watch_send(&pty, keys);
    watch_drain(&pty, 30);
    for (int i = 0; i < TICKS; i++) {
        watch_output(&pty, 2000);
        bytes[i] = (double)watch_drain(&pty, 20);
    }
    bench_row(label, "%.0f bytes", bench_percentile(bytes, TICKS, 0.5));
    watch_end(&pty);
}

static void count_idling(const char *label, const char *const *argv, const char *last_text,
                         const char *keys)
{
    enum { SECONDS = 3 };
    struct pty pty = start(argv, last_text);
    watch_send(&pty, keys);
    poll(NULL, 0, 2000); /* until any effect is over */
    watch_drain(&pty, 0);
    long before = watch_wakeups(&pty);
    poll(NULL, 0, SECONDS * 1000);
    bench_row(label, "%.1f wake-ups, %ld bytes a second",
              (double)(watch_wakeups(&pty) - before) / SECONDS, watch_drain(&pty, 0) / SECONDS);
    watch_end(&pty);
}

static void weigh(const char *label, const char *const *argv, const char *last_text,
                  const char *keys)
{
    struct pty pty = start(argv, last_text);
    watch_send(&pty, keys);
    watch_drain(&pty, 100);
    bench_row(label, "%ld KB", watch_private_kb(&pty));
    watch_end(&pty);
}

static void use_home(const char *name)
{
    struct error error;
    file_make_parents(path_of("%s/%s/.", bench_scratch(), name).text, &error);
    setenv("HOME", path_of("%s/%s", bench_scratch(), name).text, 1);
}

static void measure_starts(const char *us, const char *nudoku)
{
    const char *const *sudoku = ARGV(us, "sudoku", "--level", "easy");
    const struct {
        const char *label, *home;
        const char *const *argv;
        const char *last_text;
    } cases[] = {
        {"the menu", "empty", ARGV(us), "leave"},
        {"the menu, with 10,000 finished games", "full", ARGV(us), "leave"},
        {"a new sudoku, dealt and saved", "dealt", sudoku, "leave"},
        {"nudoku", "empty", ARGV(nudoku), "Quit"},
    };
    struct path data = path_of("%s/full/.local/share/termgames", bench_scratch());
    store_finished_games(path_of("%s/scores", data.text).text,
                         path_of("%s/finished", data.text).text, 10000, 0);
    /* Each start is killed at its first frame, which is too soon for it to store the cache. */
    struct standings standings;
    struct error ignored;
    standings_load(&standings, path_of("%s/scores", data.text).text, &ignored);
    standings_free(&standings);

    /* In turns, so that whatever else the machine does falls on all alike. */
    static double ms[COUNT_OF(cases)][STARTS];
    int count = COUNT_OF(cases) - (nudoku == NULL);
    for (int i = 0; i < STARTS * count; i++) {
        use_home(cases[i % count].home);
        double before = bench_seconds();
        struct pty pty = start(cases[i % count].argv, cases[i % count].last_text);
        ms[i % count][i / count] = (bench_seconds() - before) * 1000;
        watch_end(&pty);
    }
    bench_heading("Start to the first full screen (median)");
    for (int i = 0; i < count; i++)
        bench_row(cases[i].label, "%.2f ms", bench_percentile(ms[i], STARTS, 0.5));
}

int main(void)
{
    static const char square[] = "lllllllljjjjjjjjhhhhhhhhkkkkkkkk";
    const char *us = program_path(), *nudoku = find_peer("nudoku"), *nsnake = find_peer("nsnake");
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("NO_COLOR");
    measure_starts(us, nudoku);

    bench_heading("A key: time to output, bytes and writes (medians)");
    use_home("plain");
    struct buffer config = {0};
    struct error error;
    buffer_printf(&config, "sudoku.highlight = off\n");
    file_replace(path_of("%s/plain/.config/termgames/config", bench_scratch()).text, &config,
                 &error);
    buffer_free(&config);
    time_keys("sudoku cursor move", ARGV(us, "sudoku", "--seed", "1"), "leave", square);
    time_keys("sudoku cursor move, --no-color", ARGV(us, "sudoku", "--seed", "1", "--no-color"),
              "leave", square);
    use_home("empty");
    time_keys("the same, highlighting equal digits", ARGV(us, "sudoku", "--seed", "1"), "leave",
              square);
    time_keys("gomoku cursor move", ARGV(us, "tictactoe", "--variant", "gomoku"), "leave",
              "lljjhhkk");
    time_keys("maze step (one write is the log's)", ARGV(us, "maze", "--size", "20x1"), "leave",
              "lh");
    if (nudoku != NULL)
        time_keys("nudoku cursor move", ARGV(nudoku), "Quit", square);

    bench_heading("A snake tick (median)");
    count_tick_bytes("default theme", ARGV(us, "snake", "--seed", "1"), "leave", "\r");
    count_tick_bytes("--no-color", ARGV(us, "snake", "--seed", "1", "--no-color"), "leave", "\r");
    if (nsnake != NULL)
        count_tick_bytes("nsnake", ARGV(nsnake), "Quit", "\n");

    bench_heading("Left alone");
    count_idling("the menu", ARGV(us), "leave", "");
    count_idling("a paused snake", ARGV(us, "snake", "--seed", "1"), "leave", "\r ");
    count_idling("a result", ARGV(us, "maze", "--seed", "1"), "leave", "gy");
    count_idling("sudoku, with its clock", ARGV(us, "sudoku", "--seed", "1"), "leave", "");
    if (nsnake != NULL)
        count_idling("nsnake, paused", ARGV(nsnake), "Quit", "\n\n");

    bench_heading("Private memory");
    weigh("sudoku, with marks and a hint", ARGV(us, "sudoku", "--seed", "1"), "leave", "fii");
    weigh("snake", ARGV(us, "snake", "--seed", "1"), "leave", "\r");
    weigh("3x3 tic-tac-toe against best", ARGV(us, "tictactoe", "--level", "best"), "leave", "1");
    weigh("a 20x20 maze", ARGV(us, "maze", "--seed", "1"), "leave", "ljlji");
    if (nudoku != NULL)
        weigh("nudoku", ARGV(nudoku), "Quit", "");
    return 0;
}
