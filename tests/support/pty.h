/* Starting a program on a pseudo-terminal. The tests and the benchmarks both use it. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <stdbool.h>
#include <sys/types.h>

struct pty {
    int fd;
    pid_t pid;
    char name[64];
};

/* The termgames under test: $TERMGAMES, which the Makefile sets. */
const char *program_path(void);

/* Runs a shell command line, which is exec'ed, so pid is the program's own. Exits on failure. */
struct pty pty_spawn(const char *command, int columns, int rows);

/* Likewise with no shell in between. */
struct pty pty_spawn_argv(const char *const *argv, int columns, int rows);

void pty_resize(const struct pty *pty, int columns, int rows);

/* A number from /proc/PID/FILE, on the line that starts with the label; -1 if there is none. */
long process_figure(pid_t pid, const char *file, const char *label);

#endif
