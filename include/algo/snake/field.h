/* The field and what lies on it: all that a player can see, and so all that a computer is told. */
#ifndef ALGO_SNAKE_FIELD_H
#define ALGO_SNAKE_FIELD_H

#include <stdbool.h>
#include <stdint.h>

#include "algo/direction.h"

enum {
    FIELD_SIDE_MIN = 4,
    FIELD_SIDE_MAX = 250,
    SNAKES_MAX = 4,
    SNAKE_START_LENGTH = 3,
    NOWHERE = -1, /* in place of a cell */
};

enum tile_kind {
    TILE_FLOOR,
    TILE_FOOD,
    TILE_BODY,
    TILE_WALL,
    TILE_SEALED, /* floor that walls cut off from the snakes */
};

struct tile {
    uint8_t kind;
    uint8_t which;   /* the kind of food, or whose body */
    uint8_t entered; /* in a body: the way that the head went to get here */
    uint8_t left;    /* and the way that it went on */
    bool dead_end;
};

/* Where a snake's head begins. Its body lies straight behind. */
struct start {
    int cell;
    enum direction heading;
};

struct snake {
    int head, tail;
    int length; /* 0 while it is off the field */
    enum direction heading;
};

/* Cells are numbered in reading order. */
struct field {
    int width, height;
    bool wraps;
    struct tile *tiles;
    struct snake snakes[SNAKES_MAX];
};

/* All floor. False if there is no memory. */
bool field_init(struct field *field, int width, int height);
void field_free(struct field *field);

static inline int field_cells(const struct field *field)
{
    return field->width * field->height;
}

/* The next cell that way: NOWHERE over the edge, and from NOWHERE. */
int field_step(const struct field *field, int cell, enum direction way);

/* The steps between two cells, if nothing stood in the way. */
int field_distance(const struct field *field, int from, int to);

/* NOWHERE is a wall. */
static inline enum tile_kind field_at(const struct field *field, int cell)
{
    return cell == NOWHERE ? TILE_WALL : (enum tile_kind)field->tiles[cell].kind;
}

static inline bool field_is_free(const struct field *field, int cell)
{
    return field_at(field, cell) <= TILE_FOOD;
}

static inline bool field_is_wall(const struct field *field, int cell)
{
    return field_at(field, cell) >= TILE_WALL;
}

void field_put(struct field *field, int cell, enum tile_kind kind, int which);
int field_count(const struct field *field, enum tile_kind kind);

/* False, with nothing changed, if the snake's cells are not all floor. */
bool field_lay_snake(struct field *field, int which, struct start start);
void field_lift_snake(struct field *field, int which);

/* Moves the head into the free cell that it faces. The tail follows unless the snake grows. */
void field_slide_snake(struct field *field, int which, bool grows);

/* The cell of a body that is one nearer to its head. */
static inline int field_toward_head(const struct field *field, int cell)
{
    return field_step(field, cell, (enum direction)field->tiles[cell].left);
}

#endif
