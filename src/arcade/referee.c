#include "arcade/presence.h"
#include "arcade/seats.h"
#include "arcade/sitting.h"

enum { ROUND_US = 1000000, RACER_BUDGET_US = 20000 };

static struct sitting *sitting_of(const struct play *play)
{
    return (struct sitting *)play->venue;
}

static bool is_in_play(const struct sitting *sitting, int seat)
{
    return seat_is_in_play(sitting->table, seat, sitting->matches[seat]);
}

int referee_seconds_left(const struct sitting *sitting, int seat)
{
    int64_t away_ms = sitting->table->sitters[seat].away_ms;
    if (away_ms == 0 || !is_in_play(sitting, seat))
        return -1;
    int64_t left_ms =
        away_ms + (int64_t)sitting->arcade->limits.grace_seconds * 1000 - clock_wall_ms();
    return left_ms > 0 ? (int)((left_ms + 999) / 1000) : 0;
}

/* A move in another racer's log. */
static bool move_for_racer(const struct sitting *sitting, int seat, const struct move *move,
                           int64_t time_ms)
{
    const struct entry entry = {.time_ms = time_ms, .kind = ENTRY_MOVE, .move = *move};
    if (match_submit(sitting->matches[seat], entry) != SUBMIT_DONE)
        return false;
    doorbell_ring(sitting->venue.bells.text, sitting->venue.topic);
    return true;
}

static void forfeit(struct play *play, int seat)
{
    const struct sitting *sitting = sitting_of(play);
    const struct move resign = {.seat = table_seat_in_match(sitting->table, seat),
                                .verb = MOVE_RESIGN};
    if (sitting->matches[seat] == play->driver.match)
        driver_move(&play->driver, &resign);
    else
        move_for_racer(sitting, seat, &resign, clock_wall_ms() - sitting->table->started_ms);
}

/* If all were cut off, the one who went first loses. */
static int longest_overdue(const struct sitting *sitting)
{
    const struct sitter *sitters = sitting->table->sitters;
    int found = SEAT_NONE;
    for (int seat = 0; seat < sitting->table->people; seat++)
        if (referee_seconds_left(sitting, seat) == 0 &&
            (found == SEAT_NONE || sitters[seat].away_ms < sitters[found].away_ms))
            found = seat;
    return found;
}

static void call_the_roll(struct play *play)
{
    const struct sitting *sitting = sitting_of(play);
    struct table *table = sitting->table;
    presence_pulse(sitting->arcade);
    for (int tries = 0, seat; tries < SEATS_MAX && (seat = longest_overdue(sitting)) != SEAT_NONE;
         tries++)
        forfeit(play, seat);
    for (int seat = 0; seat < table->people; seat++) {
        const struct sitter sitter = table->sitters[seat];
        if (seat == sitting->seat && sitter.away_ms != 0)
            table_tell(sitting->arcade, table, TABLE_BACK, &sitter.player);
        if (seat != sitting->seat && sitter.away_ms == 0 && is_in_play(sitting, seat) &&
            !presence_at_table(sitting->arcade, sitter.player.id, table->id))
            table_tell(sitting->arcade, table, TABLE_AWAY, &sitter.player);
    }
}

/* The computer keeps a steady pace, a little slower in each seat, whoever makes its moves. */
static void move_racer(struct sitting *sitting, int seat, struct wait *wait)
{
    const struct match *match = sitting->matches[seat];
    const struct game *game = match->game;
    int64_t pace_ms = game->racer_ms + game->racer_ms * (seat - sitting->table->people) / 5;
    while (!match->status.over && game->think != NULL) {
        int64_t due_ms = (match->standing + 1) * pace_ms;
        int64_t early_ms = sitting->table->started_ms + due_ms - clock_wall_ms();
        if (early_ms > 0) {
            wait_until(wait, clock_now_us() + early_ms * 1000);
            return;
        }
        struct move move = {0};
        const struct time_span span = {clock_now_us(), RACER_BUDGET_US};
        if (!game->think(match->state, 0, &sitting->racer_memory[seat],
                         &(struct budget){time_span_used, &span}, &move) ||
            !move_for_racer(sitting, seat, &move, due_ms))
            return;
    }
}

/* Each records their own result, and that of anyone who is not here to do it. */
static void record_results(struct play *play)
{
    struct sitting *sitting = sitting_of(play);
    for (int seat = 0; seat < sitting->table->people; seat++) {
        bool mine = seat == sitting->seat;
        if (sitting->settled[seat] || !sitting->matches[seat]->status.over ||
            (!mine && sitting->table->sitters[seat].away_ms == 0))
            continue;
        sitting->settled[seat] = true;
        struct placing placing =
            seat_settle(sitting->arcade, sitting->table, seat, sitting->matches[seat]);
        if (mine)
            play->placing = placing;
    }
}

void referee_wake(struct play *play, int64_t now_us, struct wait *wait)
{
    struct sitting *sitting = sitting_of(play);
    bool anyone_playing = false;
    for (int seat = 0; seat < table_seats(sitting->table); seat++) {
        if (seat >= sitting->table->people && table_is_race(sitting->table))
            move_racer(sitting, seat, wait);
        anyone_playing |= seat < sitting->table->people && !sitting->matches[seat]->status.over;
    }
    if (anyone_playing && now_us >= sitting->next_round_us) {
        sitting->next_round_us = now_us + ROUND_US;
        call_the_roll(play);
    }
    if (anyone_playing)
        wait_until(wait, sitting->next_round_us);
    record_results(play);
}

void referee_leave(struct play *play)
{
    const struct sitting *sitting = sitting_of(play);
    record_results(play);
    if (!play->driver.match->status.over)
        table_tell(sitting->arcade, sitting->table, TABLE_AWAY, &sitting->arcade->player);
}
