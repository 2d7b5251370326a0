#include "algo/tictactoe/player.h"

#include "algo/tictactoe/classic.h"

int ttt_share_used(const void *context)
{
    const struct ttt_share *share = context;
    int used = budget_used(share->whole);
    return used >= share->thousandths ? BUDGET_FULL : used * BUDGET_FULL / share->thousandths;
}

struct ttt_choice ttt_choose(const struct ttt_board *board, enum ttt_level level, struct rng *rng,
                             const struct budget *budget)
{
    (void)budget;
    if (ttt_is_three_by_three(&board->rules))
        return classic_choose(board, level, rng);
    int16_t moves[TTT_SQUARES_MAX];
    return (struct ttt_choice){moves[rng_below(rng, ttt_legal_moves(board, moves))], TTT_UNKNOWN};
}
