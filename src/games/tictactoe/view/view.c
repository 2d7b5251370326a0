/* How the game is shown, as the shell sees it. */
#include "games/tictactoe/view/view.h"

static const struct option_spec preferences[] = {
    {.name = "number-pad",
     .kind = OPTION_FLAG,
     .help = N_("lay out the keys 1-9 as on a number pad, with 7 8 9 on top"),
     .label = N_("Number pad")},
    {0},
};

/* A hint takes as long as a move of the computer's. */
static void *analyse(const void *state, int question, const struct budget *budget)
{
    (void)question;
    const struct tictactoe_state *game = state;
    const struct ttt_share share = {budget, BUDGET_FULL * THINK_MS / ANALYSIS_MS};
    struct rng rng = tictactoe_rng(game);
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

static const char *rules_of_variant(const void *state)
{
    const struct ttt_rules *rules = &((const struct tictactoe_state *)state)->board.rules;
    switch (rules->variant) {
    case TTT_MISERE:
        return N_("Misere: take turns to mark a square, X first. Whoever makes three in a row, "
                  "across, down or diagonally, loses. A full board with no row is a draw.\n\n"
                  "The coach shows where each square leads if both sides play perfectly.");
    case TTT_GOMOKU:
        return N_("Gomoku: take turns to place a stone. Black, or X, is first. Five or more in a "
                  "row, across, down "
                  "or diagonally, wins.\n\n"
                  "Four in a row must be blocked at once, and so must three with both ends open. "
                  "To win, make two such threats with one move.");
    case TTT_ULTIMATE:
        return N_(
            "Ultimate: nine small boards make one large one. Three in a row wins a small "
            "board, and three small boards in a row win the game.\n\n"
            "Your square sends your opponent to the matching board: play top right in any "
            "board, and they must play in the top right board. A board that is won or full is "
            "closed, and whoever is sent there may play in any open one. If all close with no "
            "row of three, it is a draw.\n\n"
            "A heavy frame shows where you may play, and \"next\" where the cursor's square "
            "leads, or \"any\" if that frees the choice. With a free choice, 1-9 pick the board "
            "first.");
    case TTT_STANDARD:
        break;
    }
    if (!ttt_is_three_by_three(rules))
        return N_("Take turns to mark a square, X first. The first to have enough marks in a row, "
                  "across, down or diagonally, wins; the panel says how many, and a longer row "
                  "counts too. A full board with no such row is a draw.");
    return N_("Take turns to mark a square, X first. Three in a row, across, down or diagonally, "
              "wins. A full board with no row is a draw.\n\n"
              "A fork is two threats at once: only one can be blocked. The coach points them out, "
              "and shows where each square leads if both sides play perfectly.");
}

static const struct key_label score_labels[] = {
    {"Easy", N_("Easy"), NULL},         {"Classic", N_("Classic"), NULL},
    {"Best", N_("Against best"), NULL}, {"Two players", N_("Two players"), NULL},
    {"Misere", N_("Misere"), NULL},     {"Gomoku", N_("Gomoku"), NULL},
    {"Ultimate", N_("Ultimate"), NULL}, {"# in a row", N_("%d in a row"), NULL},
    {"easy", N_("easy"), NULL},         {"classic", N_("classic"), NULL},
    {"best", N_("best"), NULL},         {"two players", N_("two players"), NULL},
    {"as O", N_("as O"), NULL},         {0},
};

/* clang-format off */
static const char *const poster[] = {
    "o+o+o+o+o+o+o+o+o+o+o+o+o+o+o+",
    "o+o+o+o+o+o+o+o+o+o+o+o+o+o+o+",
    "o+o+o+o+oOo+o+o+o+o+o+o+o+o+o+",
    "o+o+o+o+o+oXo+oOo+o+o+o+o+o+o+",
    "o+o+o+o+o+o+oXoOo+oXo+o+o+o+o+",
    "o+o+o+o+o+o+oOoXoOo+o+o+o+o+o+",
    "o+o+o+o+o+oXo+oOoXo+o+o+o+o+o+",
    "o+o+o+o+o+o+o+o+o+o+o+o+o+o+o+",
    "o+o+o+o+o+o+o+o+o+o+o+o+o+o+o+",
    "o+o+o+o+o+o+o+o+o+o+o+o+o+o+o+",
    "o+o+o+o+o+o+o+o+o+o+o+o+o+o+o+",
};
/* clang-format on */

const struct game_view tictactoe_view = {
    .title = N_("Tic-tac-toe"),
    .motto = N_("Three in a row, then gomoku and ultimate."),
    .rules = N_("Take turns to mark a square, X first.\n\n"
                "Standard: a row of three wins, or a longer one on a larger board.\n"
                "Misere: a row of three loses.\n"
                "Gomoku: a row of five or more wins, on 15x15.\n"
                "Ultimate: win three of nine small boards in a row. The square that you mark picks "
                "the board where your opponent must play."),
    .rules_for = rules_of_variant,
    .score_labels = score_labels,
    .preferences = preferences,
    .keys = tictactoe_keys,
    .words = &tictactoe_words,
    .view_size = sizeof(struct tictactoe_view),
    .layout = tictactoe_layout,
    .arrange = tictactoe_arrange,
    .render = tictactoe_render,
    .picture = tictactoe_picture,
    .poster = poster,
    .sum_up = tictactoe_sum_up,
    .illustrate = tictactoe_illustrate,
    .has_command = tictactoe_has_command,
    .input = tictactoe_input,
    .analyse = analyse,
    .apply_analysis = apply_analysis,
};
