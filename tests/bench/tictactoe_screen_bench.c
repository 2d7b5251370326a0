/* How the program behaves on a terminal while tic-tac-toe's computer thinks, and while it waits. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "bench/bench.h"
#include "support/pty.h"

enum { PATIENCE_MS = 5000, QUIET_MS = 20, IDLE_MS = 1000, KEYS = 8 };

/* Milliseconds until the program writes this text, or anything if it is empty. */
static double await_output(const struct pty *pty, const char *text)
{
    double start = bench_seconds();
    char output[16384];
    while (poll(&(struct pollfd){pty->fd, POLLIN, 0}, 1, PATIENCE_MS) > 0) {
        ssize_t length = read(pty->fd, output, sizeof output - 1);
        if (length <= 0)
            break;
        output[length] = '\0';
        if (strstr(output, text) != NULL)
            return 1000 * (bench_seconds() - start);
    }
    fprintf(stderr, "the program never wrote '%s'\n", text);
    exit(EXIT_FAILURE);
}

static void drain(const struct pty *pty, int quiet_ms)
{
    while (poll(&(struct pollfd){pty->fd, POLLIN, 0}, 1, quiet_ms) > 0)
        await_output(pty, "");
}

static double press(const struct pty *pty, const char *keys, const char *awaited)
{
    if (write(pty->fd, keys, strlen(keys)) < 0)
        exit(EXIT_FAILURE);
    return await_output(pty, awaited);
}

static struct pty start(const char *options)
{
    char command[1024];
    text_format(command, sizeof command,
                "env -u XDG_DATA_HOME -u XDG_CONFIG_HOME HOME='%s' TERM=xterm-256color '%s' "
                "tictactoe --seed 1 %s",
                bench_scratch(), program_path(), options);
    struct pty pty = pty_spawn(command, 80, 24);
    await_output(&pty, "Your move");
    drain(&pty, QUIET_MS);
    return pty;
}

static double hang_up(const struct pty *pty)
{
    double start = bench_seconds();
    close(pty->fd);
    waitpid(pty->pid, NULL, 0);
    return 1000 * (bench_seconds() - start);
}

/* Each character of `moves` is a key, and a space waits for the computer. */
static void measure_rest(const char *options, const char *moves)
{
    struct pty pty = start(options);
    for (; *moves != '\0'; moves++) {
        if (*moves != ' ')
            press(&pty, phrase_of("%c", *moves).text, "");
        drain(&pty, *moves == ' ' ? IDLE_MS : QUIET_MS);
    }
    long switches = process_figure(pty.pid, "status", "voluntary_ctxt_switches:");
    drain(&pty, IDLE_MS);
    bench_row(options, "%ld kB at the peak, %ld kB private after; %ld wake-ups in %d ms",
              process_figure(pty.pid, "status", "VmHWM:"),
              process_figure(pty.pid, "status", "RssAnon:"),
              process_figure(pty.pid, "status", "voluntary_ctxt_switches:") - switches, IDLE_MS);
    hang_up(&pty);
}

static void time_interruptions(void)
{
    struct pty pty = start("--variant ultimate --level best");
    bench_row("the reply", "%.0f ms",
              press(&pty, "55", "Thinking") + await_output(&pty, "Your move"));
    hang_up(&pty);

    pty = start("--variant ultimate --level best");
    press(&pty, "55", "Thinking");
    double key_ms[KEYS];
    for (int i = 0; i < KEYS; i++) {
        drain(&pty, QUIET_MS);
        key_ms[i] = press(&pty, i % 2 == 0 ? "j" : "k", "");
    }
    bench_row("a key, the slowest of eight", "%.1f ms", bench_percentile(key_ms, KEYS, 1));
    drain(&pty, QUIET_MS);
    pty_resize(&pty, 100, 30);
    bench_row("a resize", "%.1f ms", await_output(&pty, "Thinking"));
    bench_row("a hang-up, to the exit", "%.1f ms", hang_up(&pty));
}

int main(void)
{
    if (bench_variable("GOMOKU_ONLY") != NULL)
        return 0;
    bench_heading("Tic-tac-toe on a terminal, while the best level thinks about ultimate");
    time_interruptions();
    bench_heading("Tic-tac-toe on a terminal, waiting for the player");
    measure_rest("--level best", "1 ");
    measure_rest("--variant gomoku", "\r hhh\r hh\r ");
    measure_rest("--variant gomoku --level best", "\r hhh\r hh\r ");
    measure_rest("--variant ultimate --level best", "55 \r ");
    return 0;
}
