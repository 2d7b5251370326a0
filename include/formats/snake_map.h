/*
 * Snake maps: a plain drawing of '#' and spaces, with '@' for the start if it likes, or an nsnake
 * level file, which has such a drawing between the lines "start" and "end".
 */
#ifndef FORMATS_SNAKE_MAP_H
#define FORMATS_SNAKE_MAP_H

#include <stddef.h>

#include "algo/snake/field.h"
#include "base/error.h"

enum { MAP_NAME_MAX = 20 };

struct snake_map {
    struct field field; /* walls and floor; an unbroken border has become the field's edge */
    struct start start;
    char name[MAP_NAME_MAX + 1]; /* printable ASCII; may be empty */
};

/* On success the caller frees map->field. */
bool snake_map_read(const char *text, size_t length, struct snake_map *map, struct error *error);

#endif
