#include <stdlib.h>
#include <string.h>

#include "games/snake/snake.h"

static bool on_snake(const struct snake_state *game, int cell)
{
    for (int i = 0; i < game->length; i++)
        if (game->body[i] == cell)
            return true;
    return false;
}

static void place_food(struct snake_state *game)
{
    do
        game->food = rng_below(&game->rng, SNAKE_CELLS);
    while (on_snake(game, game->food));
    game->food_kind = rng_below(&game->rng, 3);
}

/* A deal is the speed and the seed of the food. */
void *snake_init(const char *deal, struct error *error)
{
    const char *seed = strchr(deal, ' ');
    if (seed == NULL) {
        error_set(error, "the seed is missing");
        return NULL;
    }
    struct snake_state *game = xcalloc(1, sizeof *game);
    *game = (struct snake_state){.rng = rng_seeded(strtoull(seed, NULL, 10)),
                                 .classic_speed = text_after(deal, "classic") != NULL,
                                 .body = {2, 1, 0},
                                 .length = 3,
                                 .heading = DIR_RIGHT};
    place_food(game);
    return game;
}

static bool turn(struct snake_state *game, enum direction way)
{
    enum direction last = game->turn_count > 0 ? game->turns[game->turn_count - 1] : game->heading;
    if (way == last || way == direction_opposite(last) || game->turn_count == SNAKE_TURNS_MAX)
        return false;
    game->turns[game->turn_count++] = way;
    return true;
}

static void advance(struct snake_state *game)
{
    if (game->turn_count > 0) {
        game->heading = game->turns[0];
        memmove(game->turns, game->turns + 1, (size_t)--game->turn_count * sizeof game->turns[0]);
    }
    int x = game->body[0] % SNAKE_WIDTH + direction_dx(game->heading);
    int y = game->body[0] / SNAKE_WIDTH + direction_dy(game->heading);
    int head = y * SNAKE_WIDTH + x;
    if (x < 0 || y < 0 || x >= SNAKE_WIDTH || y >= SNAKE_HEIGHT)
        game->ending = "You hit the wall.";
    else if (on_snake(game, head))
        game->ending = "You bit yourself.";
    if (game->ending != NULL)
        return;
    game->steps++;
    game->length += head == game->food;
    memmove(game->body + 1, game->body, (size_t)(game->length - 1) * sizeof game->body[0]);
    game->body[0] = head;
    if (head == game->food)
        game->score += 10 * (game->food_kind + 1);
    if (game->length == SNAKE_CELLS)
        game->ending = "You filled the field.";
    else if (head == game->food)
        place_food(game);
}

bool snake_update(void *state, const struct move *move)
{
    struct snake_state *game = state;
    bool starting = !game->started && (move->verb == SNAKE_START || move->verb == SNAKE_TURN);
    game->started |= starting;
    if (move->verb == MOVE_RESIGN)
        game->ending = "You gave up.";
    else if (move->verb == MOVE_TICK && game->started)
        advance(game);
    else if (move->verb != SNAKE_TURN || !turn(game, (enum direction)(move->args[0] & 3)))
        return starting;
    return true;
}

struct status snake_status(const void *state)
{
    const struct snake_state *game = state;
    int level = game->score / 100;
    int tick_ms = max_int(60, game->classic_speed ? 500 - 30 * level : 140 - 6 * level);
    return (struct status){
        .seats = 1,
        .turn = SEAT_ALL,
        .tick_ms = game->started && game->ending == NULL ? tick_ms : 0,
        .over = game->ending != NULL,
        .winner = game->length == SNAKE_CELLS ? 0 : SEAT_NONE,
        .verdict = game->length == SNAKE_CELLS ? "You win" : "GAME OVER",
        .setting = game->classic_speed ? "Classic speed" : "Normal speed",
        .moves = game->steps,
        .score = game->score,
        .chimes = game->length + (game->ending != NULL),
    };
}
