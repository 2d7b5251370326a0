/* The computer's seat. */
#include "games/tictactoe/tictactoe.h"

/* The same position in the same deal gets the same dice. */
struct rng tictactoe_rng(const struct tictactoe_state *game)
{
    return rng_seeded(game->seed + (uint64_t)game->board.count);
}

bool tictactoe_think(const void *state, int seat, void **memory, const struct budget *budget,
                     struct move *move)
{
    (void)memory;
    const struct tictactoe_state *game = state;
    const struct status status = tictactoe_status(game);
    if (status.over || status.turn != seat)
        return false;
    struct rng rng = tictactoe_rng(game);
    enum ttt_level level =
        game->level == TICTACTOE_HUMAN ? TTT_CLASSIC : (enum ttt_level)game->level;
    *move = tictactoe_move(game, ttt_choose(&game->board, level, &rng, budget).square);
    return true;
}
