/* Watching the autopilot. Nothing of it is saved. */
#include "games/snake/view/view.h"
#include "ui/help.h"
#include "ui/playback.h"

enum { STEP_US = 30000, FRAME_STEPS_MAX = 1000 };

static const struct binding keys[] = {PLAYBACK_KEYS, {0}};

static const char help[] =
    N_("The autopilot sees what a player sees, and does not know where the next food will be. It "
       "drives in one-way lanes, and takes a way to the food only if one loop could still be drawn "
       "from there through its whole body and every free cell. So on a field with an even side it "
       "never traps itself.");

struct demo {
    struct screen screen;
    int width, height;
    uint64_t seed;
    struct snake_state *game;
    void *memory;
    struct snake_board board;
    struct playback playback;
};

static void on_destroy(struct screen *screen)
{
    struct demo *self = (struct demo *)screen;
    snake_destroy(self->game);
    snake_forget(self->memory);
}

static void begin(struct demo *self)
{
    self->game = snake_autoplay_begin(self->width, self->height, self->seed++);
    self->memory = NULL;
    self->playback.playing = true;
}

static void advance(struct demo *self, int steps)
{
    for (int i = 0; i < steps && self->game->phase != PHASE_OVER; i++)
        snake_autoplay_step(self->game, &self->memory);
    self->playback.playing &= self->game->phase != PHASE_OVER;
}

static void on_wake(struct screen *screen, int64_t now_us, struct wakeup *wakeup)
{
    struct demo *self = (struct demo *)screen;
    advance(self, min_int(playback_due(&self->playback, STEP_US, now_us, wakeup), FRAME_STEPS_MAX));
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct demo *self = (struct demo *)screen;
    bool over = self->game->phase == PHASE_OVER;
    if (input->command == CMD_HELP) {
        help_open(screen, _(help),
                  (const int[]){CMD_PAUSE, CMD_RIGHT, CMD_NEW, CMD_BACK, CMD_NONE});
    } else if (input->command == CMD_NEW || (over && input->command == CMD_CHOOSE)) {
        on_destroy(screen);
        begin(self);
    } else {
        advance(self, playback_input(&self->playback, input));
        return false;
    }
    return true;
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    struct demo *self = (struct demo *)screen;
    struct layout layout = {.canvas = canvas};
    snake_board_offer(&self->game->field, &layout);
    if (layout.found)
        snake_board_aim(&self->board, &self->game->field, 0, &layout);
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct demo *self = (const struct demo *)screen;
    const struct snake_state *game = self->game;
    struct extra_frame frame = extra_frame_for(screen, canvas);
    snake_board_offer(&game->field, &frame.layout);
    if (!extra_frame_begin(&frame, _("Snake"), _("Demo")))
        return;
    snake_board_draw(&self->board, game, 0, canvas);

    int length = game->field.snakes[0].length;
    panel_fact(&frame.panel, _("Length"), STYLE_BOLD,
               phrase_of("%d/%d", length, field_cells(&game->field)).text);
    panel_fact(&frame.panel, _("Steps"), STYLE_BOLD, phrase_of("%d", game->steps).text);
    if (game->phase == PHASE_OVER) {
        panel_gap(&frame.panel);
        panel_item(&frame.panel, STYLE_SELECTED,
                   game->winner == 0 ? phrase_padded(_("Field filled")).text
                                     : phrase_padded(_("GAME OVER")).text);
        keybar_add(&frame.keybar, CMD_CHOOSE, _("again"));
    } else {
        panel_fact(&frame.panel, _("Speed"), STYLE_PLAIN, playback_speed(&self->playback).text);
        playback_add_keys(&self->playback, &frame.keybar, false);
        keybar_add(&frame.keybar, CMD_NEW, NULL);
    }
    extra_frame_end(&frame);
}

void snake_demo_open(struct extra_context *context)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .input = on_input,
                                          .wake = on_wake,
                                          .destroy = on_destroy};
    struct demo *self = screen_push(context->stack, sizeof *self, &ops, keys);
    if (!choice_size(context->choices, "size", &self->width, &self->height))
        snake_fit_window(board_space_in(context->stack->columns, context->stack->rows),
                         &self->width, &self->height);
    self->seed = context->seed;
    begin(self);
}
