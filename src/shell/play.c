#include "shell/play.h"

#include <stdlib.h>

#include "shell/screens.h"
#include "ui/confirm.h"
#include "ui/help.h"

enum { KEY_REPEAT_US = 550000 }; /* a held key repeats within this */

static bool is_racing(const struct play *play)
{
    return play->driver.match->game->real_time && driver_clock_runs(&play->driver);
}

bool play_allows(const struct play *play, int command)
{
    const struct match *match = play->driver.match;
    bool live = !match->status.over && !match->paused;
    switch (command) {
    case CMD_CHOOSE:
        return match->status.over;
    case CMD_PAUSE:
        return match->game->clock && (match->paused || driver_clock_runs(&play->driver));
    case CMD_UNDO:
        return live && match_undo_length(match) > 0;
    case CMD_REDO:
        return live && match_redo_length(match) > 0;
    case CMD_GIVE_UP:
        return !match->status.over && !is_racing(play);
    case CMD_RESTART:
        return match->history.count > 0;
    case CMD_NEW:
        return !is_racing(play);
    default:
        return false;
    }
}

static void perform(struct play *play, const struct action *action)
{
    struct driver *driver = &play->driver;
    if (action->helped)
        driver_note(driver, ENTRY_HELP, 0);
    if (action->take_back > 0)
        driver_note(driver, ENTRY_UNDO, action->take_back);
    if (action->move.verb != '\0')
        driver_move(driver, &action->move);
    if (action->question != 0)
        driver_ask(driver, action->question);
}

static bool offer_to_game(struct play *play, const struct input *input)
{
    const struct match *match = play->driver.match;
    struct action action = {0};
    if (!match->game->input(match->state, play->view, &play->viewer, input, &action))
        return false;
    perform(play, &action);
    return true;
}

/* Puts another match in this screen's place. */
static struct play *go_on_with(struct play *play, struct match *match, const struct error *error)
{
    if (match == NULL) {
        struct recipe recipe = recipe_default(play->driver.match->game);
        stack_notice(play->screen.stack, "%s", error->text);
        new_game_open(play->app, &recipe, &play->screen);
        return NULL;
    }
    struct play *next = (struct play *)play_open(play->app, match);
    next->viewer.tally = play->viewer.tally;
    screen_close(&play->screen);
    return next;
}

static void play_again(struct play *play, const struct input *input)
{
    struct error error;
    struct recipe recipe = recipe_like(play->driver.match);
    struct play *next = go_on_with(play, app_deal(play->app, &recipe, &error), &error);
    /* A game in real time waits for Enter, and the player has just pressed it. */
    if (next != NULL && recipe.game->real_time)
        offer_to_game(next, input);
}

static void give_up(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    const struct status *status = &play->driver.match->status;
    bool taking_turns = status->computers == 0 && status->turn >= 0;
    int seat = play->viewer.seat >= 0 ? play->viewer.seat : taking_turns ? status->turn : 0;
    driver_move(&play->driver, &(struct move){.seat = seat, .verb = MOVE_RESIGN});
}

static void open_help(struct play *play)
{
    static const int in_turns[] = {CMD_UP,      CMD_UNDO,   CMD_REDO, CMD_GIVE_UP, CMD_NEW,
                                   CMD_RESTART, CMD_REPLAY, CMD_BACK, CMD_NONE};
    static const int timed[] = {CMD_UP,  CMD_PAUSE,   CMD_UNDO,   CMD_REDO, CMD_GIVE_UP,
                                CMD_NEW, CMD_RESTART, CMD_REPLAY, CMD_BACK, CMD_NONE};
    static const int in_real_time[] = {CMD_UP,      CMD_PAUSE,  CMD_GIVE_UP, CMD_NEW,
                                       CMD_RESTART, CMD_REPLAY, CMD_BACK,    CMD_NONE};
    const struct match *match = play->driver.match;
    const struct game *game = match->game;
    help_open(&play->screen, match->status.rules != NULL ? match->status.rules : game->rules,
              game->real_time ? in_real_time
              : game->clock   ? timed
                              : in_turns);
}

static void run_command(struct play *play, const struct input *input)
{
    struct driver *driver = &play->driver;
    const struct match *match = driver->match;
    struct error error;
    struct recipe recipe;
    switch (input->command) {
    case CMD_CHOOSE:
        play_again(play, input);
        break;
    case CMD_PAUSE:
        if (play->viewer.paused)
            driver_resume(driver);
        else
            driver_pause(driver);
        break;
    case CMD_UNDO:
        driver_note(driver, ENTRY_UNDO, match_undo_length(match));
        break;
    case CMD_REDO:
        driver_note(driver, ENTRY_REDO, match_redo_length(match));
        break;
    case CMD_GIVE_UP:
        confirm_open(&play->screen, "Give up?",
                     match->game->table_seats == 1 ? "This ends the game and shows the solution."
                                                   : "This ends the game.",
                     "give up", give_up);
        break;
    case CMD_RESTART:
        go_on_with(play, app_deal_again(match, &error), &error);
        break;
    case CMD_NEW:
        recipe = recipe_like(match);
        recipe.file = NULL;
        new_game_open(play->app, &recipe, &play->screen);
        break;
    default:
        break;
    }
}

/* Whether this is the key that ended the game, still held down. */
static bool is_held_over(struct play *play, const struct input *input)
{
    int64_t now_us = clock_now_us();
    bool held = input->key == play->last_key && now_us - play->last_key_us < KEY_REPEAT_US;
    play->last_key = held || !play->driver.match->status.over ? input->key : 0;
    play->last_key_us = now_us;
    return held && input->key != 0 && play->driver.match->status.over;
}

static bool on_input(struct screen *screen, const struct input *event)
{
    struct play *play = (struct play *)screen;
    struct driver *driver = &play->driver;
    struct input input = *event;
    if (input.kind == INPUT_AWAY && driver->driving && driver->match->game->real_time)
        driver_pause(driver);
    if (input.kind == INPUT_AWAY || input.kind == INPUT_PASTE || is_held_over(play, &input))
        return true;
    driver_touch(driver);

    bool leaving = input.command == CMD_BACK || input.command == CMD_ESCAPE;
    if (play->viewer.paused ? input.command == CMD_CHOOSE : leaving && is_racing(play))
        input.command = CMD_PAUSE; /* q is too near the steering keys to end a game */
    else if (!play->viewer.paused && offer_to_game(play, &input))
        return true;

    if (input.command == CMD_HELP)
        open_help(play);
    else if (play_allows(play, input.command))
        run_command(play, &input);
    else
        return false;
    return true;
}

static void learn_answers(struct play *play)
{
    const struct match *match = play->driver.match;
    int question;
    for (void *answer; driver_take_answer(&play->driver, &question, &answer);) {
        struct action action = {0};
        match->game->learn(match->state, play->view, question, answer, &action);
        free(answer);
        perform(play, &action);
    }
}

static void settle(struct play *play)
{
    struct match *match = play->driver.match;
    if (!match->status.over || play->settled)
        return;
    play->settled = true;
    if (match->status.winner >= 0)
        play->viewer.tally.wins[match->status.winner]++;
    play->viewer.tally.draws += match->status.winner == SEAT_ALL;
    app_settle(play->app, match);
}

static void on_wake(struct screen *screen, int64_t now_us, struct wait *wait)
{
    struct play *play = (struct play *)screen;
    const struct match *match = play->driver.match;
    driver_wake(&play->driver, now_us, wait);
    learn_answers(play);
    wait_for_fd(wait, worker_fd(&play->driver.worker));
    settle(play);

    screen->stack->bell |= match->status.chimes > play->chimes;
    play->chimes = match->status.chimes;
    if (match->unsaved)
        app_cannot_save(play->app, &match->fault);
    if (match->damaged) {
        stack_notice(screen->stack, "Left untouched: %s: %s", match->id, match->fault.text);
        screen_close(screen);
    }
}

static void on_show(struct screen *screen)
{
    driver_show(&((struct play *)screen)->driver);
}

static void on_hide(struct screen *screen)
{
    driver_hide(&((struct play *)screen)->driver);
}

static void on_destroy(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    settle(play);
    driver_close(&play->driver);
    free(play->view);
}

struct screen *play_open(struct app *app, struct match *match)
{
    static const struct screen_ops ops = {play_render, on_input, on_wake,
                                          on_show,     on_hide,  on_destroy};
    if (match->path.text[0] == '\0')
        app_save(app, match);
    const struct game *game = match->game;
    struct play *play = screen_push(&app->stack, sizeof *play, &ops, game->keys);
    play->app = app;
    play->view = xcalloc(1, game->view_size);
    play->viewer = (struct viewer){
        .seat = SEAT_ALL, .helps = true, .preferences = &app->preferences[game_index(game)]};
    play->chimes = match->status.chimes;
    driver_open(&play->driver, match, SEAT_ALL, library_path(&app->library, "bells").text,
                match->id);
    return &play->screen;
}

void game_open(struct app *app, const struct game *game)
{
    struct match *match = app_load_latest(app, game);
    struct recipe recipe = recipe_default(game);
    if (match != NULL)
        play_open(app, match);
    else
        new_game_open(app, &recipe, NULL);
}
