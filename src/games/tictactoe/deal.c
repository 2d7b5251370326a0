/* From options to a deal, and from a deal to a state. */
#include <inttypes.h>
#include <string.h>

#include "base/buffer.h"
#include "base/fields.h"
#include "games/tictactoe/tictactoe.h"

const struct option_value tictactoe_levels[] = {
    {"easy", N_("easy"), N_("For children: it overlooks your threats.")},
    {"classic", N_("classic"), N_("It wins and blocks, but does not plan far ahead.")},
    {"best", N_("best"), N_("Perfect on small boards, and strong on the others.")},
    {"human", N_("human"), N_("Two people at one keyboard.")},
    {0},
};

const struct option_value tictactoe_variants[] = {
    {"standard", N_("standard"), N_("The first to make a row wins.")},
    {"misere", N_("misere"), N_("Three in a row loses.")},
    {"gomoku", N_("gomoku"), N_("Five or more in a row, on 15x15.")},
    {"ultimate", N_("ultimate"), N_("Nine boards in one; your square picks the next board.")},
    {0},
};

const struct option_value tictactoe_sizes[] = {
    {"3x3", NULL, N_("The game that everyone knows, with a coach.")},
    {"4x4", NULL, N_("A draw with four in a row, if nobody slips.")},
    {"5x5", NULL, N_("Still a draw with four in a row, but only just.")},
    {"7x7", NULL, N_("Room for double threats.")},
    {"11x11", NULL, N_("A short game of five in a row.")},
    {"19x19", NULL, N_("As large as a go board.")},
    {0},
};

const struct option_value tictactoe_lengths[] = {
    {"auto", N_("auto"), N_("Three on 3x3, four up to 6x6, and five beyond.")},
    {"3", NULL, N_("Three in a row wins.")},
    {"4", NULL, N_("Four in a row wins.")},
    {"5", NULL, N_("Five in a row wins.")},
    {"6", NULL, N_("Six in a row wins.")},
    {0},
};

static const struct option_value players[] = {
    {"1", N_("one player"), N_("You against the computer.")},
    {"2", N_("two players"), N_("Two people take turns at one keyboard.")},
    {0},
};

static bool has_computer(const struct choices *choices)
{
    return choice_is(choices, "players", "1");
}

/* On the command line, two players are --level human. */
const struct option_spec tictactoe_options[] = {
    {.name = "players",
     .kind = OPTION_WORD,
     .fallback = "1",
     .values = players,
     .label = N_("Players"),
     .solo = true,
     .screen_only = true},
    {.name = "level",
     .kind = OPTION_WORD,
     .placeholder = "LEVEL",
     .help = N_("your opponent"),
     .fallback = "classic",
     .values = tictactoe_levels,
     .label = N_("Level"),
     .listed = TICTACTOE_HUMAN,
     .applies = has_computer},
    TICTACTOE_BOARD_OPTIONS,
    {.name = "second",
     .kind = OPTION_FLAG,
     .help = N_("move second, as O"),
     .label = N_("Go second"),
     .applies = has_computer},
    {0},
};

static const struct option_spec fields[] = {
    {.name = "variant", .kind = OPTION_WORD, .values = tictactoe_variants},
    {.name = "size", .kind = OPTION_SIZE, .min = TTT_SIDE_MIN, .max = TICTACTOE_SIDE_MAX},
    {.name = "in-a-row", .kind = OPTION_NUMBER, .min = TTT_SIDE_MIN, .max = TICTACTOE_SIDE_MAX},
    {.name = "level", .kind = OPTION_WORD, .values = tictactoe_levels},
    {.name = "second", .kind = OPTION_FLAG},
    {.name = "seed", .kind = OPTION_NUMBER, .max = INT64_MAX},
    {0},
};

bool tictactoe_is_standard(const struct choices *choices)
{
    return choice_is(choices, "variant", "standard");
}

static int suitable_length(const struct ttt_rules *rules)
{
    int side = min_int(rules->width, rules->height);
    return side == 3 ? 3 : side <= 6 ? 4 : 5;
}

bool tictactoe_rules_from(const struct choices *choices, struct ttt_rules *rules,
                          struct error *error)
{
    const struct ttt_rules usual = ttt_rules_of((enum ttt_variant)choice_index(choices, "variant"));
    const char *name = choice_text(choices, "variant");
    *rules = usual;
    if (choice_given(choices, "size"))
        choice_size(choices, "size", &rules->width, &rules->height);
    if (!choice_is(choices, "in-a-row", "auto"))
        rules->in_a_row = (int)choice_number(choices, "in-a-row");
    else if (usual.variant == TTT_STANDARD)
        rules->in_a_row = suitable_length(rules);

    bool resized = rules->width != usual.width || rules->height != usual.height;
    if (resized && (usual.variant == TTT_MISERE || usual.variant == TTT_ULTIMATE))
        return error_set(error, _("%1$s is played on %2$dx%3$d, not %4$dx%5$d"), name, usual.width,
                         usual.height, rules->width, rules->height);
    if (rules->in_a_row != usual.in_a_row && usual.variant != TTT_STANDARD)
        return error_set(error, _("%1$s is played with %2$d in a row, not %3$d"), name,
                         usual.in_a_row, rules->in_a_row);
    if (rules->in_a_row > max_int(rules->width, rules->height))
        return error_set(error, _("%1$d in a row does not fit on %2$dx%3$d"), rules->in_a_row,
                         rules->width, rules->height);
    return true;
}

void tictactoe_suggest(const struct deal_request *request, struct choices *choices)
{
    (void)request;
    struct error never;
    if (choice_is(choices, "level", "human"))
        choices_from_text(choices, "players=2 level=classic", &never);
}

static const char *level_for(const struct deal_request *request)
{
    if (request->people == 2 || (request->seats == 0 && !has_computer(request->choices)))
        return "human";
    if (request->seats > 0 && choice_is(request->choices, "level", "human"))
        return "classic";
    return choice_text(request->choices, "level");
}

char *tictactoe_deal(const struct deal_request *request, struct error *error)
{
    struct ttt_rules rules;
    if (!tictactoe_rules_from(request->choices, &rules, error))
        return NULL;
    struct buffer deal = {0};
    buffer_printf(&deal, "variant %s\nsize %dx%d\nin-a-row %d\n",
                  tictactoe_variants[rules.variant].name, rules.width, rules.height,
                  rules.in_a_row);
    buffer_printf(&deal, "level %s\nsecond %s\nseed %" PRIu64 "\n", level_for(request),
                  choice_text(request->choices, "second"), rng_next(request->rng) >> 1);
    return buffer_take(&deal);
}

/* "Classic", "Gomoku, best, as O", "5x5, 4 in a row, easy". */
static void write_score_key(struct tictactoe_state *game)
{
    const struct ttt_rules *rules = &game->board.rules;
    const struct ttt_rules usual = ttt_rules_of(rules->variant);
    bool people = game->level == TICTACTOE_HUMAN;
    struct phrase board = {""};
    if (rules->width != usual.width || rules->height != usual.height)
        board = phrase_of("%dx%d, %d in a row, ", rules->width, rules->height, rules->in_a_row);
    else if (rules->variant != TTT_STANDARD)
        board = phrase_of("%s, ", tictactoe_variants[rules->variant].name);
    text_format(game->score_key, sizeof game->score_key, "%s%s%s", board.text,
                people ? "two players" : tictactoe_levels[game->level].name,
                !people && game->x_seat != 0 ? ", as O" : "");
    if (game->score_key[0] >= 'a')
        game->score_key[0] = (char)(game->score_key[0] - 'a' + 'A');
}

void *tictactoe_init(const char *deal, struct error *error)
{
    struct choices choices;
    struct ttt_rules rules;
    if (!fields_read(deal, strlen(deal), fields, NULL, &choices, error) ||
        !tictactoe_rules_from(&choices, &rules, error))
        return NULL;
    struct tictactoe_state *game = xcalloc(1, sizeof *game);
    ttt_start(&game->board, rules);
    game->level = choice_index(&choices, "level");
    game->x_seat = choice_flag(&choices, "second");
    game->seed = (uint64_t)choice_number(&choices, "seed");
    game->resigned = SEAT_NONE;
    write_score_key(game);
    return game;
}
