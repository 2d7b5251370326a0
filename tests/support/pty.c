#include "support/pty.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static void die(const char *what)
{
    perror(what);
    exit(EXIT_FAILURE);
}

const char *program_path(void)
{
    const char *path = getenv("TERMGAMES");
    if (path == NULL) {
        fputs("TERMGAMES must name the program; run this through make\n", stderr);
        exit(EXIT_FAILURE);
    }
    return path;
}

void pty_resize(const struct pty *pty, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ioctl(pty->fd, TIOCSWINSZ, &size);
}

static void become(int terminal, const char *const *argv)
{
    enum { ARGS_MAX = 64 };
    static const int inherited[] = {SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGPIPE};
    char *copy[ARGS_MAX] = {0};
    for (int i = 0; i < ARGS_MAX - 1 && argv[i] != NULL; i++)
        copy[i] = strdup(argv[i]);
    for (size_t i = 0; i < sizeof inherited / sizeof inherited[0]; i++)
        signal(inherited[i], SIG_DFL);
    if (copy[0] == NULL || setsid() < 0 || ioctl(terminal, TIOCSCTTY, 0) != 0)
        _exit(126);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(terminal, fd);
    execvp(copy[0], copy);
    _exit(127);
}

struct pty pty_spawn_argv(const char *const *argv, int columns, int rows)
{
    struct pty pty = {.fd = posix_openpt(O_RDWR | O_NOCTTY)};
    if (pty.fd < 0 || grantpt(pty.fd) != 0 || unlockpt(pty.fd) != 0)
        die("posix_openpt");
    fcntl(pty.fd, F_SETFD, FD_CLOEXEC);
    snprintf(pty.name, sizeof pty.name, "%s", ptsname(pty.fd));
    int terminal = open(pty.name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    pty_resize(&pty, columns, rows);
    if (terminal < 0 || (pty.pid = fork()) < 0)
        die("fork");
    if (pty.pid == 0)
        become(terminal, argv);
    close(terminal);
    return pty;
}

struct pty pty_spawn(const char *command, int columns, int rows)
{
    return pty_spawn_argv((const char *const[]){"sh", "-c", "eval \"exec $0\"", command, NULL},
                          columns, rows);
}

long process_figure(pid_t pid, const char *file, const char *label)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/%s", (long)pid, file);
    FILE *stream = fopen(line, "r");
    long figure = -1;
    while (stream != NULL && figure < 0 && fgets(line, sizeof line, stream) != NULL)
        if (strncmp(line, label, strlen(label)) == 0)
            figure = strtol(line + strlen(label), NULL, 10);
    if (stream != NULL)
        fclose(stream);
    return figure;
}
