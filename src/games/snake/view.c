#include <inttypes.h>
#include <stdlib.h>

#include "games/snake/snake.h"

static const struct option_value speeds[] = {{"classic", NULL}, {"normal", NULL}, {0}};

static const struct option_spec options[] = {
    {.name = "speed",
     .kind = OPTION_WORD,
     .placeholder = "SPEED",
     .help = "the pace at the start",
     .fallback = "normal",
     .values = speeds,
     .label = "Speed"},
    {0},
};

static char *deal(const struct order *order, struct error *error)
{
    (void)error;
    return xstrdup(
        phrase_of("%s %" PRIu64, choice_text(order->choices, "speed"), rng_next(order->rng)).text);
}

static bool input(const void *state, void *view, const struct viewer *viewer,
                  const struct input *event, struct action *action)
{
    (void)view, (void)viewer;
    const struct snake_state *game = state;
    int way = command_direction(event->command);
    if (way >= 0)
        action->move = (struct move){.verb = SNAKE_TURN, .count = 1, .args = {way}};
    else if (event->command == CMD_CHOOSE && !game->started && game->ending == NULL)
        action->move = (struct move){.verb = SNAKE_START};
    return action->move.verb != '\0';
}

static void layout(const void *state, const void *view, struct layout *offers)
{
    (void)state, (void)view;
    layout_offer(offers, 2, 2 * SNAKE_WIDTH, SNAKE_HEIGHT, LAYOUT_FULL_HEIGHT);
    layout_offer(offers, 1, SNAKE_WIDTH, SNAKE_HEIGHT, LAYOUT_FULL_HEIGHT);
}

static void draw_cell(const struct scene *scene, int cell, uint32_t glyph, struct style style)
{
    int width = scene->layout->choice;
    struct rect board = scene->layout->board;
    canvas_fill(scene->canvas,
                (struct rect){board.x + cell % SNAKE_WIDTH * width, board.y + cell / SNAKE_WIDTH,
                              glyph == U'█' ? width : 1, 1},
                glyph, style);
}

static void render(const void *state, void *view, const struct scene *scene)
{
    (void)view;
    const struct snake_state *game = state;
    for (int cell = 0; cell < SNAKE_CELLS; cell++)
        draw_cell(scene, cell, U'·', STYLE_FAINT);
    draw_cell(scene, game->food, U"●◆★"[game->food_kind], STYLE(INK_RED + game->food_kind, 0));
    for (int i = 0; i < game->length; i++)
        draw_cell(scene, game->body[i], U'█', STYLE(INK_ACCENT, 0));
    panel_fact(scene->panel, "Score", STYLE_BOLD, phrase_of("%d", game->score).text);
    panel_fact(scene->panel, "Level", STYLE_BOLD, phrase_of("%d", game->score / 100 + 1).text);
    if (game->ending != NULL)
        panel_note(scene->panel, NULL, STYLE_PLAIN, game->ending);
    else if (!game->started)
        keybar_add(scene->keybar, CMD_CHOOSE, "start");
}

static void picture(struct canvas *canvas, int x, int y)
{
    canvas_paragraph(canvas, (struct rect){x, y + 1, PICTURE_WIDTH, 3}, STYLE_ACCENT,
                     "╺━━━━┓\n     ┃  ┏━━▶\n     ┗━━┛");
    canvas_put(canvas, x + 14, y + 2, U'●', STYLE(INK_RED, 0));
}

const struct game snake_game = {
    .name = "snake",
    .title = "Snake",
    .motto = "Eat, grow, and keep out of your own way.",
    .rules = "Steer the snake to the food. Walls and your own body kill.",
    .rules_version = 1,
    .options = options,
    .daily = "speed=normal",
    .ranking = RANK_BY_SCORE,
    .clock = true,
    .real_time = true,
    .table_seats = SEATS_MAX,
    .deal = deal,
    .init = snake_init,
    .update = snake_update,
    .status = snake_status,
    .destroy = free,
    .layout = layout,
    .render = render,
    .picture = picture,
    .input = input,
};
