#include <unistd.h>

#include "base/clock.h"
#include "shell/screens.h"
#include "ui/confirm.h"
#include "ui/frame.h"
#include "ui/list.h"

enum { CMD_DISCARD = CMD_OWN };
enum { LIST_WIDTH = 72 };

static const struct binding keys[] = {
    {CMD_DISCARD, "x Delete", "discard", "discard the game", NULL},
    {0},
};

struct saved_games {
    struct screen screen;
    struct app *app;
    struct listing listing;
    struct list list;
};

void saved_game_draw(struct canvas *canvas, struct rect row, const struct listed_game *listed,
                     const struct glimpse *glimpse, struct style style)
{
    enum { TITLE_WIDTH = 13, TIME_WIDTH = 8, AGO_WIDTH = 14, ROOMY = 56 };
    if (glimpse->game == NULL) {
        canvas_label(canvas, row, ALIGN_LEFT, STYLE_WARNING,
                     phrase_of("Cannot be read: %s", listed->id).text);
        return;
    }
    if (row.width >= ROOMY) {
        canvas_label(canvas, row, ALIGN_RIGHT, STYLE_MUTED,
                     phrase_ago(listed->changed_ns / 1000000).text);
        row.width -= AGO_WIDTH;
    }
    canvas_label(canvas, row, ALIGN_LEFT, style, glimpse->game->title);
    canvas_label(canvas, row, ALIGN_RIGHT, STYLE_MUTED, phrase_clock(glimpse->time_ms).text);
    row.x += TITLE_WIDTH;
    row.width -= TITLE_WIDTH + TIME_WIDTH;
    canvas_label(canvas, row, ALIGN_LEFT, STYLE_PLAIN,
                 phrase_of("%s%s", glimpse->daily > 0 ? "Daily · " : "", glimpse->setting).text);
}

static void on_show(struct screen *screen)
{
    struct saved_games *self = (struct saved_games *)screen;
    self->listing.count = 0;
    library_list(&self->app->library, SHELF_PLAYING, &self->listing);
    self->list.count = self->listing.count;
}

static void discard(struct screen *screen)
{
    struct saved_games *self = (struct saved_games *)screen;
    struct path path = library_log(&self->app->library, SHELF_PLAYING,
                                   self->listing.games[self->list.selected].id);
    struct error error;
    if (unlink(path.text) != 0 && !file_error(&error, path.text))
        stack_notice(screen->stack, "%s", error.text);
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct saved_games *self = (struct saved_games *)screen;
    if (list_input(&self->list, input) == LIST_CHOSEN) {
        struct match *match = app_load(self->app, self->listing.games[self->list.selected].id);
        if (match != NULL)
            play_open(self->app, match);
    } else if (input->command == CMD_DISCARD && self->list.count > 0) {
        confirm_open(screen, "Discard this game?", "It cannot be brought back.", "discard",
                     discard);
    }
    return false;
}

static void on_render(struct screen *screen, struct canvas *canvas)
{
    struct saved_games *self = (struct saved_games *)screen;
    struct rect body = frame_begin(canvas, "Unfinished games");
    struct rect area = rect_centered(body, LIST_WIDTH, body.height);
    list_place(&self->list, canvas, area);
    for (int i = self->list.first; i < self->list.first + self->list.rows; i++) {
        struct glimpse glimpse = library_glimpse(&self->app->library, &self->listing.games[i]);
        saved_game_draw(canvas, list_row(&self->list, canvas, area, i), &self->listing.games[i],
                        &glimpse, list_style(&self->list, i));
    }

    struct keybar bar = {.own = keys};
    if (self->list.count == 0) {
        canvas_label(canvas, rect_centered(body, body.width, 1), ALIGN_CENTER, STYLE_MUTED,
                     "No game is waiting.");
    } else {
        keybar_add(&bar, CMD_CHOOSE, "resume");
        keybar_add(&bar, CMD_DISCARD, NULL);
    }
    keybar_add(&bar, CMD_BACK, "back");
    keybar_draw(&bar, canvas);
}

static void on_destroy(struct screen *screen)
{
    listing_free(&((struct saved_games *)screen)->listing);
}

void saved_games_open(struct app *app)
{
    static const struct screen_ops ops = {
        .render = on_render, .input = on_input, .show = on_show, .destroy = on_destroy};
    struct saved_games *self = screen_push(&app->stack, sizeof *self, &ops, keys);
    self->app = app;
}
