#include "algo/snake/field.h"

#include <stdlib.h>

bool field_init(struct field *field, int width, int height)
{
    *field = (struct field){.width = width, .height = height};
    field->tiles = calloc((size_t)field_cells(field), sizeof field->tiles[0]);
    return field->tiles != NULL;
}

void field_free(struct field *field)
{
    free(field->tiles);
    field->tiles = NULL;
}

int field_step(const struct field *field, int cell, enum direction way)
{
    if (cell == NOWHERE)
        return NOWHERE;
    int x = cell % field->width + direction_dx(way);
    int y = cell / field->width + direction_dy(way);
    if (x >= 0 && y >= 0 && x < field->width && y < field->height)
        return y * field->width + x;
    if (!field->wraps)
        return NOWHERE;
    return (y + field->height) % field->height * field->width + (x + field->width) % field->width;
}

static int gap(int from, int to, int side, bool wraps)
{
    int straight = abs(from - to);
    return wraps && side - straight < straight ? side - straight : straight;
}

int field_distance(const struct field *field, int from, int to)
{
    return gap(from % field->width, to % field->width, field->width, field->wraps) +
           gap(from / field->width, to / field->width, field->height, field->wraps);
}

void field_put(struct field *field, int cell, enum tile_kind kind, int which)
{
    field->tiles[cell].kind = (uint8_t)kind;
    field->tiles[cell].which = (uint8_t)which;
}

int field_count(const struct field *field, enum tile_kind kind)
{
    int count = 0;
    for (int cell = 0; cell < field_cells(field); cell++)
        count += field->tiles[cell].kind == kind;
    return count;
}

static void put_head(struct field *field, int which, int cell)
{
    struct snake *snake = &field->snakes[which];
    field_put(field, cell, TILE_BODY, which);
    field->tiles[cell].entered = (uint8_t)snake->heading;
    snake->head = cell;
    snake->length++;
}

static void lift_tail(struct field *field, struct snake *snake)
{
    field_put(field, snake->tail, TILE_FLOOR, 0);
    if (--snake->length > 0)
        snake->tail = field_toward_head(field, snake->tail);
}

bool field_lay_snake(struct field *field, int which, struct start start)
{
    int tail = start.cell;
    for (int i = 1; i < SNAKE_START_LENGTH && field_at(field, tail) == TILE_FLOOR; i++)
        tail = field_step(field, tail, direction_opposite(start.heading));
    if (field_at(field, tail) != TILE_FLOOR)
        return false;
    field->snakes[which] = (struct snake){.tail = tail, .heading = start.heading};
    put_head(field, which, tail);
    while (field->snakes[which].length < SNAKE_START_LENGTH)
        field_slide_snake(field, which, true);
    return true;
}

void field_lift_snake(struct field *field, int which)
{
    while (field->snakes[which].length > 0)
        lift_tail(field, &field->snakes[which]);
}

void field_slide_snake(struct field *field, int which, bool grows)
{
    struct snake *snake = &field->snakes[which];
    field->tiles[snake->head].left = (uint8_t)snake->heading;
    put_head(field, which, field_step(field, snake->head, snake->heading));
    if (!grows)
        lift_tail(field, snake);
}
