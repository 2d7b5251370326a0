#include "algo/maze/maze.h"

#include <stdlib.h>

bool maze_create(struct maze *maze, int width, int height)
{
    *maze =
        (struct maze){width, height, 0, width * height - 1, calloc((size_t)width, (size_t)height)};
    return maze->exits != NULL;
}

void maze_free(struct maze *maze)
{
    free(maze->exits);
    maze->exits = NULL;
}

int maze_neighbor(const struct maze *maze, int room, enum direction direction)
{
    int x = room % maze->width + direction_dx(direction);
    int y = room / maze->width + direction_dy(direction);
    return x < 0 || y < 0 || x >= maze->width || y >= maze->height ? -1 : y * maze->width + x;
}

bool maze_is_open(const struct maze *maze, int room, enum direction direction)
{
    return (maze->exits[room] >> direction & 1) != 0;
}

void maze_open(struct maze *maze, int room, enum direction direction)
{
    maze->exits[room] |= (uint8_t)(1U << direction);
    maze->exits[maze_neighbor(maze, room, direction)] |=
        (uint8_t)(1U << direction_opposite(direction));
}

bool maze_carve(struct maze *maze, struct rng *rng)
{
    uint8_t *way_back = calloc((size_t)maze->width, (size_t)maze->height);
    for (int room = 0, depth = 0; way_back != NULL;) {
        enum direction fresh[DIRECTIONS];
        int count = 0;
        for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
            int next = maze_neighbor(maze, room, way);
            if (next >= 0 && maze->exits[next] == 0)
                fresh[count++] = way;
        }
        if (count == 0 && depth == 0) {
            free(way_back);
            return true;
        }
        enum direction way = count > 0 ? fresh[rng_below(rng, count)] : way_back[--depth];
        if (count > 0)
            way_back[depth++] = (uint8_t)direction_opposite(way);
        maze_open(maze, room, way);
        room = maze_neighbor(maze, room, way);
    }
    return false;
}

/* `toward` holds, for each room reached, one more than the direction that leads to the goal. */
static char *follow(const struct maze *maze, const uint8_t *toward, int from)
{
    size_t length = 0;
    for (int room = from; room != maze->goal; length++)
        room = maze_neighbor(maze, room, (enum direction)(toward[room] - 1));
    char *path = calloc(length + 1, 1);
    for (size_t i = 0; path != NULL && i < length; i++) {
        path[i] = "URDL"[toward[from] - 1];
        from = maze_neighbor(maze, from, (enum direction)(toward[from] - 1));
    }
    return path;
}

char *maze_solve(const struct maze *maze, int from, enum maze_search search)
{
    size_t rooms = (size_t)maze->width * (size_t)maze->height;
    uint8_t *toward = calloc(rooms, 1);
    int *open = malloc(rooms * sizeof *open);
    int head = 0, tail = 0;
    if (toward != NULL && open != NULL) {
        open[tail++] = maze->goal;
        toward[maze->goal] = 1;
    }
    while (head < tail && toward[from] == 0) {
        int room = search == MAZE_BREADTH_FIRST ? open[head++] : open[--tail];
        for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
            int next = maze_neighbor(maze, room, way);
            if (maze_is_open(maze, room, way) && toward[next] == 0) {
                toward[next] = (uint8_t)(direction_opposite(way) + 1);
                open[tail++] = next;
            }
        }
    }
    char *path = toward != NULL && toward[from] != 0 ? follow(maze, toward, from) : NULL;
    free(toward);
    free(open);
    return path;
}
