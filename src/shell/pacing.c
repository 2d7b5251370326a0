/* What a driver does unasked: ticks, the computer's turns, and noting the time played. */
#include "shell/driver.h"

enum {
    ABSENT_US = 1000000, /* a tick this late means that the process was stopped */
    STAMP_EVERY_MS = 5000,
};

static enum submission submit_thought(struct driver *driver, int64_t now_us)
{
    return driver_submit(driver, (struct entry){.kind = ENTRY_MOVE, .move = driver->thinker.move},
                         now_us);
}

static void take_turns(struct driver *driver)
{
    const struct match *match = driver->match;
    struct thinker *thinker = &driver->thinker;
    for (;;) {
        if (thinker_is_done(thinker, JOB_MOVE)) {
            thinker_stop(thinker);
            if (!thinker->found_move || submit_thought(driver, clock_now_us()) == SUBMIT_ILLEGAL)
                driver->no_move_at = match->sequence;
        }
        if (!driver->driving || thinker->job != JOB_NONE || match->status.over ||
            !status_is_computer(&match->status, match->status.turn) ||
            driver->no_move_at == match->sequence)
            return;
        thinker_start_move(thinker, match->status.turn);
    }
}

/* The computer's seats steer, and then everything moves. Returns false if another was first. */
static bool tick(struct driver *driver, int64_t now_us)
{
    const struct match *match = driver->match;
    int ticks = match->ticks;
    for (int seat = 0; seat < match->status.seats; seat++)
        if (status_is_computer(&match->status, seat) &&
            thinker_move_now(&driver->thinker, seat, match->status.tick_ms * 1000 / SEATS_MAX))
            submit_thought(driver, now_us);

    const struct entry entry = {.kind = ENTRY_MOVE, .move = {.verb = MOVE_TICK}};
    while (driver->driving && match->ticks == ticks)
        if (driver_submit(driver, entry, now_us) != SUBMIT_BEATEN)
            return true;
    return false;
}

static void run_ticks(struct driver *driver, int64_t now_us, struct wakeup *wakeup)
{
    const struct match *match = driver->match;
    if (driver->countdown_us != 0 && now_us >= driver->countdown_us) {
        driver->countdown_us = 0;
        driver_note(driver, ENTRY_PLAY, 0);
    }
    if (driver->countdown_us != 0)
        wake_at(wakeup, driver->countdown_us);

    if (driver->tick_us != 0 && now_us > driver->tick_us + ABSENT_US)
        driver_pause(driver);
    if (driver->tick_us != 0 && now_us >= driver->tick_us && tick(driver, now_us)) {
        /* Counting from when it was due keeps ticks from drifting; but none are made up for. */
        driver->tick_us += match->status.tick_ms * 1000;
        if (driver->tick_us <= now_us)
            driver->tick_us = 0;
    }

    if (!driver->driving || match->paused || match->status.over || match->status.tick_ms == 0) {
        driver->tick_us = 0;
        return;
    }
    if (driver->tick_us == 0)
        driver->tick_us = now_us + match->status.tick_ms * 1000;
    wake_at(wakeup, driver->tick_us);
    wakeup->ticking = true;
}

/* One tick a wake-up, so that each can be told. An interlude runs through by itself. */
static void run_steps(struct driver *driver, int64_t now_us, struct wakeup *wakeup)
{
    const struct match *match = driver->match;
    driver->step_due &= driver->driving && match->status.tick_ms > 0 && !match->damaged;
    if (!driver->step_due &&
        !(driver->driving && match->status.interlude && !match->paused && !match->damaged))
        return;

    /* With all the time in the world for each step, a score cannot stand beside the others. */
    if (!match_is_assisted(match))
        driver_note(driver, ENTRY_HELP, 0);
    if (match->paused)
        driver_note(driver, ENTRY_PLAY, 0);
    int ticks = match->ticks;
    driver->step_due &= match->status.interlude;
    if (tick(driver, now_us) && match->ticks != ticks &&
        (driver->step_due || match->status.interlude)) {
        wake_at(wakeup, now_us);
        wakeup->busy = true;
    }
}

/* So that a kill, or another connection, finds the clock much as a hang-up would leave it. */
static void stamp_time(struct driver *driver, int64_t now_us, struct wakeup *wakeup)
{
    const struct match *match = driver->match;
    bool attended = driver->attended && driver->seat != SEAT_NONE && match->game->clock &&
                    !match->game->real_time;
    if (driver_at_table(driver) || driver->thinker.job != JOB_NONE ||
        !(attended || (driver->driving && now_us < driver->last_key_us + UNATTENDED_US)))
        return;
    if (driver_time_ms(driver) >= match->time_ms + STAMP_EVERY_MS)
        driver_submit(driver, (struct entry){.kind = ENTRY_TIME}, clock_now_us());
    if (attended && driver_clock_runs(driver)) /* even if the clock is hidden */
        wake_at(wakeup, now_us + STAMP_EVERY_MS * 1000);
}

/* Any seat may call time, so that none can put it off by going away. */
static void watch_move_clock(struct driver *driver, int64_t now_us, struct wakeup *wakeup)
{
    const struct match *match = driver->match;
    if (!match_clock_runs(match) || driver->seat == SEAT_NONE)
        return;
    int64_t left_ms = match_clock_left_ms(match, match->status.turn, driver_time_ms(driver));
    if (left_ms > 0)
        wake_at(wakeup, now_us + (left_ms + 1) * 1000);
    else
        driver_submit(driver,
                      (struct entry){.kind = ENTRY_TIMEOUT, .move.seat = match->status.turn},
                      clock_now_us());
}

void driver_wake(struct driver *driver, int64_t now_us, struct wakeup *wakeup)
{
    driver_catch_up(driver);
    if (driver->stepping)
        run_steps(driver, now_us, wakeup);
    else if (driver->match->game->real_time)
        run_ticks(driver, now_us, wakeup);
    else
        take_turns(driver);
    watch_move_clock(driver, now_us, wakeup);
    stamp_time(driver, now_us, wakeup);
    wake_on_fd(wakeup, driver->listener.fd);
}
