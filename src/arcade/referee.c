#include "arcade/presence.h"
#include "arcade/results.h"
#include "arcade/seats.h"
#include "arcade/table_session.h"

enum { ROUND_US = 1000000, RACER_BUDGET_US = 20000 };

static struct table_session *session_of(const struct play *play)
{
    return (struct table_session *)play->hooks;
}

static bool is_in_play(const struct table_session *session, int seat)
{
    return seat_is_in_play(session->table, seat, session->matches[seat]);
}

int referee_seconds_left(const struct table_session *session, int seat)
{
    int64_t away_ms = session->table->sitters[seat].away_ms;
    if (away_ms == 0 || !is_in_play(session, seat))
        return -1;
    int64_t left_ms =
        away_ms + (int64_t)session->arcade->limits.grace_seconds * 1000 - clock_wall_ms();
    return left_ms > 0 ? (int)((left_ms + 999) / 1000) : 0;
}

/* A move in another racer's log. */
static bool move_for_racer(const struct table_session *session, int seat, const struct move *move,
                           int64_t time_ms)
{
    const struct entry entry = {.time_ms = time_ms, .kind = ENTRY_MOVE, .move = *move};
    if (match_submit(session->matches[seat], entry) != SUBMIT_DONE)
        return false;
    listeners_notify(session->hooks.listeners.text, session->hooks.topic);
    return true;
}

static void forfeit(struct play *play, int seat)
{
    const struct table_session *session = session_of(play);
    const struct move resign = {.seat = table_seat_in_match(session->table, seat),
                                .verb = MOVE_RESIGN};
    if (session->matches[seat] == play->driver.match)
        driver_move(&play->driver, &resign);
    else
        move_for_racer(session, seat, &resign, clock_wall_ms() - session->table->started_ms);
}

/* If all were cut off, the one who went first loses. */
static int longest_overdue(const struct table_session *session)
{
    const struct sitter *sitters = session->table->sitters;
    int found = SEAT_NONE;
    for (int seat = 0; seat < session->table->people; seat++)
        if (referee_seconds_left(session, seat) == 0 &&
            (found == SEAT_NONE || sitters[seat].away_ms < sitters[found].away_ms))
            found = seat;
    return found;
}

static void check_presence(struct play *play)
{
    const struct table_session *session = session_of(play);
    struct table *table = session->table;
    presence_pulse(session->arcade);
    for (int tries = 0, seat; tries < SEATS_MAX && (seat = longest_overdue(session)) != SEAT_NONE;
         tries++)
        forfeit(play, seat);
    for (int seat = 0; seat < table->people; seat++) {
        const struct sitter sitter = table->sitters[seat];
        if (seat == session->seat && sitter.away_ms != 0)
            table_tell(session->arcade, table, TABLE_BACK, &sitter.player);
        if (seat != session->seat && sitter.away_ms == 0 && is_in_play(session, seat) &&
            !presence_at_table(session->arcade, sitter.player.id, table->id))
            table_tell(session->arcade, table, TABLE_AWAY, &sitter.player);
    }
}

/* The computer keeps a steady pace, a little slower in each seat, whoever makes its moves. */
static void move_racer(struct table_session *session, int seat, struct wakeup *wakeup)
{
    const struct match *match = session->matches[seat];
    const struct game_rules *game = match->game;
    int64_t pace_ms = game->racer_ms + game->racer_ms * (seat - session->table->people) / 5;
    while (!match->status.over && game->think != NULL) {
        int64_t due_ms = (match->move_count + 1) * pace_ms;
        int64_t early_ms = session->table->started_ms + due_ms - clock_wall_ms();
        if (early_ms > 0) {
            wake_at(wakeup, clock_now_us() + early_ms * 1000);
            return;
        }
        struct move move = {0};
        const struct time_span span = {clock_now_us(), RACER_BUDGET_US};
        if (!game->think(match->state, 0, &session->racer_memory[seat],
                         &(struct budget){time_span_used, &span}, &move) ||
            !move_for_racer(session, seat, &move, due_ms))
            return;
    }
}

/* Each records their own result, and that of anyone who is not here to do it. */
static void record_results(struct play *play)
{
    struct table_session *session = session_of(play);
    for (int seat = 0; seat < session->table->people; seat++) {
        bool mine = seat == session->seat;
        if (session->settled[seat] || !session->matches[seat]->status.over ||
            (!mine && session->table->sitters[seat].away_ms == 0))
            continue;
        session->settled[seat] = true;
        struct placing placing =
            seat_record_result(session->arcade, session->table, seat, session->matches[seat]);
        if (mine)
            play->placing = placing;
    }
}

void referee_wake(struct play *play, int64_t now_us, struct wakeup *wakeup)
{
    struct table_session *session = session_of(play);
    bool anyone_playing = false;
    for (int seat = 0; seat < table_seats(session->table); seat++) {
        if (seat >= session->table->people && table_is_race(session->table))
            move_racer(session, seat, wakeup);
        anyone_playing |= seat < session->table->people && !session->matches[seat]->status.over;
    }
    if (anyone_playing && now_us >= session->next_round_us) {
        session->next_round_us = now_us + ROUND_US;
        check_presence(play);
    }
    if (anyone_playing)
        wake_at(wakeup, session->next_round_us);
    record_results(play);
}

void referee_leave(struct play *play)
{
    const struct table_session *session = session_of(play);
    record_results(play);
    if (!play->driver.match->status.over)
        table_tell(session->arcade, session->table, TABLE_AWAY, &session->arcade->player);
}
