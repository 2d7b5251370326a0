/* Best results and statistics: a player's own, or an arcade's leaderboards. */
#include <stdlib.h>

#include "base/clock.h"
#include "shell/screens.h"
#include "store/listener.h"
#include "ui/frame.h"
#include "ui/list.h"

enum { CMD_NEXT_GAME = CMD_OWN };
enum { TARGET_TAB = 1, DATE_LENGTH = 10, PAGE_WIDTH = 64, PAGE_HEIGHT = LEADERBOARD_TOP + 6 };

static const struct binding keys[] = {
    {CMD_NEXT_GAME, "Tab", N_("game"), N_("the next game"), NULL},
    {0},
};

struct boards {
    struct screen screen;
    struct app *app;
    struct score_source source;
    struct listener listener;
    struct standings standings;
    int game;
    int page; /* among that game's boards */
    struct list list;
};

static int page_count(const struct boards *self)
{
    int count = 0;
    for (int i = 0; i < self->standings.count; i++)
        count += self->standings.boards[i].game == games[self->game];
    return count;
}

static const struct leaderboard *current(const struct boards *self)
{
    for (int i = 0, page = 0; i < self->standings.count; i++)
        if (self->standings.boards[i].game == games[self->game] && page++ == self->page)
            return &self->standings.boards[i];
    return NULL;
}

/* A new result may change the order of the boards; the one on show stays on show. */
static void reload(struct boards *self)
{
    struct phrase shown =
        current(self) != NULL ? leaderboard_label(current(self)) : (struct phrase){""};
    struct error error;
    standings_free(&self->standings);
    if (!standings_load(&self->standings, self->source.file.text, &error))
        stack_notice(self->screen.stack, _("Left untouched: %s"), error.text);
    for (self->page = page_count(self) - 1; self->page > 0; self->page--)
        if (text_equal(leaderboard_label(current(self)).text, shown.text))
            break;
    self->page = max_int(self->page, 0);
}

static void on_wake(struct screen *screen, int64_t now_us, struct wakeup *wakeup)
{
    (void)now_us;
    struct boards *self = (struct boards *)screen;
    if (listener_take_news(&self->listener))
        reload(self);
    wake_on_fd(wakeup, self->listener.fd);
    self->list.count = current(self) != NULL ? current(self)->top_count : 0;
}

/* Left and right go through this game's boards, and on into the next game's. */
static void turn_page(struct boards *self, int step)
{
    self->page += step;
    if (self->page >= 0 && self->page < page_count(self))
        return;
    self->game = wrap_int(self->game + step, game_count());
    self->page = step > 0 ? 0 : max_int(page_count(self) - 1, 0);
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct boards *self = (struct boards *)screen;
    bool tab = input->target >= TARGET_TAB && input->target < TARGET_TAB + game_count();
    if (command_dx(input->command) != 0) {
        turn_page(self, command_dx(input->command));
    } else if (tab || input->command == CMD_NEXT_GAME) {
        self->game = tab ? input->target - TARGET_TAB : (self->game + 1) % game_count();
        self->page = 0;
    } else if (list_input(&self->list, input) == LIST_CHOSEN && current(self) != NULL) {
        self->source.replay(self->app, &current(self)->top[self->list.selected]);
    }
    return false;
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct boards *self = (const struct boards *)screen;
    const struct leaderboard *board = current(self);
    const char *game = game_title(games[self->game]);
    outline->title = phrase_of("%s", _(self->source.title));
    outline->takes = _("Type next or previous for another list, or a number for its replay.");
    outline_command(outline, CMD_RIGHT, N_("next"));
    outline_command(outline, CMD_LEFT, N_("previous"));
    outline_command(outline, CMD_NEXT_GAME, N_("next game"));
    if (board == NULL) {
        outline_fact(outline, phrase_of(_("%1$s: %2$s"), game, _("No result yet.")).text);
        return;
    }
    outline_fact(outline, phrase_of("%s · %s: %s", game, leaderboard_label(board).text,
                                    leaderboard_statistics(board).text)
                              .text);
    for (const struct score *score = board->top; score < board->top + board->top_count; score++) {
        struct phrase detail = phrase_of("%s", score->player);
        phrase_append(&detail, phrase_cut(phrase_date(score->ended_ms).text, DATE_LENGTH).text);
        outline_item(outline, score_label(score).text, detail.text)->id =
            phrase_of("%d %s/%s", board->daily, score->player, score->id);
    }
}

static void draw_tabs(const struct boards *self, struct canvas *canvas, struct rect area)
{
    int x = area.x + 1;
    for (int i = 0; games[i] != NULL; i++) {
        if (area.width < 40 && i != self->game)
            continue;
        int end = canvas_printf(canvas, x, area.y, i == self->game ? STYLE_SELECTED : STYLE_MUTED,
                                " %s ", game_title(games[i]));
        canvas_target(canvas, (struct rect){x, area.y, end - x, 1}, TARGET_TAB + i, 1, 1);
        if (i == self->game)
            canvas_focus_at(canvas, x + 1, area.y);
        x = end;
    }
}

static void draw_score(const struct score *score, int place, struct canvas *canvas, struct rect row,
                       struct style style)
{
    struct phrase detail = score->game->ranking == RANK_BY_TIME ? moves_label(score->moves)
                                                                : phrase_clock(score->time_ms);
    canvas_label(canvas, row, ALIGN_LEFT, style,
                 phrase_of("%2d.  %-9s %s", place, score_label(score).text, score->player).text);
    if (row.width >= 54)
        canvas_label(canvas, row, ALIGN_RIGHT, STYLE_MUTED,
                     phrase_of("%s   %.10s", detail.text, phrase_date(score->ended_ms).text).text);
    else if (score->player[0] == '\0')
        canvas_label(canvas, row, ALIGN_RIGHT, STYLE_MUTED,
                     phrase_of("%.10s", phrase_date(score->ended_ms).text).text);
}

/* What is left of the card under the tabs, the name and the statistics. */
static struct rect list_area(const struct leaderboard *board, const struct canvas *canvas)
{
    struct rect card = rect_centered(frame_body(canvas), PAGE_WIDTH, PAGE_HEIGHT);
    return rect_below(card, 4 + canvas_paragraph_rows(canvas, card.width - 4,
                                                      leaderboard_statistics(board).text));
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    struct boards *self = (struct boards *)screen;
    if (current(self) != NULL)
        list_scroll(&self->list, list_area(current(self), canvas).height);
}

static void draw_board(const struct boards *self, const struct leaderboard *board,
                       struct canvas *canvas, struct rect area)
{
    struct rect text = rect_inset(area, 2, 0);
    struct phrase pages = phrase_of(_("‹ %1$d of %2$d ›"), self->page + 1, page_count(self));
    int pages_width = canvas_text_width(canvas, pages.text);
    struct rect name = {text.x, text.y, text.width - pages_width - 1, 1};
    canvas_label(canvas, name, ALIGN_LEFT, STYLE_BOLD, leaderboard_label(board).text);
    canvas_label(canvas, text, ALIGN_RIGHT, STYLE_MUTED, pages.text);
    canvas_key_target(canvas, (struct rect){name.x + name.width, text.y, 3, 1}, K_LEFT);
    canvas_key_target(canvas, (struct rect){text.x + text.width - 2, text.y, 3, 1}, K_RIGHT);

    canvas_paragraph(canvas, rect_below(text, 1), STYLE_MUTED, leaderboard_statistics(board).text);
    area = list_area(board, canvas);
    list_draw(&self->list, canvas, area);
    for (int i = 0; i < board->top_count; i++)
        draw_score(&board->top[i], i + 1, canvas, list_row(&self->list, canvas, area, i),
                   list_style(&self->list, i));
    if (board->top_count == 0)
        canvas_paragraph(canvas, rect_inset(area, 2, 0), STYLE_MUTED,
                         _("No ranked result yet. Games with hints or undo are not ranked."));
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct boards *self = (const struct boards *)screen;
    struct rect area =
        frame_card(canvas, frame_begin(canvas, _(self->source.title)), PAGE_WIDTH, PAGE_HEIGHT);
    const struct leaderboard *board = current(self);
    draw_tabs(self, canvas, area);
    if (board != NULL)
        draw_board(self, board, canvas, rect_below(area, 2));
    else
        canvas_text(canvas, area.x + 2, area.y + 2, STYLE_MUTED, _("No result yet."));

    struct keybar bar = {.own = keys};
    keybar_add_text(&bar, "←→", _("page"));
    keybar_add(&bar, CMD_NEXT_GAME, NULL);
    if (self->list.count > 0)
        keybar_add(&bar, CMD_CHOOSE, _("replay"));
    keybar_add(&bar, CMD_BACK, _("back"));
    keybar_draw(&bar, canvas);
}

static void on_destroy(struct screen *screen)
{
    struct boards *self = (struct boards *)screen;
    standings_free(&self->standings);
    listener_close(&self->listener);
}

void leaderboard_screen_open(struct app *app, const struct score_source *source)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .outline = on_outline,
                                          .input = on_input,
                                          .wake = on_wake,
                                          .destroy = on_destroy};
    struct boards *self = screen_push(&app->stack, sizeof *self, &ops, keys);
    self->app = app;
    self->source = *source;
    listener_open(&self->listener, source->listeners.text, source->topic);
    reload(self);
    if (self->standings.count > 0)
        self->game = game_index(self->standings.boards[0].game);
}

static void replay_own(struct app *app, const struct score *score)
{
    replay_open(app, app_load(app, score->id, MATCH_READ));
}

void scores_screen_open(struct app *app)
{
    leaderboard_screen_open(app, &(struct score_source){.title = N_("Scores"),
                                                        .file = library_scores(&app->library),
                                                        .topic = "",
                                                        .replay = replay_own});
}
