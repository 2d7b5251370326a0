#include "support/count_game.h"

#include <stdlib.h>

#include "base/lines.h"

enum { CMD_ADD = CMD_OWN };

static const struct option_spec options[] = {
    {.name = "target",
     .kind = OPTION_NUMBER,
     .placeholder = "N",
     .help = "what to count to",
     .fallback = "6",
     .min = 1,
     .max = 1000000},
    {0},
};

static const struct binding keys[] = {{CMD_ADD, "1-2", "add", "add one or two", NULL}, {0}};

static char *deal(const struct deal_request *order, struct error *error)
{
    (void)error;
    return xstrdup(phrase_of("target %s\n", choice_text(order->choices, "target")).text);
}

static void *init(const char *text, struct error *error)
{
    struct count_state *game = xcalloc(1, sizeof *game);
    if (text_to_int(lines_field(text, "target").text, 1, 1000000, &game->target))
        return game;
    error_set(error, "the target is missing");
    free(game);
    return NULL;
}

static bool update(void *state, const struct move *move)
{
    struct count_state *game = state;
    int step = move->args[0];
    if (move->verb != COUNT_ADD || step < 1 || step > 2 || game->total + step > game->target)
        return false;
    game->total += step;
    game->moves++;
    return true;
}

static struct status status(const void *state)
{
    const struct count_state *game = state;
    return (struct status){.seats = 1,
                           .over = game->total == game->target,
                           .verdict = VERDICT_SOLVED,
                           .score_key = "Plain",
                           .moves = game->moves};
}

static void layout(const void *state, const void *view, struct layout *offers)
{
    (void)state, (void)view;
    layout_offer(offers, 0, 20, 1, LAYOUT_ANYHOW);
}

static void render(const void *state, const void *view, const struct scene *scene)
{
    (void)view;
    canvas_label(scene->canvas, scene->layout->board, ALIGN_LEFT, STYLE_BOLD,
                 phrase_of("total %d", ((const struct count_state *)state)->total).text);
}

static void picture(struct canvas *canvas, int x, int y)
{
    canvas_text(canvas, x, y, STYLE_BOLD, "1 2 3");
}

static bool input(const void *state, void *view, const struct viewer *viewer,
                  const struct input *event, struct action *action)
{
    (void)state, (void)view, (void)viewer;
    if (event->command == CMD_ADD)
        action->move =
            (struct move){.verb = COUNT_ADD, .count = 1, .args = {(int)event->key - '0'}};
    return event->command == CMD_ADD;
}

static bool command(const void *state, void *view, const struct words *words, struct talk talk,
                    struct action *action)
{
    (void)state, (void)view, (void)talk;
    int step;
    if (!text_to_int(words->line.text, 1, 2, &step))
        return false;
    action->move = (struct move){.verb = COUNT_ADD, .count = 1, .args = {step}};
    return true;
}

static void describe(const void *state, const void *view, struct talk talk)
{
    (void)view;
    buffer_say(talk.out, "The total is %d.", ((const struct count_state *)state)->total);
}

static const struct game_words words = {.takes = "Type 1 or 2.",
                                        .help = "1 and 2 add that much.",
                                        .command = command,
                                        .describe = describe,
                                        .tell_position = describe};

const struct game_rules count_rules = {
    .name = "count",
    .rules_version = 1,
    .options = options,
    .ranking = RANK_BY_MOVES,
    .clock = true,
    .table_seats = 1,
    .deal = deal,
    .init = init,
    .update = update,
    .status = status,
    .destroy = free,
};

const struct game_view count_view = {
    .title = "Count",
    .motto = "Ones and twos.",
    .rules = "Reach the target in as few moves as you can.",
    .keys = keys,
    .words = &words,
    .layout = layout,
    .render = render,
    .picture = picture,
    .input = input,
};
