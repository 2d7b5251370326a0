/* Snake's state, its moves, and the parts of its struct game. */
#ifndef GAMES_SNAKE_SNAKE_H
#define GAMES_SNAKE_SNAKE_H

#include "algo/direction.h"
#include "games/game.h"

enum { SNAKE_START = 'g', SNAKE_TURN = 't' /* direction */ };
enum { SNAKE_WIDTH = 30, SNAKE_HEIGHT = 24, SNAKE_CELLS = SNAKE_WIDTH * SNAKE_HEIGHT };
enum { SNAKE_TURNS_MAX = 3 };

struct snake_state {
    struct rng rng;
    bool classic_speed;
    int body[SNAKE_CELLS]; /* the head first */
    int length;
    enum direction heading, turns[SNAKE_TURNS_MAX];
    int turn_count;
    int food, food_kind;
    int score, steps;
    bool started;
    const char *ending; /* why it is over, or null */
};

void *snake_init(const char *deal, struct error *error);
bool snake_update(void *state, const struct move *move);
struct status snake_status(const void *state);

#endif
