#include "games/maze/view/trace.h"

#include <stdlib.h>
#include <string.h>

#include "games/maze/maze.h"

static void record(void *context, enum maze_event event, int room, int way)
{
    struct trace *trace = context;
    if (event == MAZE_CLOSED && trace->clearing == 0)
        trace->clearing = trace->count;
    trace->events =
        array_reserve(trace->events, &trace->capacity, trace->count + 1, sizeof *trace->events);
    trace->events[trace->count++] =
        (struct trace_event){(uint16_t)room, (uint8_t)event, (int8_t)way};
}

void trace_free(struct trace *trace)
{
    maze_free(&trace->finished);
    maze_free(&trace->maze);
    free(trace->path.ways);
    free(trace->distances);
    free(trace->events);
    free(trace->rooms);
    *trace = (struct trace){0};
}

static void begin_phase(struct trace *trace)
{
    memset(trace->rooms, 0, maze_span(&trace->finished) * sizeof *trace->rooms);
    trace->head = MAZE_NOWHERE;
    trace->visited = 0;
}

static void rewind_trace(struct trace *trace)
{
    maze_free(&trace->maze);
    maze_need_memory(maze_create(&trace->maze, trace->finished.width, trace->finished.height));
    trace->played = 0;
    begin_phase(trace);
}

void trace_record(struct trace *trace, struct maze_plan plan, enum maze_solver solver,
                  uint64_t seed)
{
    trace_free(trace);
    const struct maze_observer observer = {record, trace};
    struct rng rng = rng_seeded(seed);
    struct maze *maze = &trace->finished;
    maze_need_memory(maze_generate(maze, plan, &rng, &observer));
    trace->carving = trace->count;
    maze_need_memory(maze_solve(maze, solver, &observer, &trace->path));

    trace->distances =
        maze_distances(maze, (struct maze_survey){maze->start, MAZE_NOWHERE, NULL, 0});
    maze_need_memory(trace->distances != NULL);
    for (size_t room = 0; room < maze_span(maze); room++)
        trace->farthest = max_int(trace->farthest, trace->distances[room]);
    trace->rooms = xcalloc(maze_span(maze), sizeof *trace->rooms);
    rewind_trace(trace);
}

static void visit(struct trace *trace, int room)
{
    trace->visited += !trace->rooms[room].visited;
    trace->rooms[room].visited = true;
    trace->head = room;
}

static void play_event(struct trace *trace)
{
    if (trace->played == trace->carving)
        begin_phase(trace);
    const struct trace_event event = trace->events[trace->played++];
    enum direction way = (enum direction)(event.way & 3);
    struct trace_room *room = &trace->rooms[event.room];
    switch ((enum maze_event)event.event) {
    case MAZE_OPENED:
        maze_open(&trace->maze, event.room, way);
        visit(trace, event.room);
        visit(trace, maze_beside(&trace->maze, event.room, way));
        break;
    case MAZE_CLOSED:
        maze_close(&trace->maze, event.room, way);
        visit(trace, event.room);
        break;
    case MAZE_REACHED:
        visit(trace, event.room);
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

void trace_seek(struct trace *trace, size_t events)
{
    if (events < trace->played)
        rewind_trace(trace);
    while (trace->played < events)
        play_event(trace);
}

static bool begins_step(const struct trace *trace, size_t index)
{
    enum maze_event event = (enum maze_event)trace->events[index].event;
    return index >= trace->clearing && event != MAZE_HELD && event != MAZE_DROPPED;
}

void trace_step(struct trace *trace)
{
    size_t end = trace->played + (trace->played < trace->count);
    while (end < trace->count && !begins_step(trace, end))
        end++;
    trace_seek(trace, end);
}

void trace_step_back(struct trace *trace)
{
    size_t end = trace->played - (trace->played > 0);
    while (end > 0 && !begins_step(trace, end))
        end--;
    trace_seek(trace, end);
}

enum trace_phase trace_phase(const struct trace *trace)
{
    return trace->played <= trace->carving ? TRACE_CARVING
           : trace->played < trace->count  ? TRACE_SOLVING
                                           : TRACE_DONE;
}
