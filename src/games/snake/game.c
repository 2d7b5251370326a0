/* The rules, as the store and the shell see them. */
#include "games/snake/snake.h"

const struct game_rules snake_rules = {
    .name = "snake",
    .rules_version = 1,
    .options = snake_options,
    .daily = "mode=classic speed=normal",
    .table_options = "mode=versus",
    .ranking = RANK_BY_SCORE,
    .clock = true,
    .real_time = true,
    .table_seats = SNAKES_MAX,
    .suggest = snake_suggest,
    .deal = snake_deal,
    .init = snake_init,
    .update = snake_update,
    .status = snake_status,
    .destroy = snake_destroy,
    .think = snake_think,
    .forget = snake_forget,
};
