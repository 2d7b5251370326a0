#include "shell/play.h"
#include "shell/screens.h"
#include "ui/confirm.h"
#include "ui/help.h"

enum { KEY_REPEAT_US = 550000 }; /* a held key repeats within this */

static bool is_ticking(const struct play *play)
{
    return play->driver.match->game->real_time && driver_clock_runs(&play->driver);
}

/* Whether the command belongs to this kind of game at all. */
static bool has_command(const struct play *play, int command)
{
    const struct game_rules *game = play->driver.match->game;
    bool own = play->hooks == NULL;
    switch (command) {
    case CMD_PAUSE:
        return own && game->clock;
    case CMD_UNDO:
    case CMD_REDO:
        return own && !game->real_time;
    case CMD_CHOOSE:
    case CMD_NEW:
    case CMD_RESTART:
        return own;
    case CMD_UP:
    case CMD_GIVE_UP:
        return play->viewer.seat != SEAT_NONE;
    default:
        return command == CMD_REPLAY || command == CMD_BACK;
    }
}

bool play_allows(const struct play *play, int command)
{
    const struct match *match = play->driver.match;
    bool live = !match->status.over && !match->paused;
    switch (has_command(play, command) ? command : CMD_NONE) {
    case CMD_CHOOSE:
    case CMD_REPLAY:
        return match->status.over;
    case CMD_PAUSE:
        return !match->status.over && (match->paused || driver_clock_runs(&play->driver));
    case CMD_UNDO:
        return live && match_undo_length(match) > 0;
    case CMD_REDO:
        return live && match_redo_length(match) > 0;
    case CMD_GIVE_UP:
        return !match->status.over && !is_ticking(play);
    case CMD_RESTART:
        return match->history.count > 0;
    case CMD_NEW:
        return true;
    default:
        return false;
    }
}

static bool offer_to_game(struct play *play, const struct input *input)
{
    const struct match *match = play->driver.match;
    struct action action = {0};
    if (!view_of(match->game)->input(match->state, play->view, &play->viewer, input, &action))
        return false;
    play_perform(play, &action);
    return true;
}

/* Puts another match in this screen's place. */
static struct play *go_on_with(struct play *play, struct match *match, const struct error *error)
{
    if (match == NULL)
        stack_notice(play->screen.stack, "%s", error->text);
    struct play *next = play_open(play->app, match);
    if (next != NULL) {
        next->from_extra = play->from_extra;
        next->viewer.tally = play->viewer.tally;
        screen_close(&play->screen);
    }
    return next;
}

static void play_again(struct play *play, const struct input *input)
{
    struct error error;
    struct new_game_spec spec = spec_like(play->driver.match);
    spec.file_index += play->refused++; /* one bad record does not hide those after it */
    struct play *next = go_on_with(play, deal_new(play->app, &spec, &error), &error);
    /* A game in real time waits for Enter, and the player has just pressed it. */
    if (next != NULL && spec.game->real_time)
        offer_to_game(next, input);
}

static void restart(struct play *play)
{
    struct error error;
    /* The copy could be given up to see the solution, which must not reach a leaderboard. */
    if (play->app->arcade_hooks != NULL)
        driver_note(&play->driver, ENTRY_HELP, 0);
    go_on_with(play, deal_again(play->driver.match, &error), &error);
}

void play_give_up(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    const struct status *status = &play->driver.match->status;
    bool taking_turns = status->computers == 0 && status->turn >= 0;
    int seat = play->viewer.seat >= 0 ? play->viewer.seat : taking_turns ? status->turn : 0;
    driver_move(&play->driver, &(struct move){.seat = seat, .verb = MOVE_RESIGN});
}

static void open_help(struct play *play)
{
    static const int all[] = {CMD_UP,  CMD_PAUSE,   CMD_UNDO,   CMD_REDO, CMD_GIVE_UP,
                              CMD_NEW, CMD_RESTART, CMD_REPLAY, CMD_BACK};
    int commands[COUNT_OF(all) + 1] = {CMD_NONE};
    for (int i = 0, count = 0; i < COUNT_OF(all); i++)
        if (has_command(play, all[i]))
            commands[count++] = all[i];
    const struct match *match = play->driver.match;
    const struct game_view *view = view_of(match->game);
    help_open(&play->screen,
              _(view->rules_for != NULL ? view->rules_for(match->state) : view->rules), commands);
}

static void run_command(struct play *play, const struct input *input)
{
    struct driver *driver = &play->driver;
    const struct match *match = driver->match;
    struct new_game_spec spec;
    switch (input->command) {
    case CMD_CHOOSE:
        if (play->from_extra)
            screen_close(&play->screen);
        else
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
        confirm_open(&play->screen, _("Give up?"),
                     match->game->table_seats == 1 ? _("This ends the game and shows the solution.")
                                                   : _("This ends the game."),
                     _("give up"), play_give_up);
        break;
    case CMD_RESTART:
        restart(play);
        break;
    case CMD_NEW:
        spec = spec_like(match);
        spec.file = NULL;
        new_game_open(play->app, &spec, &play->screen);
        break;
    case CMD_REPLAY:
        replay_open(play->app, match_copy(match));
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

bool play_input(struct screen *screen, const struct input *input)
{
    struct play *play = (struct play *)screen;
    struct driver *driver = &play->driver;
    if (input->kind == INPUT_AWAY && driver->driving && driver->match->game->real_time)
        driver_pause(driver);
    if (input->kind == INPUT_AWAY || input->kind == INPUT_PASTE || is_held_over(play, input))
        return true;
    driver_touch(driver);
    if (play->hooks != NULL && play->hooks->input != NULL && play->hooks->input(play, input))
        return true;

    struct input meant = *input;
    bool leaving = input->command == CMD_BACK || input->command == CMD_ESCAPE;
    if (play_allows(play, CMD_PAUSE) &&
        (play->viewer.paused ? input->command == CMD_CHOOSE : leaving && is_ticking(play)))
        meant.command = CMD_PAUSE; /* q is too near the steering keys to end a game */
    else if (!play->viewer.paused && offer_to_game(play, input))
        return true;

    if (meant.command == CMD_HELP)
        open_help(play);
    else if (play_allows(play, meant.command))
        run_command(play, &meant);
    else
        return false;
    return true;
}
