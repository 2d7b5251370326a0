/* Tic-tac-toe as the shell sees it, and the work that runs on the second thread. */
#include <stdlib.h>

#include "games/tictactoe/view.h"

static const struct option_spec preferences[] = {
    {.name = "number-pad",
     .kind = OPTION_FLAG,
     .help = "lay out the keys 1-9 as on a number pad, with 7 8 9 on top",
     .label = "Number pad"},
    {0},
};

/* The same position in the same deal gets the same dice. */
static struct rng rng_for(const struct tictactoe_state *game)
{
    return rng_seeded(game->seed + (uint64_t)game->board.count);
}

static bool think(const void *state, int seat, void **memory, const struct budget *budget,
                  struct move *move)
{
    (void)memory;
    const struct tictactoe_state *game = state;
    const struct status status = tictactoe_status(game);
    if (status.over || status.turn != seat)
        return false;
    struct rng rng = rng_for(game);
    enum ttt_level level =
        game->level == TICTACTOE_HUMAN ? TTT_CLASSIC : (enum ttt_level)game->level;
    *move = tictactoe_move(game, ttt_choose(&game->board, level, &rng, budget).square);
    return true;
}

/* A hint takes as long as a move of the computer's. */
static void *analyse(const void *state, int question, const struct budget *budget)
{
    (void)question;
    const struct tictactoe_state *game = state;
    const struct ttt_share share = {budget, BUDGET_FULL * THINK_MS / ANALYSIS_MS};
    struct rng rng = rng_for(game);
    struct ttt_choice *hint = xcalloc(1, sizeof *hint);
    *hint = ttt_choose(&game->board, TTT_BEST, &rng, &(struct budget){ttt_share_used, &share});
    return hint;
}

static void apply_analysis(const void *state, void *own_view, int question, const void *answer,
                           struct action *action)
{
    (void)question;
    struct tictactoe_view *view = own_view;
    tictactoe_follow(state, view);
    view->hint = *(const struct ttt_choice *)answer;
    view->cursor = view->hint.square;
    view->board_picked = false;
    view->hinted = action->helped = true;
}

const struct game tictactoe_game = {
    .name = "tictactoe",
    .alias = "tic-tac-toe",
    .title = "Tic-tac-toe",
    .motto = "Three in a row, then gomoku and ultimate.",
    .rules = "Take turns to mark a square, X first.\n\n"
             "Standard: a row of three wins, or a longer one on a larger board.\n"
             "Misere: a row of three loses.\n"
             "Gomoku: a row of five or more wins, on 15x15.\n"
             "Ultimate: win three of nine small boards in a row. The square that you mark picks "
             "the board where your opponent must play.",
    .rules_version = 1,
    .options = tictactoe_options,
    .preferences = preferences,
    .keys = tictactoe_keys,
    .daily = "variant=ultimate level=classic",
    .ranking = RANK_BY_MOVES,
    .table_seats = 2,
    .deal = tictactoe_deal,
    .init = tictactoe_init,
    .update = tictactoe_update,
    .status = tictactoe_status,
    .destroy = free,
    .view_size = sizeof(struct tictactoe_view),
    .layout = tictactoe_layout,
    .render = tictactoe_render,
    .picture = tictactoe_picture,
    .input = tictactoe_input,
    .think = think,
    .analyse = analyse,
    .apply_analysis = apply_analysis,
};
