#include <stddef.h>

#include "base/clock.h"
#include "shell/play.h"
#include "shell/screens.h"
#include "ui/form.h"
#include "ui/help.h"

enum { ROW_OPTION, ROW_START, ROW_EXTRA };
enum { FORM_WIDTH = 64 };

struct new_game {
    struct screen screen;
    struct app *app;
    struct new_game_spec spec;
    struct screen *replaces;
    struct form form;
    struct extra_context context;
};

static void build_form(struct new_game *self)
{
    const struct game_rules *game = self->spec.game;
    self->form.count = 0;
    form_add_options(&self->form, ROW_OPTION, &self->spec.choices, false);
    form_add_button(&self->form, ROW_START, _("Start"), _("A new game with these choices."));
    for (int i = 0; view_of(game)->extras != NULL && view_of(game)->extras[i].label != NULL; i++)
        form_add_button(&self->form, ROW_EXTRA + i, view_of(game)->extras[i].label,
                        view_of(game)->extras[i].about);
}

static void start(struct new_game *self)
{
    struct error error;
    struct new_game_spec spec = self->spec;
    spec.seed = clock_seed();
    spec_drop_hidden(&spec);
    struct match *match = deal_new(self->app, &spec, &error);
    if (match == NULL)
        stack_notice(self->screen.stack, "%s", error.text);
    if (play_open(self->app, match) == NULL)
        return;
    screen_close(&self->screen);
    if (self->replaces != NULL)
        screen_close(self->replaces);
}

static bool play_for_extra(struct extra_context *context, const char *deal, struct error *error)
{
    struct new_game *self =
        (struct new_game *)((char *)context - offsetof(struct new_game, context));
    struct match *match = deal_from_text(self->spec.game, deal, error);
    struct play *play = play_open(self->app, match);
    if (play != NULL)
        play->from_extra = true;
    return match != NULL &&
           (play != NULL || error_set(error, _("there is no room for another game")));
}

static void open_extra(struct new_game *self, const struct extra *extra)
{
    self->context = (struct extra_context){
        .stack = self->screen.stack,
        .choices = &self->spec.choices,
        .preferences = &self->app->settings.games[game_index(self->spec.game)],
        .seed = clock_seed(),
        .play = play_for_extra,
    };
    extra->open(&self->context);
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct new_game *self = (struct new_game *)screen;
    enum form_event event = form_input(&self->form, input);
    int row = form_focused(&self->form)->id;
    if (event == FORM_CHANGED)
        build_form(self);
    else if (event == FORM_CHOSEN && row >= ROW_EXTRA)
        open_extra(self, &view_of(self->spec.game)->extras[row - ROW_EXTRA]);
    else if (event == FORM_CHOSEN)
        start(self);
    else if (input->command == CMD_HELP)
        help_open(screen, _(view_of(self->spec.game)->rules),
                  (const int[]){CMD_UP, CMD_CHOOSE, CMD_BACK, CMD_NONE});
    return event != FORM_IGNORED;
}

static void on_render(struct screen *screen, struct canvas *canvas)
{
    struct new_game *self = (struct new_game *)screen;
    const struct game_rules *game = self->spec.game;
    struct rect body = frame_begin(canvas, phrase_of(_("%s › New game"), game_title(game)).text);
    int heading = PICTURE_HEIGHT + 1;
    if (self->form.count + 3 + heading > body.height)
        heading = 0;
    struct rect area = frame_card(canvas, body, FORM_WIDTH,
                                  heading + form_height(&self->form, body.height - heading));
    if (heading > 0) {
        struct rect text = {area.x + PICTURE_WIDTH + 5, area.y + 1, area.width - PICTURE_WIDTH - 5,
                            PICTURE_HEIGHT - 1};
        view_of(game)->picture(canvas, area.x + 2, area.y);
        canvas_label(canvas, text, ALIGN_LEFT, STYLE_BOLD, game_title(game));
        canvas_paragraph(canvas, rect_below(text, 1), STYLE_MUTED, view_of(game)->motto);
    }
    form_render(&self->form, canvas, rect_below(area, heading));

    struct keybar bar = {0};
    keybar_add(&bar, CMD_CHOOSE,
               form_focused(&self->form)->id <= ROW_START ? _("start") : _("open"));
    form_add_keys(&self->form, &bar);
    keybar_add(&bar, CMD_HELP, NULL);
    keybar_add(&bar, CMD_BACK, screen->below != NULL ? _("back") : NULL);
    keybar_draw(&bar, canvas);
}

void new_game_open(struct app *app, const struct new_game_spec *spec, struct screen *replaces)
{
    static const struct screen_ops ops = {.render = on_render, .input = on_input};
    struct new_game *self = screen_push(&app->stack, sizeof *self, &ops, NULL);
    self->app = app;
    self->spec = *spec;
    self->replaces = replaces;
    build_form(self);
}

void extra_open(struct app *app, const struct game_rules *game, const struct extra *extra)
{
    /* The extra's host lives in a screen underneath it, which closes as soon as it would show. */
    static const struct screen_ops ops = {.render = on_render, .show = screen_close};
    struct new_game *self = screen_push(&app->stack, sizeof *self, &ops, NULL);
    self->app = app;
    self->spec = spec_default(game);
    open_extra(self, extra);
}
