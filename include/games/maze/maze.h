/* The maze's state, its moves, and the parts of its struct game. */
#ifndef GAMES_MAZE_MAZE_H
#define GAMES_MAZE_MAZE_H

#include "algo/maze/maze.h"
#include "games/game.h"

enum { MAZE_STEP = 's' /* direction */ };
enum { MAZE_SIDE_MAX = 500 };

struct maze_state {
    char setting[SETTING_MAX];
    struct maze maze;
    int room, steps;
    bool resigned;
};

char *maze_deal(const struct order *order, struct error *error);
void *maze_init(const char *deal, struct error *error);
bool maze_update(void *state, const struct move *move);
struct status maze_status(const void *state);
void maze_destroy(void *state);

#endif
