/* Today's deals, which are the same for everyone. */
#include "base/clock.h"
#include "shell/screens.h"
#include "ui/frame.h"
#include "ui/list.h"

struct daily {
    struct screen screen;
    struct app *app;
    struct list list;
    int today, streak;
    struct phrase states[GAMES_MAX];
    bool done[GAMES_MAX];
};

void game_open_daily(struct app *app, const struct game_rules *game)
{
    int today = clock_day(clock_wall_ms());
    struct phrase id = library_daily_id(game, today);
    struct new_game_spec spec = spec_daily(game, today);
    struct path path;
    struct error error;
    bool started = library_find(&app->library, id.text, &path);
    struct match *match =
        started ? app_load(app, id.text, MATCH_PLAY) : deal_new(app, &spec, &error);
    if (match == NULL && !started)
        stack_notice(&app->stack, "%s", error.text);
    if (match != NULL && match->status.over)
        stack_notice(&app->stack, _("You have played today's deal. The next comes at 00:00 UTC."));
    play_open(app, match);
}

static struct phrase describe(const struct daily *daily, const struct game_rules *game,
                              const struct leaderboard *board)
{
    struct phrase id = library_daily_id(game, daily->today);
    if (board != NULL && board->top_count > 0)
        return score_label(&board->top[0]);
    if (board != NULL)
        return phrase_of(_("played"));
    bool started = file_exists(library_log(&daily->app->library, SHELF_PLAYING, id.text).text);
    return phrase_of("%s", started ? _("Continue") : _("To play"));
}

static void on_show(struct screen *screen)
{
    struct daily *daily = (struct daily *)screen;
    struct standings standings = app_standings(daily->app);
    daily->today = clock_day(clock_wall_ms());
    daily->streak = standings_streak(&standings, daily->today);
    for (int i = 0; games[i] != NULL; i++) {
        const struct leaderboard *board = standings_find(&standings, games[i], daily->today);
        daily->states[i] = describe(daily, games[i], board);
        daily->done[i] = board != NULL;
    }
    standings_free(&standings);
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct daily *daily = (struct daily *)screen;
    if (list_input(&daily->list, input) == LIST_CHOSEN)
        game_open_daily(daily->app, games[daily->list.selected]);
    return false;
}

static const char explanation[] =
    N_("Everyone gets the same deals today. Finish one to keep your streak.");

static struct phrase streak_label(const struct daily *daily)
{
    return phrase_of(plural("Streak: %d day", "Streak: %d days", daily->streak), daily->streak);
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct daily *daily = (const struct daily *)screen;
    outline->title = phrase_of(_("Daily %s"), phrase_day(daily->today).text);
    buffer_say(&outline->details, "%s", _(explanation));
    outline_fact(outline, streak_label(daily).text);
    for (int i = 0; games[i] != NULL; i++)
        outline_item(outline, game_title(games[i]), daily->states[i].text);
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    list_scroll(&((struct daily *)screen)->list, frame_body(canvas).height - 2);
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct daily *daily = (const struct daily *)screen;
    struct rect area = frame_card(canvas, frame_begin(canvas, _("Daily")), 40, game_count() + 5);
    struct rect text = rect_inset(area, 2, 0);
    canvas_label(canvas, text, ALIGN_LEFT, STYLE_BOLD, phrase_day(daily->today).text);
    canvas_label(canvas, text, ALIGN_RIGHT, STYLE_ACCENT, streak_label(daily).text);
    list_draw(&daily->list, canvas, rect_below(area, 2));
    for (int i = 0; games[i] != NULL; i++) {
        struct rect row = list_row(&daily->list, canvas, rect_below(area, 2), i);
        canvas_label(canvas, row, ALIGN_LEFT, list_style(&daily->list, i), game_title(games[i]));
        canvas_label(canvas, row, ALIGN_RIGHT, STYLE_MUTED,
                     phrase_of(daily->done[i] ? "✓ %s" : "%s", daily->states[i].text).text);
    }
    canvas_paragraph(canvas, rect_below(text, game_count() + 3), STYLE_MUTED, _(explanation));

    struct keybar bar = {0};
    keybar_add(&bar, CMD_CHOOSE, _("play"));
    keybar_add(&bar, CMD_BACK, _("back"));
    keybar_draw(&bar, canvas);
}

void daily_open(struct app *app)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .outline = on_outline,
                                          .input = on_input,
                                          .show = on_show};
    struct daily *daily = screen_push(&app->stack, sizeof *daily, &ops, NULL);
    daily->app = app;
    daily->list.count = game_count();
}
