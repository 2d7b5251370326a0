/*
 * 200 players in one arcade, each a process on a pseudo-terminal of this machine: half in snake
 * matches, a quarter at tic-tac-toe, and a quarter in the lobby. ARCADE_SECONDS sets how long.
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/admission.h"
#include "arcade/joining.h"
#include "arcade/players.h"
#include "bench/bench.h"
#include "bench/watching.h"

enum { SNAKES = 100, AT_TABLES = 150, PLAYERS = 200, SAMPLES_MAX = 100000, OPENINGS = 11 };

struct client {
    struct pty pty;
    double next; /* when to press a key */
    int step;
    double awaited; /* when the opponent pressed the key whose move is yet to show here; or 0 */
};

static struct client clients[PLAYERS];
static struct path folder;
static double latencies[SAMPLES_MAX];
static size_t latency_count;

static void check(bool ok, const struct error *error)
{
    if (!ok) {
        fprintf(stderr, "%s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

static const struct game_rules *game_at(int index)
{
    return game_find(index < SNAKES ? "snake" : "tictactoe");
}

/* Names the player, and gives them their seat at the table if there is one. */
static void enrol(struct arcade *arcade, int index, const char *table_id)
{
    struct error error;
    *arcade = (struct arcade){.limits = {999, 9, 999, 9, INT64_C(1) << 40, 1 << 30, 600, 60}};
    check(arcade_open(arcade, folder.text, &error) &&
              arcade_admit(arcade, phrase_of("key %d", index).text, &error) &&
              player_take_name(arcade, phrase_of("player%d", index).text, &error),
          &error);
    if (table_id == NULL)
        return;
    struct new_game_spec spec = spec_for_table(game_at(index));
    check(table_create(arcade, table_id, &spec, &(struct table_terms){.capacity = 2}, &error),
          &error);
    struct table *table = seat_take(arcade, table_id, &error);
    check(table != NULL, &error);
    table_close(table);
}

/* The arcade leads the two back to their seats when they connect. */
static void enrol_pair(int first)
{
    static struct arcade pair[2];
    struct phrase table_id = table_make_id(game_at(first), NULL);
    for (int i = 0; i < 2; i++)
        enrol(&pair[i], first + i, first < AT_TABLES ? table_id.text : NULL);
    for (int i = 0; i < 2; i++)
        arcade_leave(&pair[i]);
}

static struct pty connect_as(int index)
{
    struct buffer auth = {0};
    struct error error;
    struct path path = path_of("%s/auth%d", bench_scratch(), index);
    buffer_printf(&auth, "publickey key %d\n", index);
    check(file_replace(path.text, &auth, &error), &error);
    buffer_free(&auth);
    setenv("SSH_USER_AUTH", path.text, 1);
    return pty_spawn_argv(
        (const char *const[]){program_path(), "arcade", "--dir", folder.text, NULL}, 80, 24);
}

/* Snakes go round in circles, and ask for a rematch on the way. */
static void steer(struct client *client, double now)
{
    static const char *const keys[] = {"j", "h\r", "k", "l"};
    watch_send(&client->pty, keys[client->step++ % COUNT_OF(keys)]);
    client->next = now + 0.45;
}

/* One client of each pair plays both sides: X wins along the top, and both ask for a rematch. */
static void play(struct client *pair, double now)
{
    static const char script[] = "14253\r\r";
    int step = pair->step++ % 7;
    int mover = step < 5 ? step % 2 : step - 5;
    watch_send(&pair[mover].pty, (const char[]){script[step], '\0'});
    pair[1 - mover].awaited = step < 5 ? bench_seconds() : 0;
    pair->next = now + 0.7;
}

static void run_for(double seconds, int first, bool playing)
{
    struct pollfd fds[PLAYERS];
    for (double end = bench_seconds() + seconds; bench_seconds() < end;) {
        double now = bench_seconds();
        for (int i = 0; i < PLAYERS; i++) {
            fds[i] = (struct pollfd){i >= first && clients[i].pty.pid > 0 ? clients[i].pty.fd : -1,
                                     POLLIN, 0};
            if (playing && now >= clients[i].next && i < SNAKES)
                steer(&clients[i], now);
            else if (playing && now >= clients[i].next && i < AT_TABLES && i % 2 == 0)
                play(&clients[i], now);
        }
        poll(fds, PLAYERS, 2);
        now = bench_seconds();
        for (int i = 0; i < PLAYERS; i++) {
            if (fds[i].revents == 0 || watch_drain(&clients[i].pty, 0) == 0 ||
                clients[i].awaited == 0)
                continue;
            if (latency_count < SAMPLES_MAX)
                latencies[latency_count++] = (now - clients[i].awaited) * 1000;
            clients[i].awaited = 0;
        }
    }
}

struct audit {
    int finished, damaged, missing;
    const char *scores;
};

static bool audit_match(void *context, const char *name)
{
    struct audit *audit = context;
    struct error error;
    struct match *match =
        match_open(path_of("%s/matches/%s", folder.text, name).text, MATCH_READ, &error);
    audit->damaged += match == NULL;
    for (int seat = 0; match != NULL && match->status.over && seat < 2; seat++) {
        struct path line = path_of("\t%s\t%s\t%s\t%s\t", match->id, match->game->name,
                                   match->status.score_key, match->header.players[seat]);
        audit->missing += strstr(audit->scores, line.text) == NULL;
        audit->finished += seat;
    }
    match_close(match);
    return true;
}

static void audit_results(void)
{
    struct buffer scores = {0};
    struct error error;
    check(file_read(path_of("%s/scores", folder.text).text, 1 << 30, &scores, &error), &error);
    struct audit audit = {.scores = scores.text};
    folder_visit(path_of("%s/matches", folder.text).text, audit_match, &audit);
    bench_row("matches finished", "%d; %d results lost, %d logs damaged", audit.finished,
              audit.missing, audit.damaged);
    buffer_free(&scores);
}

static void measure_load(double seconds)
{
    bench_heading("An arcade with 200 players, 100 of them in snake matches");
    folder = path_of("%s/busy", bench_scratch());
    for (int i = PLAYERS - 1; i >= 0; i--) { /* the lobby first, so that it sees the others come */
        if (i % 2 == 1)
            enrol_pair(i - 1);
        clients[i].pty = connect_as(i);
        watch_for(&clients[i].pty, "leave");
        run_for(0.002, 0, false);
    }
    run_for(2, 0, false);
    for (int i = 0; i < PLAYERS; i++)
        clients[i].next = bench_seconds() + (i * 37 % 100) * 0.007;
    run_for(seconds, 0, true);
    bench_row("a move, to the other screen", "median %.2f ms, p99 %.2f ms (%zu moves)",
              bench_percentile(latencies, latency_count, 0.5),
              bench_percentile(latencies, latency_count, 0.99), latency_count);

    double kb[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        kb[i] = (double)watch_private_kb(&clients[i].pty);
    bench_row("private memory of a player", "median %.0f KB, most %.0f KB",
              bench_percentile(kb, PLAYERS, 0.5), bench_percentile(kb, PLAYERS, 1));

    for (int i = 0; i < AT_TABLES; i++)
        close(clients[i].pty.fd);
    run_for(5, AT_TABLES, false);
    audit_results();
    long wakeups = 0;
    for (int i = AT_TABLES; i < PLAYERS; i++)
        wakeups -= watch_wakeups(&clients[i].pty);
    run_for(3, AT_TABLES, false);
    for (int i = AT_TABLES; i < PLAYERS; i++)
        wakeups += watch_wakeups(&clients[i].pty);
    bench_row("wake-ups of 50 in a still lobby, in 3 s", "%ld", wakeups);
    for (int i = 0; i < PLAYERS; i++) {
        clients[i].pty.fd = i < AT_TABLES ? -1 : clients[i].pty.fd;
        watch_end(&clients[i].pty);
    }
}

static void measure_openings(void)
{
    bench_heading("An arcade with 100,000 finished games");
    folder = path_of("%s/old", bench_scratch());
    enrol_pair(AT_TABLES);
    store_finished_games(path_of("%s/scores", folder.text).text,
                         path_of("%s/matches", folder.text).text, 100000, 1000);
    double lobby[OPENINGS], boards[OPENINGS];
    for (int i = 0; i < OPENINGS; i++) {
        double start = bench_seconds();
        struct pty pty = connect_as(AT_TABLES);
        watch_for(&pty, "leave");
        lobby[i] = (bench_seconds() - start) * 1000;
        start = bench_seconds();
        watch_send(&pty, "b");
        watch_for(&pty, "10.");
        boards[i] = (bench_seconds() - start) * 1000;
        watch_end(&pty);
    }
    bench_row("the lobby, once, with its cache deleted", "%.1f ms", lobby[0]);
    bench_row("connecting, to the lobby (median)", "%.1f ms",
              bench_percentile(lobby, OPENINGS, 0.5));
    bench_row("the leaderboards (median)", "%.1f ms", bench_percentile(boards, OPENINGS, 0.5));
}

int main(void)
{
    int seconds = 20;
    text_to_int(bench_variable("ARCADE_SECONDS"), 1, 600, &seconds);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    measure_load(seconds);
    measure_openings();
    return 0;
}
