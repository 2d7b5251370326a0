/*
 * A record of the real generator and solver at work, made through their observer. Playing it up to
 * any step gives the maze as it stood then, so it can be run backwards too.
 */
#ifndef GAMES_MAZE_FILM_H
#define GAMES_MAZE_FILM_H

#include "algo/maze/generate.h"
#include "algo/maze/solve.h"

struct film_event {
    uint16_t room;
    uint8_t event;
    int8_t way;
};

enum { FILM_SIDE_MAX = 120 }; /* keeps a room within 16 bits, and a random walk within a few MB */

enum film_act { FILM_CARVING, FILM_SOLVING, FILM_DONE };

struct film_room {
    bool visited; /* in this act */
    bool held;
    uint8_t entered; /* a bit for the side by which a held room was entered */
};

struct film {
    struct maze finished;
    struct maze_path path;
    int32_t *distances; /* from the start */
    int farthest;
    struct film_event *events;
    size_t count, capacity;
    size_t clearing; /* how many only empty the hall, for a generator that builds walls */
    size_t carving;  /* how many of the events are the generator's */

    /* As things stand after the first `played` events. */
    size_t played;
    struct maze maze;
    struct film_room *rooms;
    int head; /* where the algorithm is, or MAZE_NOWHERE */
    int visited;
};

/* Replaces what the film held, which at first is zeroes. It is left at its beginning. */
void film_record(struct film *film, struct maze_plan plan, enum maze_solver solver, uint64_t seed);
void film_free(struct film *film);

void film_seek(struct film *film, size_t events);

/* A step is one wall or one move, with whatever is held or dropped along with it. */
void film_step(struct film *film);
void film_step_back(struct film *film);

enum film_act film_act(const struct film *film);

#endif
