#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "games/maze/maze.h"

/* A deal is a line for each row, and a digit for each room: 1 opens it to the right, 2 down. */
char *maze_deal(const struct order *order, struct error *error)
{
    int width = 0, height = 0;
    struct maze maze;
    struct buffer text = {0};
    choice_size(order->choices, "size", &width, &height);
    if (maze_create(&maze, width, height) && maze_carve(&maze, order->rng))
        for (int room = 0; room < width * height; room++)
            buffer_printf(&text, "%d%s", maze.exits[room] >> DIR_RIGHT & 3,
                          room % width == width - 1 ? "\n" : "");
    else
        error_set(error, "out of memory");
    maze_free(&maze);
    return text.text;
}

void maze_destroy(void *state)
{
    maze_free(&((struct maze_state *)state)->maze);
    free(state);
}

void *maze_init(const char *deal, struct error *error)
{
    int width = (int)strcspn(deal, "\n");
    int height = (int)strlen(deal) / (width + 1);
    struct maze_state *game = xcalloc(1, sizeof *game);
    if (width * height < 2 || width > MAZE_SIDE_MAX || height > MAZE_SIDE_MAX ||
        !maze_create(&game->maze, width, height)) {
        error_set(error, "the maze has no usable size");
        maze_destroy(game);
        return NULL;
    }
    for (int room = 0; room < width * height; room++)
        for (enum direction way = DIR_RIGHT; way <= DIR_DOWN; way++)
            if ((deal[room + room / width] & (int)way) != 0 &&
                maze_neighbor(&game->maze, room, way) >= 0)
                maze_open(&game->maze, room, way);
    text_format(game->setting, sizeof game->setting, "%dx%d", width, height);
    return game;
}

bool maze_update(void *state, const struct move *move)
{
    struct maze_state *game = state;
    if (move->verb == MOVE_RESIGN) {
        game->resigned = true;
        return true;
    }
    enum direction way = (enum direction)(move->args[0] & 3);
    if (move->verb != MAZE_STEP || !maze_is_open(&game->maze, game->room, way))
        return false;
    game->room = maze_neighbor(&game->maze, game->room, way);
    game->steps++;
    return true;
}

struct status maze_status(const void *state)
{
    const struct maze_state *game = state;
    bool out = game->room == game->maze.goal;
    return (struct status){
        .seats = 1,
        .over = out || game->resigned,
        .winner = out ? 0 : SEAT_NONE,
        .verdict = out ? "Solved" : "Given up",
        .setting = game->setting,
        .moves = game->steps,
    };
}
