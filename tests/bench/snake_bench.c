/*
 * Snake: the autopilot's steps and time, the rivals against each other, and how even the ticks are.
 *   SNAKE_GAMES   games of 30x30 (default 20)
 *   SNAKE_SEED    the first of their seeds (default 1000001; tuning uses seeds below 1000)
 *   SNAKE_PEER    a command that plays as many games and prints its own figures
 *   NSNAKE        the nsnake program, whose ticks are timed too (default /usr/games/nsnake)
 */
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"
#include "store/library.h"
#include "support/deals.h"
#include "support/pty.h"
#include "support/snake_games.h"

enum { TICKS = 400, PEER_TICKS = 200, ROUNDS_PLAYED = 100, LONG_SNAKE = 300 };

static int number_variable(const char *name, int fallback)
{
    text_to_int(bench_variable(name), 1, INT32_MAX, &fallback);
    return fallback;
}

static void measure_autopilot(void)
{
    int games = number_variable("SNAKE_GAMES", 20), seed = number_variable("SNAKE_SEED", 1000001);
    int won = 0;
    double sum = 0, squares = 0, start = bench_seconds();
    for (int i = 0; i < games; i++) {
        struct snake_state *game = snake_autoplay_begin(30, 30, (uint64_t)seed + (uint64_t)i);
        void *memory = NULL;
        while (game->phase != PHASE_OVER)
            snake_autoplay_step(game, &memory);
        won += game->winner == 0;
        sum += game->steps;
        squares += (double)game->steps * game->steps;
        snake_forget(memory);
        snake_destroy(game);
    }
    double deviation = sqrt((squares - sum * sum / games) / max_int(games - 1, 1));
    bench_heading("Snake: the autopilot fills 30x30");
    bench_row("games won", "%d of %d", won, games);
    bench_row("steps", "mean %.0f, standard error %.0f, deviation %.0f", sum / games,
              deviation / sqrt(games), deviation);
    bench_row("time a game", "%.2f s", (bench_seconds() - start) / games);
    if (bench_variable("SNAKE_PEER") == NULL)
        return;
    struct timing peer = bench_command(1, "%s", bench_variable("SNAKE_PEER"));
    if (peer.status == 0)
        bench_row("the peer's time a game", "%.2f s", peer.seconds / games);
    else
        bench_row("the peer", "failed");
}

static void measure_rivals(void)
{
    bench_heading("Snake: rounds between rivals, won-lost-drawn");
    for (int weaker = RIVAL_EASY; weaker < RIVAL_HARD; weaker++) {
        int results[3] = {0};
        for (int seed = 0; seed < ROUNDS_PLAYED; seed++) {
            int winner = snake_duel(weaker + 1, weaker, 1000 + seed);
            results[winner < 0 ? 2 : winner]++;
        }
        bench_row(phrase_of("%s against %s", snake_strengths[weaker + 1].name,
                            snake_strengths[weaker].name)
                      .text,
                  "%d-%d-%d", results[0], results[1], results[2]);
    }
}

/* Leaves an unfinished game in which the autopilot is well past the last rise in pace. */
static bool save_long_game(void)
{
    struct error error;
    struct library library = library_for_user();
    struct log_header header = {
        .deal = deal_from("snake", "speed=fast", 1, (struct deal_request){0}, &error)};
    struct match *match = match_create(&snake_rules, &header, &error);
    bool ok = match != NULL && library_add(&library, match, &error);
    void *memory = NULL;
    struct entry entry = {.kind = ENTRY_MOVE, .move = {.verb = SNAKE_AUTOPILOT}};
    while (ok && ((struct snake_state *)match->state)->field.snakes[0].length < LONG_SNAKE) {
        ok = match_submit(match, entry) == SUBMIT_DONE;
        if (entry.move.verb == SNAKE_TURN ||
            !snake_think(match->state, 0, &memory, NULL, &entry.move))
            entry.move = (struct move){.verb = MOVE_TICK};
    }
    snake_forget(memory);
    match_close(match);
    return ok;
}

/* When the next frame begins to arrive, in ms; or 0 if none does. */
static double await_frame(const struct pty *pty)
{
    enum { PATIENCE_MS = 3000, GAP_MS = 3 };
    char bytes[16384];
    double at = 0;
    while (poll(&(struct pollfd){pty->fd, POLLIN, 0}, 1, at == 0 ? PATIENCE_MS : GAP_MS) > 0) {
        at = at == 0 ? 1000 * bench_seconds() : at;
        if (read(pty->fd, bytes, sizeof bytes) <= 0)
            return 0;
    }
    return at;
}

/* Jitter is how far the time between two frames is from its median. A tick with no frame counts. */
static void time_ticks(const char *name, const char *command, const char *key, int ticks)
{
    enum { WARM_UP = 20 };
    struct pty pty = pty_spawn(command, 80, 24);
    double gaps[TICKS], last = await_frame(&pty);
    bool running = last != 0 && write(pty.fd, key, 1) == 1;
    for (int i = -WARM_UP; running && i < ticks; i++) {
        double now = await_frame(&pty);
        gaps[max_int(i, 0)] = now - last;
        running = (last = now) != 0;
    }
    kill(pty.pid, SIGKILL);
    waitpid(pty.pid, NULL, 0);
    close(pty.fd);
    if (!running) {
        bench_row(name, "stopped before the end");
        return;
    }
    double median = bench_percentile(gaps, ticks, 0.5), sum = 0;
    for (int i = 0; i < ticks; i++) {
        sum += gaps[i];
        gaps[i] = fabs(gaps[i] - median);
    }
    bench_row(name, "%d ticks of %.2f ms; jitter: median %.2f, 95%% %.2f, 99%% %.2f ms", ticks,
              sum / ticks, bench_percentile(gaps, ticks, 0.5), bench_percentile(gaps, ticks, 0.95),
              bench_percentile(gaps, ticks, 0.99));
}

static void measure_ticks(void)
{
    const char *nsnake = bench_variable("NSNAKE");
    nsnake = nsnake != NULL ? nsnake : "/usr/games/nsnake";
    setenv("HOME", bench_scratch(), 1);
    setenv("TERM", "xterm-256color", 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    bench_heading("Snake: ticks at the fastest pace, as a terminal gets them");
    if (!save_long_game())
        exit(EXIT_FAILURE);
    time_ticks("termgames, 300 long, on autopilot", "\"$TERMGAMES\" snake", " ", TICKS);
    if (access(nsnake, X_OK) != 0)
        return;
    bench_command(1, "mkdir -p ~/.local/share/nsnake && cd ~/.local/share/nsnake && "
                     "printf '[game]\\nstarting_speed=10\\nteleport=1\\n' >settings.ini");
    time_ticks("nsnake at speed 10", nsnake, "\r", PEER_TICKS);
}

int main(void)
{
    measure_autopilot();
    measure_rivals();
    measure_ticks();
    return EXIT_SUCCESS;
}
