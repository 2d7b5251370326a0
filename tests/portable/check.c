#include "portable/check.h"

#include <stdarg.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TESTS_MAX = 1000 };

static struct {
    void (*test)(int);
    const char *name;
    int index;
} tests[TESTS_MAX];
static int count;
static void (*fixture)(void);

void check_add(void (*test)(int), const char *name, int from, int to)
{
    for (; from < to; from++, count++) {
        if (count == TESTS_MAX)
            abort();
        tests[count].test = test;
        tests[count].name = name;
        tests[count].index = from;
    }
}

void check_set_fixture(void (*setup)(void))
{
    fixture = setup;
}

int check_count(void)
{
    return count;
}

void check_fail(const char *file, int line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, args);
    fputc('\n', stderr);
    va_end(args);
    _exit(EXIT_FAILURE);
}

int check_run_all(void)
{
    int failures = 0;
    for (int i = 0; i < count; i++) {
        int status = -1;
        if (fork() == 0) {
            fixture();
            tests[i].test(tests[i].index);
            _exit(EXIT_SUCCESS);
        }
        if (wait(&status) < 0 || status != 0) {
            fprintf(stderr, "%s:%d failed\n", tests[i].name, tests[i].index);
            failures++;
        }
    }
    printf("%d passed, %d failed\n", count - failures, failures);
    return failures;
}
