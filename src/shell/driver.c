#include "shell/driver.h"

#include <stdlib.h>

enum {
    COUNTDOWN_US = 1200000,
    STEP_IN_US = 30000,       /* how late a tick may be before another seat makes it */
    ABSENT_US = 1000000,      /* a tick this late means that the process was stopped */
    UNATTENDED_US = 30000000, /* the most that counts between the last key and a hang-up */
    STAMP_EVERY_MS = 5000,
    ATTEMPTS = 8,
};

void driver_open(struct driver *driver, struct match *match, int seat, const char *listeners,
                 const char *topic)
{
    *driver = (struct driver){.match = match, .seat = seat, .thought_at = -1};
    driver->listeners = path_of("%s", listeners);
    text_copy(driver->topic, sizeof driver->topic, topic);
    listener_open(&driver->listener, listeners, topic);
}

/* The worker reads the state, so this comes before anything that may change it. */
static void stop_worker(struct driver *driver)
{
    worker_cancel(&driver->worker);
    free(driver->answer);
    driver->answer = NULL;
    driver->answered = false;
    driver->question = 0;
}

void driver_close(struct driver *driver)
{
    stop_worker(driver);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (driver->memory[seat] != NULL)
            driver->match->game->forget(driver->memory[seat]);
    listener_close(&driver->listener);
    match_close(driver->match);
}

bool driver_at_table(const struct driver *driver)
{
    return driver->match->header.table[0] != '\0';
}

bool driver_clock_runs(const struct driver *driver)
{
    const struct match *match = driver->match;
    if (match->status.over)
        return false;
    return driver_at_table(driver) || (driver->shown && !match->paused &&
                                       (!match->game->real_time || match->status.tick_ms > 0));
}

static int64_t time_at(const struct driver *driver, int64_t now_us)
{
    const struct match *match = driver->match;
    if (!driver_clock_runs(driver))
        return match->time_ms;
    int64_t since = (now_us - driver->anchor_us) / 1000;
    if (driver_at_table(driver))
        since = clock_wall_ms() - match->header.created_ms - match->time_ms;
    else if (match->game->real_time)
        since = clock_earlier(since, 2 * match->status.tick_ms);
    return match->time_ms + (since > 0 ? since : 0);
}

int64_t driver_time_ms(const struct driver *driver)
{
    return time_at(driver, clock_now_us());
}

/* Another connection has written. */
static void resync(struct driver *driver, int ticks_before)
{
    driver->anchor_us = clock_now_us();
    if (!driver_at_table(driver)) {
        driver->driving = false;
        driver->tick_us = driver->countdown_us = 0;
    } else if (driver->match->ticks != ticks_before) {
        driver->tick_us = driver->anchor_us + driver->match->status.tick_ms * 1000 + STEP_IN_US +
                          max_int(driver->seat, 0) * STEP_IN_US / 4;
    }
}

static void catch_up(struct driver *driver)
{
    listener_take_news(&driver->listener);
    match_flush(driver->match);
    if (!match_has_news(driver->match))
        return;
    stop_worker(driver);
    int ticks = driver->match->ticks;
    if (match_catch_up(driver->match))
        resync(driver, ticks);
}

static enum submission submit_at(struct driver *driver, struct entry entry, int64_t now_us)
{
    struct match *match = driver->match;
    if (driver->seat == SEAT_NONE)
        return SUBMIT_ILLEGAL;
    stop_worker(driver);
    int ticks = match->ticks;
    entry.time_ms = time_at(driver, now_us);
    /* Carry the part of a millisecond over, or a long game's clock would run slow. */
    int64_t carry_us = driver_clock_runs(driver) ? (now_us - driver->anchor_us) % 1000 : 0;
    enum submission result = match_submit(match, entry);
    if (result == SUBMIT_BEATEN)
        resync(driver, ticks);
    if (result == SUBMIT_DONE) {
        driver->anchor_us = now_us - carry_us;
        listeners_notify(driver->listeners.text, driver->topic);
    }
    return result;
}

/* What the player does is tried again if another connection gets in first. */
static bool submit_with_retry(struct driver *driver, struct entry entry)
{
    enum submission result = SUBMIT_BEATEN;
    for (int i = 0; i < ATTEMPTS && result == SUBMIT_BEATEN; i++)
        result = submit_at(driver, entry, clock_now_us());
    driver->driving = driver->seat != SEAT_NONE;
    return result == SUBMIT_DONE;
}

bool driver_move(struct driver *driver, const struct move *move)
{
    return submit_with_retry(driver, (struct entry){.kind = ENTRY_MOVE, .move = *move});
}

bool driver_note(struct driver *driver, enum entry_kind kind, int moves)
{
    struct move move = {.count = moves > 0 ? 1 : 0, .args = {moves}};
    return submit_with_retry(driver, (struct entry){.kind = kind, .move = move});
}

void driver_touch(struct driver *driver)
{
    catch_up(driver);
    driver->driving = driver->seat != SEAT_NONE;
    driver->last_key_us = clock_now_us();
}

void driver_pause(struct driver *driver)
{
    if (driver_at_table(driver))
        return;
    if (driver_clock_runs(driver))
        driver_note(driver, ENTRY_PAUSE, 0);
    driver->tick_us = driver->countdown_us = 0;
}

void driver_resume(struct driver *driver)
{
    if (driver->match->game->real_time)
        driver->countdown_us = clock_now_us() + COUNTDOWN_US;
    else
        driver_note(driver, ENTRY_PLAY, 0);
}

void driver_show(struct driver *driver)
{
    struct match *match = driver->match;
    bool just_started = driver->driving && driver->last_key_us == 0;
    driver_touch(driver);
    /* Writing tells any other connection that this one has taken over. */
    if (!driver_at_table(driver) && match->sequence > 0 && !just_started) {
        if (!match->game->real_time)
            driver_note(driver, ENTRY_PLAY, 0);
        else if (match->status.tick_ms > 0 && !match->paused)
            driver_note(driver, ENTRY_PAUSE, 0);
    }
    driver->shown = true;
    driver->anchor_us = clock_now_us();
}

void driver_hide(struct driver *driver, bool unattended)
{
    catch_up(driver);
    stop_worker(driver);
    if (driver->driving && driver->match->game->real_time)
        driver_pause(driver);
    else if (driver->driving && driver_clock_runs(driver) && !driver_at_table(driver))
        submit_at(driver, (struct entry){.kind = ENTRY_TIME},
                  clock_earlier(clock_now_us(),
                                unattended ? driver->last_key_us + UNATTENDED_US : CLOCK_NEVER));
    driver->shown = false;
    driver->tick_us = driver->countdown_us = 0;
}

static void think_job(void *context, const struct budget *budget)
{
    struct driver *driver = context;
    const struct match *match = driver->match;
    int seat = driver->thought.seat;
    driver->has_thought =
        match->game->think(match->state, seat, &driver->memory[seat], budget, &driver->thought);
    driver->thought.seat = seat;
}

static void analysis_job(void *context, const struct budget *budget)
{
    struct driver *driver = context;
    driver->answer =
        view_of(driver->match->game)->analyse(driver->match->state, driver->question, budget);
}

static void finish_job(struct driver *driver)
{
    if (driver->question != 0) {
        driver->answered = true;
        return;
    }
    const struct entry entry = {.kind = ENTRY_MOVE, .move = driver->thought};
    if (!driver->has_thought || submit_at(driver, entry, clock_now_us()) == SUBMIT_ILLEGAL)
        driver->thought_at = driver->match->sequence;
}

void driver_ask(struct driver *driver, int question)
{
    if (driver->worker.busy && (driver->question == 0 || driver->question == question))
        return;
    stop_worker(driver);
    driver->question = question;
    if (worker_start(&driver->worker, ANALYSIS_MS, analysis_job, driver))
        finish_job(driver);
}

bool driver_take_answer(struct driver *driver, int *question, void **answer)
{
    if (!driver->answered)
        return false;
    *question = driver->question;
    *answer = driver->answer;
    driver->answer = NULL;
    stop_worker(driver);
    return true;
}

static void take_turns(struct driver *driver)
{
    const struct match *match = driver->match;
    while (driver->driving && !driver->worker.busy && !driver->answered && !match->status.over &&
           status_is_computer(&match->status, match->status.turn) &&
           driver->thought_at != match->sequence) {
        driver->thought = (struct move){.seat = match->status.turn};
        if (worker_start(&driver->worker, THINK_MS, think_job, driver))
            finish_job(driver);
    }
}

/* The computer's seats steer, and then everything moves. Returns false if another was first. */
static bool tick(struct driver *driver, int64_t now_us)
{
    const struct match *match = driver->match;
    int ticks = match->ticks;
    for (int seat = 0; seat < match->status.seats; seat++) {
        if (!status_is_computer(&match->status, seat))
            continue;
        const struct time_span span = {clock_now_us(), match->status.tick_ms * 1000 / SEATS_MAX};
        driver->thought = (struct move){.seat = seat};
        think_job(driver, &(struct budget){time_span_used, &span});
        if (driver->has_thought)
            submit_at(driver, (struct entry){.kind = ENTRY_MOVE, .move = driver->thought}, now_us);
    }
    const struct entry entry = {.kind = ENTRY_MOVE, .move = {.verb = MOVE_TICK}};
    while (driver->driving && match->ticks == ticks)
        if (submit_at(driver, entry, now_us) != SUBMIT_BEATEN)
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

/* So that a kill, or another connection, finds the clock much as a hang-up would leave it. */
static void stamp_time(struct driver *driver, int64_t now_us)
{
    if (driver->driving && !driver_at_table(driver) && !driver->worker.busy && !driver->answered &&
        now_us < driver->last_key_us + UNATTENDED_US &&
        time_at(driver, now_us) >= driver->match->time_ms + STAMP_EVERY_MS)
        submit_at(driver, (struct entry){.kind = ENTRY_TIME}, now_us);
}

void driver_wake(struct driver *driver, int64_t now_us, struct wakeup *wakeup)
{
    catch_up(driver);
    if (worker_collect(&driver->worker))
        finish_job(driver);
    if (driver->match->game->real_time)
        run_ticks(driver, now_us, wakeup);
    else
        take_turns(driver);
    stamp_time(driver, now_us);
    wake_on_fd(wakeup, driver->listener.fd);
}
