#include "arcade/table_session.h"

#include <stdlib.h>

#include "arcade/seats.h"
#include "arcade/spoilers.h"
#include "ui/confirm.h"

enum { CMD_NEXT_RACER = -1 }; /* below the commands of any game */

static struct table_session *session_of(const struct play *play)
{
    return (struct table_session *)play->hooks;
}

static bool is_rival_log(const struct table_session *session, int seat)
{
    return table_is_race(session->table) && seat != session->seat && session->matches[seat] != NULL;
}

/* Empty for a draw. */
static struct phrase name_winner(const struct table_session *session, int winner)
{
    if (winner < 0)
        return (struct phrase){""};
    return winner == session->seat && !session->watching
               ? phrase_of(_("You win"))
               : phrase_of(_("%s wins"), table_name_at(session->table, winner));
}

static void on_wake(struct play *play, int64_t now_us, struct wakeup *wakeup)
{
    struct table_session *session = session_of(play);
    table_catch_up(session->table);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (is_rival_log(session, seat))
            match_catch_up(session->matches[seat]);
    if (!session->watching)
        referee_wake(play, now_us, wakeup);
    if (!table_is_race(session->table) && play->driver.match->status.over)
        session->hooks.verdict = name_winner(session, play->driver.match->status.winner);
}

static void ask_for_rematch(struct play *play)
{
    const struct table_session *session = session_of(play);
    struct table *table = session->table;
    struct new_game_spec spec = table_recipe(table);
    struct series *series = &session->arcade->series;
    *series = (struct series){table_make_id(table->game, table), .tally = play->tally};
    for (int seat = 0; seat < table->people; seat++)
        series->players[seat] = table->sitters[seat].player;
    if (!session->open_rematch(session->arcade, series->next_table.text, &spec, table_seats(table),
                               table->computers))
        return;
    table_tell(session->arcade, table, TABLE_REMATCH, &session->arcade->player);
    screen_close(&play->screen);
}

static void follow_next_racer(struct play *play)
{
    const struct table_session *session = session_of(play);
    struct error error;
    struct table *table = table_open(session->arcade, session->table->id, &error);
    if (table == NULL)
        return;
    table_session_open_to_watch(session->arcade, table, (session->seat + 1) % table_seats(table));
    screen_close(&play->screen);
}

static void forfeit_and_leave(struct screen *screen)
{
    play_give_up(screen);
    screen_close(screen);
}

static bool on_input(struct play *play, const struct input *input)
{
    const struct table_session *session = session_of(play);
    const struct match *match = play->driver.match;
    bool leaving = input->command == CMD_BACK || input->command == CMD_ESCAPE;
    if (session->watching && (input->key == K_TAB || input->command == CMD_NEXT_RACER) &&
        table_is_race(session->table))
        follow_next_racer(play);
    else if (!session->watching && match->status.over && input->command == CMD_CHOOSE)
        ask_for_rematch(play);
    else if (!session->watching && leaving && seat_is_in_play(session->table, session->seat, match))
        confirm_open(&play->screen, _("Leave the table?"), _("You forfeit the game."), _("leave"),
                     forfeit_and_leave);
    else
        return false;
    return true;
}

/* From 1, among those who have finished; 0 for a racer who has not. */
static int place_in_race(const struct table_session *session, int seat)
{
    const struct match *mine = session->matches[seat];
    int place = 1;
    for (int other = 0; other < table_seats(session->table); other++)
        place += match_outcome(session->matches[other], 0) == OUTCOME_WON &&
                 session->matches[other]->time_ms < mine->time_ms;
    return match_outcome(mine, 0) == OUTCOME_WON ? place : 0;
}

static struct phrase racer_state(const struct table_session *session, int seat)
{
    static const char *const places[] = {N_("out"), N_("1st"), N_("2nd"), N_("3rd"), N_("4th")};
    const struct status *status = &session->matches[seat]->status;
    return status->over ? phrase_of("%s", _(places[place_in_race(session, seat)]))
                        : phrase_of("%d%%", status->progress);
}

static bool offers_rematch(const struct table_session *session, int seat)
{
    return session->table->sitters[seat].wants_rematch && seat != session->seat &&
           !session->watching;
}

static void on_outline(const struct play *play, struct outline *outline)
{
    const struct table_session *session = session_of(play);
    const struct table *table = session->table;
    if (session->watching)
        outline_fact(outline,
                     table_is_race(table)
                         ? phrase_of(_("Watching %s"), table_name_at(table, session->seat)).text
                         : _("Watching"));
    for (int seat = 0; seat < table_seats(table); seat++) {
        const char *name = table_name_at(table, seat);
        if (table_is_race(table)) /* a finish is news, and progress is there for the asking */
            buffer_printf(session->matches[seat]->status.over ? &outline->facts : &outline->details,
                          _("%1$s: %2$s\n"), name, racer_state(session, seat).text);
        if (referee_seconds_left(session, seat) >= 0)
            outline_fact(outline, phrase_of(_("%s is away."), name).text);
        if (offers_rematch(session, seat))
            outline_fact(outline, phrase_of(_("%s wants a rematch"), name).text);
    }
    if (session->watching && table_is_race(table))
        outline_command(outline, CMD_NEXT_RACER, N_("next racer"));
    if (!session->watching && play->driver.match->status.over) {
        outline_command(outline, CMD_CHOOSE, N_("rematch"));
        outline->takes = _("Type rematch, replay or back.");
    }
}

static void draw_race(const struct table_session *session, struct panel *panel)
{
    panel_gap(panel);
    for (int seat = 0; seat < table_seats(session->table); seat++) {
        struct phrase state = racer_state(session, seat);
        panel_fact(panel, phrase_cut(table_name_at(session->table, seat), 11).text,
                   seat == session->seat ? STYLE_ACCENT : STYLE_BOLD, state.text);
    }
    panel_gap(panel);
}

static void on_draw(const struct play *play, struct match_frame *frame)
{
    const struct table_session *session = session_of(play);
    const struct table *table = session->table;
    struct panel *panel = &frame->panel;
    if (session->watching)
        panel_item(panel, STYLE(INK_ACCENT, 0), _("Watching"));
    if (table_is_race(table) && place_in_race(session, session->seat) == 1)
        panel_item(panel, STYLE_ACCENT, name_winner(session, session->seat).text);
    for (int seat = 0; seat < table->people; seat++) {
        const char *name = table_name_at(table, seat);
        int left = referee_seconds_left(session, seat);
        if (left >= 0) {
            panel_item(panel, STYLE(INK_YELLOW, ATTR_BOLD),
                       phrase_of(_("%1$s is away: %2$d s"), name, left).text);
            canvas_redraw_in(frame->canvas, 1000);
        }
        if (offers_rematch(session, seat))
            panel_item(panel, STYLE_BOLD, phrase_of(_("%s wants a rematch"), name).text);
    }
    if (table_is_race(table))
        draw_race(session, panel);
    if (session->watching && table_is_race(table))
        keybar_add_text(&frame->keybar, "Tab", _("next racer"));
    if (!session->watching && play->driver.match->status.over)
        keybar_add(&frame->keybar, CMD_CHOOSE, _("rematch"));
}

/* Frees all but the log on the screen. */
static void release(struct table_session *session)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (session->racer_memory[seat] != NULL)
            session->table->game->forget(session->racer_memory[seat]);
        if (is_rival_log(session, seat))
            match_close(session->matches[seat]);
    }
    table_close(session->table);
    free(session);
}

static void on_close(struct play *play)
{
    if (!session_of(play)->watching)
        referee_leave(play);
    release(session_of(play));
}

static bool open_logs(struct table_session *session, struct error *error)
{
    const struct table *table = session->table;
    for (int seat = 0; seat < table_seats(table); seat++) {
        session->matches[seat] =
            seat > 0 && !table_is_race(table)
                ? session->matches[0]
                : table_open_match(session->arcade, table, seat,
                                   session->watching ? MATCH_FOLLOW : MATCH_PLAY, error);
        if (session->matches[seat] == NULL)
            return false;
    }
    return !session->watching ||
           seat_may_see(session->arcade, session->matches[session->seat], error);
}

static struct tally tally_so_far(const struct series *series, const struct table *table)
{
    if (!text_equal(series->next_table.text, table->id) || table_is_race(table))
        return (struct tally){0};
    struct tally tally = series->tally;
    for (int before = 0; before < SEATS_MAX; before++) {
        int seat = table_seat_of(table, series->players[before].id);
        if (seat != SEAT_NONE)
            tally.wins[seat] = series->tally.wins[before];
    }
    return tally;
}

static void open_screen(struct arcade *arcade, struct table *table, int seat,
                        table_opener *open_rematch)
{
    bool watching = open_rematch == NULL;
    struct table_session *session = xcalloc(1, sizeof *session);
    *session = (struct table_session){
        .hooks = {.seat = watching ? SEAT_NONE : table_seat_in_match(table, seat),
                  .listeners = table_listeners(arcade),
                  .activity = watching ? "" : table->id,
                  .wake = on_wake,
                  .input = on_input,
                  .draw = on_draw,
                  .outline = on_outline,
                  .close = on_close},
        .arcade = arcade,
        .table = table,
        .seat = seat,
        .open_rematch = open_rematch,
        .watching = watching,
    };
    text_copy(session->hooks.topic, sizeof session->hooks.topic, table->id);
    struct error error;
    if (open_logs(session, &error)) {
        struct play *play = play_open_at(&arcade->app, session->matches[seat], &session->hooks);
        play->tally = tally_so_far(&arcade->series, table);
        return;
    }
    stack_notice(&arcade->app.stack, "%s", error.text);
    match_close(session->matches[seat]);
    release(session);
}

void table_session_open(struct arcade *arcade, struct table *table, table_opener *open_rematch)
{
    open_screen(arcade, table, table_seat_of(table, arcade->player.id), open_rematch);
}

void table_session_open_to_watch(struct arcade *arcade, struct table *table, int followed)
{
    open_screen(arcade, table, followed, NULL);
}
