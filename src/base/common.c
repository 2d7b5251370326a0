#include "base/common.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *block)
{
    if (block == NULL) {
        fputs("termgames: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *xrealloc(void *block, size_t count, size_t size)
{
    if (count == 0 || size == 0)
        count = size = 1;
    return checked(count > SIZE_MAX / size ? NULL : realloc(block, count * size));
}

char *xstrdup(const char *text)
{
    return checked(strdup(text));
}

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items != NULL && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 4;
    return xrealloc(items, *capacity, size);
}
