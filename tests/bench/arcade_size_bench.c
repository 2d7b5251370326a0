/* An arcade that has grown old: 100,000 players and a million games. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arcade/admission.h"
#include "bench/bench.h"
#include "bench/crowd.h"
#include "bench/watching.h"

enum { PLAYERS = 100000, GAMES = 1000000, OPENINGS = 11, VISITS_MAX = 10000 };

static void write_line(const char *path, const char *line)
{
    struct error error;
    crowd_check(file_make_parents(path, &error), &error);
    FILE *file = fopen(path, "w");
    if (file != NULL) {
        fprintf(file, "%s\n", line);
        fclose(file);
    }
}

static void fill(const struct crowd *crowd)
{
    static struct arcade arcade;
    crowd_enrol(crowd, 0, &arcade);
    arcade_leave(&arcade);
    for (int i = 1; i < PLAYERS; i++) {
        write_line(arcade_path(&arcade, "players/%016x/name", (unsigned)i).text,
                   phrase_of("player%d", i).text);
        write_line(arcade_path(&arcade, "names/player%d", i).text,
                   phrase_of("%016x", (unsigned)i).text);
    }
    store_finished_games(arcade_path(&arcade, "scores").text, arcade_path(&arcade, "matches").text,
                         GAMES, PLAYERS);
}

static double visit_ms(const struct crowd *crowd, double *boards_ms)
{
    double start = bench_seconds();
    struct pty pty = crowd_connect_directly(crowd, 0);
    watch_for(&pty, "leave");
    double arrived = bench_seconds();
    watch_send(&pty, "b");
    watch_for(&pty, "back");
    *boards_ms = (bench_seconds() - arrived) * 1000;
    watch_end(&pty);
    return (arrived - start) * 1000;
}

static void measure_openings(const struct crowd *crowd)
{
    double lobby[OPENINGS], boards[OPENINGS], start = bench_seconds();
    struct standings standings;
    struct error error;
    crowd_check(standings_load(&standings, path_of("%s/scores", crowd->folder.text).text, &error),
                &error);
    standings_free(&standings);
    bench_row("counting the scores, with no cache", "%.1f s", bench_seconds() - start);
    for (int i = 0; i < OPENINGS; i++)
        lobby[i] = visit_ms(crowd, &boards[i]);
    bench_row("connecting, to the lobby (median)", "%.1f ms",
              bench_percentile(lobby, OPENINGS, 0.5));
    bench_row("the leaderboards (median)", "%.1f ms", bench_percentile(boards, OPENINGS, 0.5));
}

static void measure_removal(const struct crowd *crowd)
{
    static double visits[VISITS_MAX];
    struct standings standings;
    struct error error;
    crowd_check(standings_load(&standings, path_of("%s/scores", crowd->folder.text).text, &error),
                &error);
    const struct score *best = &standings.boards[0].top[0];
    double start = bench_seconds(), boards_ms;
    struct pty removal = pty_spawn(path_of("\"$TERMGAMES\" arcade --dir '%s' --remove-score %s/%s",
                                           crowd->folder.text, best->player, best->id)
                                       .text,
                                   80, 24);
    size_t count = 0;
    int status = -1;
    for (; count < VISITS_MAX && waitpid(removal.pid, &status, WNOHANG) == 0;
         watch_output(&removal, 50)) {
        double lobby_ms = visit_ms(crowd, &boards_ms);
        visits[count++] = lobby_ms + boards_ms;
    }
    error_set(&error, "--remove-score failed");
    crowd_check(status == 0 && count > 0, &error);
    bench_row("--remove-score", "%.1f s", bench_seconds() - start);
    bench_row("meanwhile, connecting and the leaderboards",
              "median %.1f ms, slowest %.1f ms (of %zu)", bench_percentile(visits, count, 0.5),
              bench_percentile(visits, count, 1), count);
    standings_free(&standings);
}

/* The meter says what a million real logs would make it say. */
static void measure_refusals(const struct crowd *crowd)
{
    double newcomer[OPENINGS], game[OPENINGS];
    struct error error;
    struct path meter = path_of("%s/meter", crowd->folder.text);
    crowd_check(truncate(meter.text, GAMES + 8 * PLAYERS) == 0 || file_error(&error, meter.text),
                &error);
    for (int i = 0; i < OPENINGS; i++) {
        double start = bench_seconds();
        struct pty pty = crowd_connect_directly(crowd, 1);
        watch_for(&pty, "storage limit");
        newcomer[i] = (bench_seconds() - start) * 1000;
        watch_end(&pty);

        pty = crowd_connect_directly(crowd, 0);
        watch_for(&pty, "leave");
        start = bench_seconds();
        watch_send(&pty, "p4\r");
        watch_for(&pty, "storage limit");
        game[i] = (bench_seconds() - start) * 1000;
        watch_end(&pty);
    }
    bench_row("at the storage limit, refusing a new player", "slowest %.1f ms",
              bench_percentile(newcomer, OPENINGS, 1));
    bench_row("and refusing a new game", "slowest %.1f ms", bench_percentile(game, OPENINGS, 1));
}

int main(void)
{
    const struct crowd crowd = {PLAYERS, path_of("%s/arcade", bench_scratch()), crowd_plain_key,
                                crowd_connect_directly, true};
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    bench_heading("An arcade with 100,000 players and a million games");
    fill(&crowd);
    measure_openings(&crowd);
    measure_removal(&crowd);
    measure_refusals(&crowd);
    return 0;
}
