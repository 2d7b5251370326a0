/* The lists of unfinished and of finished games. */
#include <unistd.h>

#include "base/clock.h"
#include "shell/screens.h"
#include "store/listener.h"
#include "ui/confirm.h"
#include "ui/frame.h"
#include "ui/list.h"

enum { CMD_DISCARD = CMD_OWN, CMD_MORE };
enum { LIST_WIDTH = 72, LISTED_AT_ONCE = 20 };

static const struct binding keys[] = {
    {CMD_DISCARD, "x Delete", N_("discard"), N_("discard the game"), NULL},
    {0},
};

struct saved_games {
    struct screen screen;
    struct app *app;
    enum shelf shelf;
    struct listing listing;
    struct list list;
    int first_listed; /* in line mode */
    int described;    /* the row that the description is of */
    struct phrase description;
};

void saved_game_draw(struct canvas *canvas, struct rect row, const struct listed_game *listed,
                     const struct log_summary *summary, struct style style)
{
    enum { TITLE_WIDTH = 13, TIME_WIDTH = 8, AGO_WIDTH = 14, ROOMY = 56 };
    if (summary->game == NULL) {
        canvas_label(canvas, row, ALIGN_LEFT, STYLE_WARNING,
                     phrase_of(_("Cannot be read: %s"), listed->id).text);
        return;
    }
    if (row.width >= ROOMY) {
        canvas_label(canvas, row, ALIGN_RIGHT, STYLE_MUTED,
                     phrase_ago(listed->changed_ns / 1000000).text);
        row.width -= AGO_WIDTH;
    }
    canvas_label(canvas, row, ALIGN_LEFT, style, game_title(summary->game));
    canvas_label(canvas, row, ALIGN_RIGHT, STYLE_MUTED, phrase_clock(summary->time_ms).text);
    row.x += TITLE_WIDTH;
    row.width -= TITLE_WIDTH + TIME_WIDTH;
    canvas_label(canvas, row, ALIGN_LEFT, STYLE_PLAIN,
                 deal_label(summary->game, summary->score_key, summary->daily > 0).text);
}

struct outline_item *saved_game_outline(struct outline *outline, const struct listed_game *listed,
                                        const struct log_summary *summary)
{
    struct outline_item *item =
        outline_item(outline, phrase_of(_("Cannot be read: %s"), listed->id).text, "");
    item->id = phrase_of("%s", listed->id);
    item->quiet = true;
    if (summary->game == NULL)
        return item;
    item->name = phrase_of("%s", game_title(summary->game));
    item->detail = phrase_of(
        "%s · %s · %s", deal_label(summary->game, summary->score_key, summary->daily > 0).text,
        phrase_clock(summary->time_ms).text, phrase_ago(listed->changed_ns / 1000000).text);
    return item;
}

static const char *selected_id(const struct saved_games *self)
{
    return self->listing.games[self->list.selected].id;
}

static void on_show(struct screen *screen)
{
    struct saved_games *self = (struct saved_games *)screen;
    self->listing.count = 0;
    library_list(&self->app->library, self->shelf, &self->listing);
    self->list.count = self->listing.count;
    self->list.selected = clamp_int(self->list.selected, 0, self->list.count - 1);
    self->described = -1;
    self->first_listed = 0;
}

/* Only the selected game is replayed to see how it stands. */
static void on_wake(struct screen *screen, int64_t now_us, struct wakeup *wakeup)
{
    (void)now_us, (void)wakeup;
    struct saved_games *self = (struct saved_games *)screen;
    if (self->list.count == 0 || self->described == self->list.selected)
        return;
    struct error error;
    struct match *match = match_open(
        library_log(&self->app->library, self->shelf, selected_id(self)).text, MATCH_READ, &error);
    self->described = self->list.selected;
    self->description = phrase_of(_("This game cannot be opened. Enter says why."));
    if (match != NULL)
        self->description = phrase_of(
            match_is_assisted(match) ? _("%1$s · %2$s · assisted · %3$s") : "%s · %s · %s",
            verdict_label(match->status).text, moves_label(match->status.moves).text, match->id);
    match_close(match);
}

static void discard(struct screen *screen)
{
    struct saved_games *self = (struct saved_games *)screen;
    struct path path = library_log(&self->app->library, self->shelf, selected_id(self));
    struct error error;
    if (unlink(path.text) != 0 && !file_error(&error, path.text))
        stack_notice(screen->stack, "%s", error.text);
}

static void ask_to_discard(struct saved_games *self)
{
    for (int i = 0; games[i] != NULL; i++) {
        if (text_equal(selected_id(self),
                       library_daily_id(games[i], clock_day(clock_wall_ms())).text)) {
            stack_notice(self->screen.stack,
                         _("Today's deal counts once, so it stays until tomorrow."));
            return;
        }
    }
    if (listeners_count(library_listeners(&self->app->library).text,
                        phrase_of("%s.", selected_id(self)).text, NULL, NULL) > 0) {
        stack_notice(self->screen.stack, _("This game is open in another window."));
        return;
    }
    confirm_open(&self->screen, _("Discard this game?"), _("It cannot be brought back."),
                 _("discard"), discard);
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct saved_games *self = (struct saved_games *)screen;
    struct input meant = *input;
    meant.item += input->item > 0 ? self->first_listed : 0;
    bool chosen = list_input(&self->list, &meant) == LIST_CHOSEN;
    if (self->list.count == 0)
        return false;
    if (chosen && self->shelf == SHELF_PLAYING)
        play_open(self->app, app_load(self->app, selected_id(self), MATCH_PLAY));
    else if (chosen)
        replay_open(self->app, app_load(self->app, selected_id(self), MATCH_READ));
    else if (input->command == CMD_DISCARD)
        ask_to_discard(self);
    else if (input->command == CMD_MORE)
        self->first_listed = self->first_listed + LISTED_AT_ONCE < self->list.count
                                 ? self->first_listed + LISTED_AT_ONCE
                                 : 0;
    return false;
}

static const char *title_of(const struct saved_games *self)
{
    return self->shelf == SHELF_PLAYING ? _("Unfinished games") : _("Replays");
}

static const char *emptiness(const struct saved_games *self)
{
    return self->shelf == SHELF_PLAYING ? _("No game is waiting.") : _("No game is finished yet.");
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct saved_games *self = (const struct saved_games *)screen;
    int end = min_int(self->first_listed + LISTED_AT_ONCE, self->list.count);
    outline->title = phrase_of("%s", title_of(self));
    for (int i = self->first_listed; i < end; i++) {
        struct log_summary summary = library_summary(&self->app->library, &self->listing.games[i]);
        saved_game_outline(outline, &self->listing.games[i], &summary);
    }
    if (self->list.count == 0)
        outline_fact(outline, emptiness(self));
    else
        outline_item_command(outline, CMD_DISCARD, N_("discard"));
    if (self->list.count > LISTED_AT_ONCE) {
        outline_fact(outline,
                     phrase_of(_("These are %1$d to %2$d of %3$d. Type more for the next."),
                               self->first_listed + 1, end, self->list.count)
                         .text);
        outline_command(outline, CMD_MORE, N_("more"));
    }
}

/* With two rows under the list, for the description. */
static int card_height(const struct saved_games *self, const struct canvas *canvas)
{
    return min_int(max_int(self->list.count + 2, 3), frame_body(canvas).height);
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    struct saved_games *self = (struct saved_games *)screen;
    list_scroll(&self->list, card_height(self, canvas) - 2);
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct saved_games *self = (const struct saved_games *)screen;
    bool unfinished = self->shelf == SHELF_PLAYING;
    struct rect body = frame_begin(canvas, title_of(self));
    struct rect area = frame_card(canvas, body, LIST_WIDTH, card_height(self, canvas));
    area.height -= 2;
    list_draw(&self->list, canvas, area);
    for (int i = self->list.first; i < self->list.first + self->list.rows; i++) {
        struct log_summary summary = library_summary(&self->app->library, &self->listing.games[i]);
        saved_game_draw(canvas, list_row(&self->list, canvas, area, i), &self->listing.games[i],
                        &summary, list_style(&self->list, i));
    }

    struct keybar bar = {.own = keys};
    if (self->list.count == 0) {
        canvas_label(canvas, rect_centered(body, body.width, 1), ALIGN_CENTER, STYLE_MUTED,
                     emptiness(self));
    } else {
        canvas_label(canvas, (struct rect){area.x + 2, area.y + area.height + 1, area.width - 2, 1},
                     ALIGN_LEFT, STYLE_MUTED, self->description.text);
        keybar_add(&bar, CMD_CHOOSE, unfinished ? _("resume") : _("replay"));
        keybar_add(&bar, CMD_DISCARD, NULL);
    }
    keybar_add(&bar, CMD_BACK, _("back"));
    keybar_draw(&bar, canvas);
}

static void on_destroy(struct screen *screen)
{
    listing_free(&((struct saved_games *)screen)->listing);
}

static void open_shelf(struct app *app, enum shelf shelf)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .outline = on_outline,
                                          .input = on_input,
                                          .wake = on_wake,
                                          .show = on_show,
                                          .destroy = on_destroy};
    struct saved_games *self = screen_push(&app->stack, sizeof *self, &ops, keys);
    self->app = app;
    self->shelf = shelf;
}

void unfinished_open(struct app *app)
{
    open_shelf(app, SHELF_PLAYING);
}

void finished_open(struct app *app)
{
    open_shelf(app, SHELF_FINISHED);
}
