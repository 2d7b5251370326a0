#include <inttypes.h>
#include <stdlib.h>

#include "games/tictactoe/tictactoe.h"

enum { CMD_SQUARE = CMD_OWN };
enum { TARGET_BOARD = 1, SQUARE_WIDTH = 10, SQUARE_HEIGHT = 4 };

struct tictactoe_view {
    int cursor;
    bool taken;
};

static const struct option_value levels[] = {
    {"easy", NULL}, {"classic", NULL}, {"best", NULL}, {"human", NULL}, {0}};

static const struct option_spec options[] = {
    {.name = "level",
     .kind = OPTION_WORD,
     .placeholder = "LEVEL",
     .help = "your opponent",
     .fallback = "classic",
     .values = levels,
     .label = "Level"},
    {.name = "second", .kind = OPTION_FLAG, .help = "move second, as O", .label = "Go second"},
    {0},
};

static const struct binding keys[] = {
    {CMD_SQUARE, "1-9", "play", "play a square, in reading order", NULL},
    {0},
};

static char *deal(const struct order *order, struct error *error)
{
    (void)error;
    return xstrdup(phrase_of("%d %d %" PRIu64, choice_index(order->choices, "level"),
                             choice_flag(order->choices, "second"), rng_next(order->rng))
                       .text);
}

static bool think(const void *state, int seat, void **memory, const struct budget *budget,
                  struct move *move)
{
    (void)memory, (void)budget;
    const struct tictactoe_state *game = state;
    struct rng rng = rng_seeded(game->seed + (uint64_t)game->moves);
    int square = classic_choose(game->squares[seat], game->squares[1 - seat],
                                (enum classic_level)game->level, &rng);
    *move = (struct move){seat, TICTACTOE_PLACE, 1, {square}};
    return true;
}

static bool input(const void *state, void *own_view, const struct viewer *viewer,
                  const struct input *event, struct action *action)
{
    (void)viewer;
    const struct tictactoe_state *game = state;
    struct tictactoe_view *view = own_view;
    struct status status = tictactoe_status(game);
    if (status.over || (status.computers >> status.turn & 1) != 0)
        return false;
    view->taken = false;
    view->cursor = clamp_int(view->cursor / 3 + command_dy(event->command), 0, 2) * 3 +
                   clamp_int(view->cursor % 3 + command_dx(event->command), 0, 2);
    if (event->target == TARGET_BOARD)
        view->cursor = event->row * 3 + event->column;
    else if (event->command == CMD_SQUARE)
        view->cursor = (int)event->key - '1';
    else if (event->command != CMD_CHOOSE)
        return command_direction(event->command) >= 0;
    view->taken = ((game->squares[0] | game->squares[1]) >> view->cursor & 1) != 0;
    action->move = (struct move){status.turn, TICTACTOE_PLACE, 1, {view->cursor}};
    return true;
}

static void layout(const void *state, const void *view, struct layout *offers)
{
    (void)state, (void)view;
    layout_offer(offers, 0, 3 * SQUARE_WIDTH - 1, 3 * SQUARE_HEIGHT - 1, LAYOUT_ANYHOW);
}

static void render(const void *state, void *own_view, const struct scene *scene)
{
    const struct tictactoe_state *game = state;
    const struct tictactoe_view *view = own_view;
    struct canvas *canvas = scene->canvas;
    struct rect board = scene->layout->board;
    canvas_fill(canvas, board, U'░', STYLE_FAINT);
    canvas_target(canvas, board, TARGET_BOARD, SQUARE_WIDTH, SQUARE_HEIGHT);
    for (int square = 0; square < CLASSIC_SQUARES; square++) {
        struct rect area = {board.x + square % 3 * SQUARE_WIDTH,
                            board.y + square / 3 * SQUARE_HEIGHT, SQUARE_WIDTH - 1,
                            SQUARE_HEIGHT - 1};
        int seat = (int)(game->squares[1] >> square & 1);
        bool winning = (classic_line(game->squares[seat]) >> square & 1) != 0;
        canvas_fill(canvas, area, ' ', STYLE_PLAIN);
        if ((game->squares[seat] >> square & 1) == 0)
            canvas_printf(canvas, area.x + 3, area.y + 1,
                          square == view->cursor ? STYLE_SELECTED : STYLE_MUTED, " %d ",
                          square + 1);
        else
            canvas_paragraph(canvas, rect_inset(area, 2, 0), winning ? STYLE_SELECTED : STYLE_BOLD,
                             seat == game->first_seat ? " ╲ ╱ \n  ╳  \n ╱ ╲ "
                                                      : "╭───╮\n│   │\n╰───╯");
    }
    const struct tally *tally = &scene->viewer->tally;
    panel_fact(scene->panel, "Tally", STYLE_PLAIN,
               phrase_of("%d–%d, %d drawn", tally->wins[0], tally->wins[1], tally->draws).text);
    if (view->taken)
        panel_note(scene->panel, NULL, STYLE_WARNING, "That square is taken.");
    if (!tictactoe_status(game).over)
        keybar_add(scene->keybar, CMD_SQUARE, NULL);
}

static void picture(struct canvas *canvas, int x, int y)
{
    canvas_paragraph(canvas, (struct rect){x + 2, y, 11, PICTURE_HEIGHT}, STYLE_MUTED,
                     "   │   │ O\n───┼───┼───\n O │   │\n───┼───┼───\n   │   │");
    for (int i = 0; i < 3; i++)
        canvas_put(canvas, x + 3 + 4 * i, y + 2 * i, 'X', STYLE_ACCENT);
}

const struct game tictactoe_game = {
    .name = "tictactoe",
    .alias = "tic-tac-toe",
    .title = "Tic-tac-toe",
    .motto = "Three in a row.",
    .rules = "Take turns to mark a square. Three in a row wins.",
    .rules_version = 1,
    .options = options,
    .keys = keys,
    .daily = "level=classic",
    .ranking = RANK_BY_MOVES,
    .table_seats = 2,
    .deal = deal,
    .init = tictactoe_init,
    .update = tictactoe_update,
    .status = tictactoe_status,
    .destroy = free,
    .view_size = sizeof(struct tictactoe_view),
    .layout = layout,
    .render = render,
    .picture = picture,
    .input = input,
    .think = think,
};
