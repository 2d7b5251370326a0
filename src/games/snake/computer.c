/* The computer's seats. They are shown the field, and never the generator that places the food. */
#include <stdlib.h>

#include "games/snake/snake.h"

bool snake_think(const void *state, int seat, void **memory, const struct budget *budget,
                 struct move *move)
{
    (void)budget;
    const struct snake_state *game = state;
    if (game->phase != PHASE_RUNNING || game->players[seat].fate != FATE_NONE ||
        game->players[seat].turn_count > 0)
        return false;
    if (*memory == NULL)
        *memory = rival_create(&game->field,
                               seat < game->setup.people ? RIVAL_HARD : game->setup.strength,
                               (uint64_t)seat);
    if (*memory == NULL)
        return false;
    enum direction way = rival_steer(*memory, &game->field, seat);
    *move = (struct move){seat, SNAKE_TURN, 1, {(int32_t)way}};
    return way != game->field.snakes[seat].heading;
}

void snake_forget(void *memory)
{
    rival_free(memory);
}

struct snake_state *snake_autoplay_begin(int width, int height, uint64_t seed)
{
    struct error error;
    struct rng rng = rng_seeded(seed);
    struct choices choices = choices_default(snake_options);
    choices_set(&choices, "size", phrase_of("%dx%d", width, height).text, &error);
    char *deal = snake_deal(&(struct order){.choices = &choices, .rng = &rng}, &error);
    struct snake_state *game = deal != NULL ? snake_init(deal, &error) : NULL;
    if (game == NULL)
        abort(); /* an open field can fail only for want of memory */
    free(deal);
    snake_update(game, &(struct move){.verb = SNAKE_AUTOPILOT});
    return game;
}

void snake_autoplay_step(struct snake_state *game, void **memory)
{
    static const struct move tick = {.verb = MOVE_TICK};
    struct move turn;
    if (snake_think(game, 0, memory, NULL, &turn))
        snake_update(game, &turn);
    snake_update(game, &tick);
}
