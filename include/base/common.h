/* Allocation that cannot fail, and the arithmetic that every folder needs. */
#ifndef BASE_COMMON_H
#define BASE_COMMON_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* These abort when memory runs out. Check a size that comes from outside before asking. */
void *xcalloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *xrealloc(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *xstrdup(const char *text) __attribute__((returns_nonnull));

/* Returns the array, moved if need be, with room for at least `needed` items. */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* Where the range is empty, low wins. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* The remainder that is never negative: for a cursor that wraps around. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

#endif
