#include "games/maze/film.h"

#include <stdlib.h>
#include <string.h>

#include "games/maze/maze.h"

static void record(void *context, enum maze_event event, int room, int way)
{
    struct film *film = context;
    if (event == MAZE_CLOSED && film->clearing == 0)
        film->clearing = film->count;
    film->events =
        array_reserve(film->events, &film->capacity, film->count + 1, sizeof *film->events);
    film->events[film->count++] = (struct film_event){(uint16_t)room, (uint8_t)event, (int8_t)way};
}

void film_free(struct film *film)
{
    maze_free(&film->finished);
    maze_free(&film->maze);
    free(film->path.ways);
    free(film->distances);
    free(film->events);
    free(film->rooms);
    *film = (struct film){0};
}

static void begin_act(struct film *film)
{
    memset(film->rooms, 0, maze_span(&film->finished) * sizeof *film->rooms);
    film->head = MAZE_NOWHERE;
    film->visited = 0;
}

static void rewind_film(struct film *film)
{
    maze_free(&film->maze);
    maze_need_memory(maze_create(&film->maze, film->finished.width, film->finished.height));
    film->played = 0;
    begin_act(film);
}

void film_record(struct film *film, struct maze_plan plan, enum maze_solver solver, uint64_t seed)
{
    film_free(film);
    const struct maze_observer observer = {record, film};
    struct rng rng = rng_seeded(seed);
    struct maze *maze = &film->finished;
    maze_need_memory(maze_generate(maze, plan, &rng, &observer));
    film->carving = film->count;
    maze_need_memory(maze_solve(maze, solver, &observer, &film->path));

    film->distances =
        maze_distances(maze, (struct maze_survey){maze->start, MAZE_NOWHERE, NULL, 0});
    maze_need_memory(film->distances != NULL);
    for (size_t room = 0; room < maze_span(maze); room++)
        film->farthest = max_int(film->farthest, film->distances[room]);
    film->rooms = xcalloc(maze_span(maze), sizeof *film->rooms);
    rewind_film(film);
}

static void visit(struct film *film, int room)
{
    film->visited += !film->rooms[room].visited;
    film->rooms[room].visited = true;
    film->head = room;
}

static void play_event(struct film *film)
{
    if (film->played == film->carving)
        begin_act(film);
    const struct film_event event = film->events[film->played++];
    enum direction way = (enum direction)(event.way & 3);
    struct film_room *room = &film->rooms[event.room];
    switch ((enum maze_event)event.event) {
    case MAZE_OPENED:
        maze_open(&film->maze, event.room, way);
        visit(film, event.room);
        visit(film, maze_beside(&film->maze, event.room, way));
        break;
    case MAZE_CLOSED:
        maze_close(&film->maze, event.room, way);
        visit(film, event.room);
        break;
    case MAZE_REACHED:
        visit(film, event.room);
        break;
    case MAZE_HELD:
        room->held = true;
        room->entered = (uint8_t)(event.way < 0 ? 0 : 1U << direction_opposite(way));
        break;
    case MAZE_DROPPED:
        room->held = false;
        room->entered = 0;
        break;
    }
}

void film_seek(struct film *film, size_t events)
{
    if (events < film->played)
        rewind_film(film);
    while (film->played < events)
        play_event(film);
}

static bool begins_step(const struct film *film, size_t index)
{
    enum maze_event event = (enum maze_event)film->events[index].event;
    return index >= film->clearing && event != MAZE_HELD && event != MAZE_DROPPED;
}

void film_step(struct film *film)
{
    size_t end = film->played + (film->played < film->count);
    while (end < film->count && !begins_step(film, end))
        end++;
    film_seek(film, end);
}

void film_step_back(struct film *film)
{
    size_t end = film->played - (film->played > 0);
    while (end > 0 && !begins_step(film, end))
        end--;
    film_seek(film, end);
}

enum film_act film_act(const struct film *film)
{
    return film->played <= film->carving ? FILM_CARVING
           : film->played < film->count  ? FILM_SOLVING
                                         : FILM_DONE;
}
