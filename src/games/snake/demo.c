/* Watching the autopilot. Nothing of it is saved. */
#include "games/snake/view.h"
#include "ui/help.h"
#include "ui/playback.h"

enum { STEP_US = 30000, FRAME_STEPS_MAX = 1000 };

static const struct binding keys[] = {PLAYBACK_KEYS, {0}};

static const char help[] =
    "The autopilot sees what a player sees, and does not know where the next food will be. It "
    "drives in one-way lanes, and takes a way to the food only if one loop could still be drawn "
    "from there through its whole body and every free cell. So on a field with an even side it "
    "never traps itself.";

struct demo {
    struct screen screen;
    int width, height;
    uint64_t seed;
    struct snake_state *game;
    void *memory;
    struct snake_view view;
    struct playback playback;
};

static void on_destroy(struct screen *screen)
{
    struct demo *demo = (struct demo *)screen;
    snake_destroy(demo->game);
    snake_forget(demo->memory);
}

static void begin(struct demo *demo)
{
    demo->game = snake_autoplay_begin(demo->width, demo->height, demo->seed++);
    demo->memory = NULL;
    demo->playback.playing = true;
}

static void advance(struct demo *demo, int steps)
{
    for (int i = 0; i < steps && demo->game->phase != PHASE_OVER; i++)
        snake_autoplay_step(demo->game, &demo->memory);
    demo->playback.playing &= demo->game->phase != PHASE_OVER;
}

static void on_wake(struct screen *screen, int64_t now_us, struct wait *wait)
{
    struct demo *demo = (struct demo *)screen;
    advance(demo, min_int(playback_due(&demo->playback, STEP_US, now_us, wait), FRAME_STEPS_MAX));
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct demo *demo = (struct demo *)screen;
    bool over = demo->game->phase == PHASE_OVER;
    if (input->command == CMD_HELP) {
        help_open(screen, help, (const int[]){CMD_PAUSE, CMD_RIGHT, CMD_NEW, CMD_BACK, CMD_NONE});
    } else if (input->command == CMD_NEW || (over && input->command == CMD_CHOOSE)) {
        on_destroy(screen);
        begin(demo);
    } else {
        advance(demo, playback_input(&demo->playback, input));
        return false;
    }
    return true;
}

static void on_render(struct screen *screen, struct canvas *canvas)
{
    struct demo *demo = (struct demo *)screen;
    const struct snake_state *game = demo->game;
    struct layout layout = {.canvas = canvas};
    board_offer(&game->field, &layout);
    if (!layout.found) {
        canvas_need(canvas, layout.need_width, layout.need_height);
        return;
    }
    struct panel panel = panel_begin(canvas, &layout, "Snake › Demo");
    struct keybar bar = {.own = keys};
    const struct viewer viewer = {.seat = SEAT_NONE};
    board_draw(&demo->view.board, game, 0, &(struct scene){&viewer, canvas, &layout, &panel, &bar});

    int length = game->field.snakes[0].length;
    panel_fact(&panel, "Length", STYLE_BOLD,
               phrase_of("%d/%d", length, field_cells(&game->field)).text);
    panel_fact(&panel, "Steps", STYLE_BOLD, phrase_of("%d", game->steps).text);
    if (game->phase == PHASE_OVER) {
        panel_gap(&panel);
        panel_item(&panel, STYLE_SELECTED, game->winner == 0 ? " Field filled " : " GAME OVER ");
        keybar_add(&bar, CMD_CHOOSE, "again");
    } else {
        panel_fact(&panel, "Speed", STYLE_PLAIN, playback_speed(&demo->playback).text);
        playback_add_keys(&demo->playback, &bar, false);
        keybar_add(&bar, CMD_NEW, NULL);
    }
    keybar_add(&bar, CMD_HELP, NULL);
    keybar_add(&bar, CMD_BACK, "back");
    if (layout.frameless)
        keybar_draw_column(&bar, canvas, rect_below(panel.area, panel.y + 1));
    else
        keybar_draw(&bar, canvas);
}

void snake_demo_open(struct host *host)
{
    static const struct screen_ops ops = {
        .render = on_render, .input = on_input, .wake = on_wake, .destroy = on_destroy};
    struct demo *demo = screen_push(host->stack, sizeof *demo, &ops, keys);
    if (!choice_size(host->choices, "size", &demo->width, &demo->height))
        snake_fit_window(host->stack->columns, host->stack->rows, &demo->width, &demo->height);
    demo->seed = host->seed;
    begin(demo);
}
