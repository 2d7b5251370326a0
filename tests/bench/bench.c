#define _DEFAULT_SOURCE /* NOLINT: for wait4 */
#include "bench/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "support/scratch.h"

static char scratch[SCRATCH_PATH_MAX];
static pid_t scratch_owner;

const char *bench_variable(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && *value != '\0' ? value : NULL;
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        scratch_remove(scratch);
}

const char *bench_scratch(void)
{
    if (scratch[0] != '\0')
        return scratch;
    scratch_make(scratch);
    scratch_owner = getpid();
    atexit(remove_scratch);
    return scratch;
}

double bench_seconds(void)
{
    return (double)clock_now_us() / 1e6;
}

static struct timing run_once(const char *command)
{
    double start = bench_seconds();
    pid_t pid = fork();
    if (pid == 0) {
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = -1;
    struct rusage usage = {0};
    wait4(pid, &status, 0, &usage);
    return (struct timing){bench_seconds() - start, usage.ru_maxrss,
                           WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

struct timing bench_command(int runs, const char *format, ...)
{
    char command[4096];
    va_list args;
    va_start(args, format);
    vsnprintf(command, sizeof command, format, args);
    va_end(args);
    fflush(stdout);
    struct timing best = run_once(command);
    for (int i = 1; i < runs; i++) {
        struct timing next = run_once(command);
        if (next.seconds < best.seconds)
            best = next;
    }
    return best;
}

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double bench_percentile(double *values, size_t count, double share)
{
    if (count == 0)
        return 0;
    qsort(values, count, sizeof *values, ascending);
    return values[(size_t)(share * (double)(count - 1) * (1 + 1e-12))];
}

void bench_heading(const char *title)
{
    printf("\n%s\n", title);
    fflush(stdout);
}

void bench_row(const char *label, const char *format, ...)
{
    printf("  %-44s ", label);
    va_list args;
    va_start(args, format);
    vprintf(format, args);
    va_end(args);
    putchar('\n');
    fflush(stdout);
}
