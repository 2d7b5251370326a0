/*
 * Each of the three steps that a snake can take is looked at with a breadth-first search, in which
 * a cell of a body opens once its tail will have passed. The strengths differ in what they make of
 * the result.
 */
#include "algo/snake/rival.h"

#include <limits.h>
#include <stdlib.h>

#include "algo/rng.h"

enum {
    NEVER = INT_MAX,
    FAR = 1 << 12,
    SEARCH_MAX = 3000, /* cells: this bounds the time of a step on a large field */
};

struct rival {
    enum rival_strength strength;
    struct rng rng;
    int *opens;   /* the first step at which a head may enter each cell */
    int *theirs;  /* the step at which another snake could be there */
    int *arrival; /* and this one, in the present search */
    int *queue;
    int hunger; /* steps since it last grew */
    int length;
};

/* What lies beyond one step. */
struct prospect {
    int room;     /* cells that can be reached */
    int own_room; /* those of them that no other snake reaches first */
    int food;     /* steps to the nearest food */
    int own_food; /* and to the nearest that no other snake reaches first */
    bool escapes; /* it can reach the track of a tail, and follow that */
};

struct rival *rival_create(const struct field *field, enum rival_strength strength, uint64_t seed)
{
    size_t cells = (size_t)field_cells(field);
    struct rival *rival = malloc(sizeof *rival);
    int *tables = calloc(4 * cells, sizeof *tables);
    if (rival == NULL || tables == NULL) {
        free(rival);
        free(tables);
        return NULL;
    }
    *rival = (struct rival){strength,           rng_seeded(seed),   tables, tables + cells,
                            tables + 2 * cells, tables + 3 * cells, 0,      0};
    return rival;
}

void rival_free(struct rival *rival)
{
    if (rival != NULL)
        free(rival->opens);
    free(rival);
}

static void note_openings(struct rival *rival, const struct field *field)
{
    for (int cell = 0; cell < field_cells(field); cell++) {
        rival->opens[cell] = field_is_wall(field, cell) ? NEVER : 0;
        rival->theirs[cell] = rival->arrival[cell] = NEVER;
    }
    for (int which = 0; which < SNAKES_MAX; which++) {
        const struct snake *snake = &field->snakes[which];
        for (int i = 0, cell = snake->tail; i < snake->length; i++) {
            rival->opens[cell] = i + 2; /* a tail kills at the step that moves it */
            cell = field_toward_head(field, cell);
        }
    }
}

/* Spreads from the cells in the queue, and returns how many it then holds. */
static int spread(struct rival *rival, const struct field *field, int *arrival, int count,
                  int delay)
{
    for (int i = 0; i < count && i < SEARCH_MAX; i++) {
        int step = arrival[rival->queue[i]] + 1;
        for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
            int next = field_step(field, rival->queue[i], way);
            if (next != NOWHERE && arrival[next] == NEVER && rival->opens[next] <= step - delay)
                arrival[rival->queue[count++] = next] = step;
        }
    }
    return count;
}

static void note_others(struct rival *rival, const struct field *field, int which)
{
    int count = 0;
    for (int other = 0; other < SNAKES_MAX; other++)
        if (other != which && field->snakes[other].length > 0)
            rival->theirs[rival->queue[count++] = field->snakes[other].head] = 0;
    spread(rival, field, rival->theirs, count, 0);
}

/* The distance to food as the crow flies, for when the search finds none. */
static int food_in_sight(const struct field *field, int from)
{
    int nearest = FAR;
    for (int cell = 0; cell < field_cells(field); cell++)
        if (field_at(field, cell) == TILE_FOOD && field_distance(field, from, cell) < nearest)
            nearest = field_distance(field, from, cell);
    return nearest;
}

static struct prospect look_from(struct rival *rival, const struct field *field, int first)
{
    struct prospect prospect = {.food = NEVER, .own_food = NEVER};
    rival->arrival[rival->queue[0] = first] = 1;
    /* A meal holds the tail back by a step. */
    prospect.room = spread(rival, field, rival->arrival, 1, field_at(field, first) == TILE_FOOD);
    for (int i = 0; i < prospect.room; i++) {
        int cell = rival->queue[i], step = rival->arrival[cell];
        bool own = step < rival->theirs[cell];
        prospect.own_room += own;
        prospect.escapes |= field_at(field, cell) == TILE_BODY || i == SEARCH_MAX;
        if (field_at(field, cell) == TILE_FOOD && prospect.food == NEVER)
            prospect.food = step;
        if (field_at(field, cell) == TILE_FOOD && own && prospect.own_food == NEVER)
            prospect.own_food = step;
        rival->arrival[cell] = NEVER;
    }
    if (prospect.food == NEVER)
        prospect.food = FAR / 4 + food_in_sight(field, first) / 4;
    return prospect;
}

/* 1 if a shorter snake's head could meet ours in the cell, and -1 if any other could. */
static int head_on_odds(const struct field *field, int which, int cell)
{
    int odds = 0;
    for (int other = 0; other < SNAKES_MAX; other++) {
        const struct snake *snake = &field->snakes[other];
        if (other == which || snake->length == 0 || field_distance(field, snake->head, cell) != 1)
            continue;
        if (snake->length >= field->snakes[which].length)
            return -1;
        odds = 1;
    }
    return odds;
}

/* It heads for food by eye, and now and then its mind wanders. */
static int easy_merit(struct rival *rival, const struct field *field, int cell, bool straight)
{
    enum { WHIM = 7 };
    return -2 * food_in_sight(field, cell) + 2 * straight + rng_below(&rival->rng, WHIM);
}

static int medium_merit(struct rival *rival, const struct field *field, int which, int cell,
                        bool straight)
{
    struct prospect prospect = look_from(rival, field, cell);
    if (prospect.room < field->snakes[which].length)
        return -8 * FAR + prospect.room;
    bool heeds = rng_below(&rival->rng, 4) != 0;
    return -2 * prospect.food + straight -
           (heeds && head_on_odds(field, which, cell) < 0 ? FAR : 0);
}

static int hard_merit(struct rival *rival, const struct field *field, int which, int cell)
{
    struct prospect prospect = look_from(rival, field, cell);
    int length = field->snakes[which].length, odds = head_on_odds(field, which, cell);
    if (!prospect.escapes && prospect.room < 2 * length)
        return -64 * FAR + prospect.room;
    int merit = odds < 0 ? -32 * FAR : odds * 64;
    if (prospect.own_room < length && prospect.own_room < prospect.room)
        merit -= 16 * FAR - 16 * prospect.own_room;
    if (prospect.own_food != NEVER)
        return merit + 4 * FAR - 32 * prospect.own_food + prospect.own_room / 4;
    return merit + prospect.own_room - prospect.food;
}

enum direction rival_steer(struct rival *rival, const struct field *field, int which)
{
    const struct snake *snake = &field->snakes[which];
    note_openings(rival, field);
    if (rival->strength == RIVAL_HARD)
        note_others(rival, field, which);

    enum direction best = snake->heading;
    int best_merit = INT_MIN;
    for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
        int cell = field_step(field, snake->head, way);
        bool straight = way == snake->heading;
        if (!field_is_free(field, cell))
            continue;
        int merit = rival->strength == RIVAL_EASY ? easy_merit(rival, field, cell, straight)
                    : rival->strength == RIVAL_MEDIUM
                        ? medium_merit(rival, field, which, cell, straight)
                        : hard_merit(rival, field, which, cell);
        if (merit > best_merit || (merit == best_merit && straight)) {
            best = way;
            best_merit = merit;
        }
    }
    return best;
}
