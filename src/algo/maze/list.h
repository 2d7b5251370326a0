/* Arrays that grow, for algorithms that must survive running out of memory. */
#ifndef ALGO_MAZE_LIST_H
#define ALGO_MAZE_LIST_H

#include <stdbool.h>
#include <stdlib.h>

/* Returns the array, moved if need be. When memory runs out it frees it, and returns null. */
static inline void *list_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    *capacity = 2 * needed + 1024;
    void *moved = realloc(items, *capacity * size);
    if (moved == NULL)
        free(items);
    return moved;
}

#endif
