#include "shell/play.h"

#include <stdlib.h>

#include "shell/screens.h"

void play_perform(struct play *play, const struct action *action)
{
    struct driver *driver = &play->driver;
    if (action->helped)
        driver_note(driver, ENTRY_HELP, 0);
    if (action->take_back > 0 && play->hooks == NULL)
        driver_note(driver, ENTRY_UNDO, action->take_back);
    /* At a table, whatever a game makes of a key, it is never a move for another seat. */
    if (action->move.verb != '\0' &&
        (play->hooks == NULL || action->move.seat == play->hooks->seat))
        driver_move(driver, &action->move);
    if (action->question != 0)
        driver_ask(driver, action->question);
}

static void apply_answers(struct play *play)
{
    const struct match *match = play->driver.match;
    int question;
    for (void *answer; driver_take_answer(&play->driver, &question, &answer);) {
        struct action action = {0};
        view_of(match->game)->apply_analysis(match->state, play->view, question, answer, &action);
        free(answer);
        play_perform(play, &action);
    }
}

/* A finished game is nothing to watch. */
static void announce(const struct play *play, bool playing)
{
    const struct match *match = play->driver.match;
    const char *activity = play->hooks != NULL ? play->hooks->activity : match->id;
    if (play->app->arcade_hooks != NULL)
        play->app->arcade_hooks->now_playing(play->app,
                                             playing && !match->status.over ? activity : "");
}

static void settle(struct play *play)
{
    struct match *match = play->driver.match;
    if (match->status.over && !play->scored && !match->unsaved && play->hooks == NULL) {
        play->scored = true;
        play->placing = app_record_result(play->app, match);
    }
    if (!match->status.over || play->tallied)
        return;
    play->tallied = true;
    if (match->status.winner >= 0)
        play->viewer.tally.wins[match->status.winner]++;
    play->viewer.tally.draws += match->status.winner == SEAT_ALL;
    announce(play, false);
}

static void check_storage(struct play *play)
{
    const struct match *match = play->driver.match;
    const struct arcade_hooks *arcade_hooks = play->app->arcade_hooks;
    struct error error;
    if (match->unsaved && play->viewer.seat != SEAT_NONE)
        app_cannot_save(play->app, &match->fault);
    if (match->damaged) {
        stack_notice(play->screen.stack, _("Left untouched: %1$s: %2$s"), match->id,
                     match->fault.text);
        screen_close(&play->screen);
    }
    if (arcade_hooks != NULL && play->viewer.seat != SEAT_NONE &&
        !arcade_hooks->may_grow(play->app, play->log_bytes, match->journal.offset, &error)) {
        stack_notice(play->screen.stack, "%s", error.text);
        screen_close(&play->screen);
    }
    play->log_bytes = match->journal.offset;
}

static void on_wake(struct screen *screen, int64_t now_us, struct wakeup *wakeup)
{
    struct play *play = (struct play *)screen;
    const struct match *match = play->driver.match;
    driver_wake(&play->driver, now_us, wakeup);
    apply_answers(play);
    if (play->hooks != NULL && play->hooks->wake != NULL)
        play->hooks->wake(play, now_us, wakeup);
    wake_on_fd(wakeup, worker_fd(&play->driver.worker));
    settle(play);
    check_storage(play);

    screen->stack->bell |=
        match->status.sounds > play->sounds && choice_flag(&play->app->settings.general, "bell");
    play->sounds = match->status.sounds;
}

static void on_show(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    driver_show(&play->driver);
    announce(play, true);
}

static void on_hide(struct screen *screen)
{
    driver_hide(&((struct play *)screen)->driver, screen->stack->unattended);
}

static void on_destroy(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    settle(play);
    if (play->screen.stack->top == play->screen.below) /* no other game has taken its place */
        announce(play, false);
    if (play->hooks != NULL)
        play->hooks->close(play);
    driver_close(&play->driver);
    free(play->view);
}

struct play *play_open_at(struct app *app, struct match *match, struct play_hooks *hooks)
{
    static const struct screen_ops ops = {play_render, play_input, on_wake,
                                          on_show,     on_hide,    on_destroy};
    const struct game_rules *game = match->game;
    struct play *play = screen_push(&app->stack, sizeof *play, &ops, view_of(game)->keys);
    play->screen.runs_hidden = hooks != NULL;
    play->app = app;
    play->hooks = hooks;
    play->view = xcalloc(1, view_of(game)->view_size);
    play->viewer = match_viewer(match, &app->settings, hooks != NULL ? hooks->seat : SEAT_ALL);
    play->sounds = match->status.sounds;
    play->log_bytes = match->sequence > 0 ? match->journal.offset : 0;
    driver_open(&play->driver, match, play->viewer.seat,
                hooks != NULL ? hooks->listeners.text : library_listeners(&app->library).text,
                hooks != NULL ? hooks->topic : match->id);
    return play;
}

struct play *play_open(struct app *app, struct match *match)
{
    struct error error;
    if (match == NULL)
        return NULL;
    bool is_new = match->path.text[0] == '\0';
    if (is_new && app->arcade_hooks != NULL && !app->arcade_hooks->may_start(app, &error)) {
        stack_notice(&app->stack, "%s", error.text);
        match_close(match);
        return NULL;
    }
    if (is_new && !library_add(&app->library, match, &error))
        app_cannot_save(app, &error);
    return play_open_at(app, match, NULL);
}

void game_open(struct app *app, const struct game_rules *game)
{
    struct new_game_spec spec = spec_default(game);
    if (play_open(app, app_load_latest(app, game)) == NULL)
        new_game_open(app, &spec, NULL);
}
