#include "arcade/sitting.h"

#include <stdlib.h>

#include "arcade/screens.h"
#include "arcade/seats.h"
#include "ui/confirm.h"

static struct sitting *sitting_of(const struct play *play)
{
    return (struct sitting *)play->venue;
}

static bool is_rival_log(const struct sitting *sitting, int seat)
{
    return table_is_race(sitting->table) && seat != sitting->seat && sitting->matches[seat] != NULL;
}

/* Empty for a draw. */
static struct phrase name_winner(const struct sitting *sitting, int winner)
{
    if (winner < 0)
        return (struct phrase){""};
    return winner == sitting->seat && !sitting->watching
               ? phrase_of("You win")
               : phrase_of("%s wins", table_name_at(sitting->table, winner));
}

static void on_wake(struct play *play, int64_t now_us, struct wait *wait)
{
    struct sitting *sitting = sitting_of(play);
    table_catch_up(sitting->table);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (is_rival_log(sitting, seat))
            match_catch_up(sitting->matches[seat]);
    if (!sitting->watching)
        referee_wake(play, now_us, wait);
    if (!table_is_race(sitting->table) && play->driver.match->status.over)
        sitting->venue.verdict = name_winner(sitting, play->driver.match->status.winner);
}

static void ask_for_rematch(struct play *play)
{
    const struct sitting *sitting = sitting_of(play);
    struct table *table = sitting->table;
    struct recipe recipe = table_recipe(table);
    struct series *series = &sitting->arcade->series;
    *series = (struct series){table_make_id(table->game, table), .tally = play->viewer.tally};
    for (int seat = 0; seat < table->people; seat++)
        series->players[seat] = table->sitters[seat].player;
    if (!waiting_room_open_new(sitting->arcade, series->next_table.text, &recipe,
                               table_seats(table), table->computers))
        return;
    table_tell(sitting->arcade, table, TABLE_REMATCH, &sitting->arcade->player);
    screen_close(&play->screen);
}

static void follow_next_racer(struct play *play)
{
    const struct sitting *sitting = sitting_of(play);
    struct error error;
    struct table *table = table_open(sitting->arcade, sitting->table->id, &error);
    if (table == NULL)
        return;
    sitting_open_to_watch(sitting->arcade, table, (sitting->seat + 1) % table_seats(table));
    screen_close(&play->screen);
}

static void walk_out(struct screen *screen)
{
    play_give_up(screen);
    screen_close(screen);
}

static bool on_input(struct play *play, const struct input *input)
{
    const struct sitting *sitting = sitting_of(play);
    const struct match *match = play->driver.match;
    bool leaving = input->command == CMD_BACK || input->command == CMD_ESCAPE;
    if (sitting->watching && input->key == K_TAB && table_is_race(sitting->table))
        follow_next_racer(play);
    else if (!sitting->watching && match->status.over && input->command == CMD_CHOOSE)
        ask_for_rematch(play);
    else if (!sitting->watching && leaving && seat_is_in_play(sitting->table, sitting->seat, match))
        confirm_open(&play->screen, "Leave the table?", "You forfeit the game.", "leave", walk_out);
    else
        return false;
    return true;
}

/* From 1, among those who have finished; 0 for a racer who has not. */
static int place_in_race(const struct sitting *sitting, int seat)
{
    const struct match *mine = sitting->matches[seat];
    int place = 1;
    for (int other = 0; other < table_seats(sitting->table); other++)
        place += match_outcome(sitting->matches[other], 0) == OUTCOME_WON &&
                 sitting->matches[other]->time_ms < mine->time_ms;
    return match_outcome(mine, 0) == OUTCOME_WON ? place : 0;
}

static void draw_race(const struct sitting *sitting, struct panel *panel)
{
    static const char *const places[] = {"out", "1st", "2nd", "3rd", "4th"};
    panel_gap(panel);
    for (int seat = 0; seat < table_seats(sitting->table); seat++) {
        const struct match *match = sitting->matches[seat];
        struct phrase state = match->status.over
                                  ? phrase_of("%s", places[place_in_race(sitting, seat)])
                                  : phrase_of("%d%%", match->status.progress);
        panel_fact(panel, phrase_of("%.11s", table_name_at(sitting->table, seat)).text,
                   seat == sitting->seat ? STYLE_ACCENT : STYLE_BOLD, state.text);
    }
    panel_gap(panel);
}

static void on_draw(struct play *play, struct stage *stage)
{
    const struct sitting *sitting = sitting_of(play);
    const struct table *table = sitting->table;
    struct panel *panel = &stage->panel;
    if (sitting->watching)
        panel_item(panel, STYLE(INK_ACCENT, 0), "Watching");
    if (table_is_race(table) && place_in_race(sitting, sitting->seat) == 1)
        panel_item(panel, STYLE_ACCENT, name_winner(sitting, sitting->seat).text);
    for (int seat = 0; seat < table->people; seat++) {
        const char *name = table_name_at(table, seat);
        int left = referee_seconds_left(sitting, seat);
        if (left >= 0) {
            panel_item(panel, STYLE(INK_YELLOW, ATTR_BOLD),
                       phrase_of("%s is away: %d s", name, left).text);
            canvas_redraw_in(stage->canvas, 1000);
        }
        if (table->sitters[seat].wants_rematch && seat != sitting->seat && !sitting->watching)
            panel_item(panel, STYLE_BOLD, phrase_of("%s wants a rematch", name).text);
    }
    if (table_is_race(table))
        draw_race(sitting, panel);
    if (sitting->watching && table_is_race(table))
        keybar_add_text(&stage->keybar, "Tab", "next racer");
    if (!sitting->watching && play->driver.match->status.over)
        keybar_add(&stage->keybar, CMD_CHOOSE, "rematch");
}

/* Frees all but the log on the screen. */
static void release(struct sitting *sitting)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (sitting->racer_memory[seat] != NULL)
            sitting->table->game->forget(sitting->racer_memory[seat]);
        if (is_rival_log(sitting, seat))
            match_close(sitting->matches[seat]);
    }
    table_close(sitting->table);
    free(sitting);
}

static void on_close(struct play *play)
{
    if (!sitting_of(play)->watching)
        referee_leave(play);
    release(sitting_of(play));
}

static bool open_logs(struct sitting *sitting, struct error *error)
{
    const struct table *table = sitting->table;
    for (int seat = 0; seat < table_seats(table); seat++) {
        sitting->matches[seat] =
            seat > 0 && !table_is_race(table)
                ? sitting->matches[0]
                : table_open_match(sitting->arcade, table, seat,
                                   sitting->watching ? MATCH_FOLLOW : MATCH_PLAY, error);
        if (sitting->matches[seat] == NULL)
            return false;
    }
    return !sitting->watching ||
           seat_may_see(sitting->arcade, sitting->matches[sitting->seat], error);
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

static void open_screen(struct arcade *arcade, struct table *table, int seat, bool watching)
{
    struct sitting *sitting = xcalloc(1, sizeof *sitting);
    *sitting = (struct sitting){
        .venue = {.seat = watching ? SEAT_NONE : table_seat_in_match(table, seat),
                  .bells = table_bells(arcade),
                  .activity = watching ? "" : table->id,
                  .wake = on_wake,
                  .input = on_input,
                  .draw = on_draw,
                  .close = on_close},
        .arcade = arcade,
        .table = table,
        .seat = seat,
        .watching = watching,
    };
    text_copy(sitting->venue.topic, sizeof sitting->venue.topic, table->id);
    struct error error;
    if (open_logs(sitting, &error)) {
        struct play *play = play_open_at(&arcade->app, sitting->matches[seat], &sitting->venue);
        play->viewer.tally = tally_so_far(&arcade->series, table);
        return;
    }
    stack_notice(&arcade->app.stack, "%s", error.text);
    match_close(sitting->matches[seat]);
    release(sitting);
}

void sitting_open(struct arcade *arcade, struct table *table)
{
    open_screen(arcade, table, table_seat_of(table, arcade->player.id), false);
}

void sitting_open_to_watch(struct arcade *arcade, struct table *table, int followed)
{
    open_screen(arcade, table, followed, true);
}
