#include "bench/watching.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "store/scores.h"

bool watch_output(const struct pty *pty, int ms)
{
    return poll(&(struct pollfd){pty->fd, POLLIN, 0}, 1, ms) > 0;
}

void watch_for(const struct pty *pty, const char *text)
{
    struct buffer seen = {0};
    char bytes[8192];
    double deadline = bench_seconds() + 10;
    while (seen.text == NULL || strstr(seen.text, text) == NULL) {
        ssize_t length = watch_output(pty, 10000) ? read(pty->fd, bytes, sizeof bytes) : 0;
        if (length <= 0 || bench_seconds() > deadline) {
            fprintf(stderr, "the program never showed \"%s\"\n", text);
            exit(EXIT_FAILURE);
        }
        buffer_add(&seen, bytes, (size_t)length);
    }
    buffer_free(&seen);
}

long watch_drain(const struct pty *pty, int quiet_ms)
{
    char bytes[8192];
    long total = 0;
    for (ssize_t length;
         watch_output(pty, quiet_ms) && (length = read(pty->fd, bytes, sizeof bytes)) > 0;)
        total += length;
    return total;
}

void watch_send(const struct pty *pty, const char *keys)
{
    if (write(pty->fd, keys, strlen(keys)) < 0)
        perror("write");
}

void watch_end(const struct pty *pty)
{
    kill(pty->pid, SIGKILL);
    waitpid(pty->pid, NULL, 0);
    close(pty->fd);
}

long watch_wakeups(const struct pty *pty)
{
    return process_figure(pty->pid, "status", "voluntary_ctxt_switches:");
}

long watch_private_kb(const struct pty *pty)
{
    return process_figure(pty->pid, "smaps_rollup", "Anonymous:");
}

void store_finished_games(const char *scores, const char *folder, int count, int players)
{
    struct buffer text = {0};
    struct error error;
    struct rng rng = rng_seeded(1);
    buffer_printf(&text, "termgames-scores %d\n", SCORES_VERSION);
    file_make_parents(path_of("%s/log", folder).text, &error);
    for (int i = 0; i < count; i++) {
        struct score score = {.ended_ms = clock_wall_ms(),
                              .game = games[i % game_count()],
                              .outcome = OUTCOME_WON,
                              .points = 1 + rng_below(&rng, 999),
                              .time_ms = rng_below(&rng, 999999),
                              .moves = 5 + rng_below(&rng, 99)};
        text_format(score.id, sizeof score.id, "%s-20260101-%06x", score.game->name, (unsigned)i);
        text_format(score.score_key, sizeof score.score_key, "Setting %d", rng_below(&rng, 10));
        if (players > 0)
            text_format(score.player, sizeof score.player, "player%d", rng_below(&rng, players));
        score_write(&score, &text);
        FILE *log = fopen(path_of("%s/%s.log", folder, score.id).text, "w");
        if (log != NULL)
            fclose(log);
    }
    if (!file_replace(scores, &text, &error))
        fprintf(stderr, "%s\n", error.text);
    buffer_free(&text);
}
