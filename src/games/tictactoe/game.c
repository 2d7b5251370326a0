/* The rules, as the store and the shell see them. */
#include <stdlib.h>

#include "games/tictactoe/tictactoe.h"

const struct game_rules tictactoe_rules = {
    .name = "tictactoe",
    .alias = "tic-tac-toe",
    .rules_version = 1,
    .options = tictactoe_options,
    .daily = "variant=ultimate level=classic",
    .ranking = RANK_BY_MOVES,
    .table_seats = 2,
    .suggest = tictactoe_suggest,
    .deal = tictactoe_deal,
    .init = tictactoe_init,
    .update = tictactoe_update,
    .status = tictactoe_status,
    .destroy = free,
    .think = tictactoe_think,
};
