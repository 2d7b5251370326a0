#include <stdlib.h>

#include "algo/maze/solve.h"

static void spread(const struct maze *maze, struct maze_survey survey, int32_t *distances,
                   int *queue, int count)
{
    for (int head = 0; head < count && queue[head] != survey.until; head++) {
        int room = queue[head];
        for (unsigned ways = maze_exits(maze, room); ways != 0; ways &= ways - 1) {
            int next = maze_beside(maze, room, ways_first(ways));
            if (distances[next] == 0 && (survey.only == NULL || survey.only[next] & survey.mask)) {
                distances[next] = distances[room] + 1;
                queue[count++] = next;
            }
        }
    }
}

int32_t *maze_distances(const struct maze *maze, struct maze_survey survey)
{
    int32_t *distances = calloc(maze_span(maze), sizeof *distances);
    int *queue = malloc(maze_span(maze) * sizeof *queue);
    if (distances == NULL || queue == NULL) {
        free(distances);
        free(queue);
        return NULL;
    }
    int count = 0;
    if (survey.from != MAZE_NOWHERE)
        queue[count++] = survey.from;
    for (int room = 0; survey.from == MAZE_NOWHERE && room < (int)maze_span(maze); room++)
        if (maze_is_goal(maze, room))
            queue[count++] = room;
    for (int i = 0; i < count; i++)
        distances[queue[i]] = 1;
    spread(maze, survey, distances, queue, count);
    free(queue);
    return distances;
}

unsigned maze_ways_nearer(const struct maze *maze, const int32_t *distances, int room)
{
    unsigned nearer = 0;
    for (unsigned ways = maze_exits(maze, room); ways != 0; ways &= ways - 1) {
        enum direction way = ways_first(ways);
        if (distances[room] > 1 && distances[maze_beside(maze, room, way)] == distances[room] - 1)
            nearer |= 1U << way;
    }
    return nearer;
}
