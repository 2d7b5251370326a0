/* For fuzzing readers that take a path. */
#ifndef FUZZ_SCRATCH_H
#define FUZZ_SCRATCH_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A path that holds these bytes until the next call. Nothing is left behind. */
static inline const char *scratch_file(const void *bytes, size_t length)
{
    static FILE *file;
    static char path[32];
    if (file == NULL && (file = tmpfile()) == NULL)
        abort();
    if (ftruncate(fileno(file), 0) != 0 ||
        pwrite(fileno(file), bytes, length, 0) != (ssize_t)length)
        abort();
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    return path;
}

#endif
