/*
 * One connection's part in a match: the clock, ticks, pauses and the computer's moves.
 *
 * In a solo game only the connection that last pressed a key does these things, so a dead one that
 * lingers does no harm. At a table everyone may: whoever ticked last goes on, and the others step
 * in when a tick is late.
 */
#ifndef SHELL_DRIVER_H
#define SHELL_DRIVER_H

#include <stdbool.h>
#include <stdint.h>

#include "games/view/game_view.h"
#include "shell/worker.h"
#include "store/listener.h"
#include "store/match.h"

struct driver {
    struct match *match;
    int seat; /* as in struct viewer */
    struct path listeners;
    char topic[ID_MAX];
    struct listener listener;

    bool shown;
    bool driving;
    int64_t last_key_us;
    int64_t anchor_us;    /* when the clock read match->time_ms */
    int64_t tick_us;      /* when the next tick is due, or 0 */
    int64_t countdown_us; /* when the game goes on after a pause, or 0 */

    struct worker worker;
    void *memory[SEATS_MAX];
    struct move thought;
    bool has_thought;
    int thought_at; /* the sequence number at which the computer last found no move */
    int question;   /* what the worker is analysing, or 0 */
    void *answer;
    bool answered;
};

/* Takes over the match. The topic is what its writers notify. */
void driver_open(struct driver *driver, struct match *match, int seat, const char *listeners,
                 const char *topic);
void driver_close(struct driver *driver);

void driver_show(struct driver *driver);
void driver_hide(struct driver *driver, bool unattended); /* the player may be long gone */
void driver_wake(struct driver *driver, int64_t now_us, struct wakeup *wakeup);

/* The player has pressed a key here. */
void driver_touch(struct driver *driver);

bool driver_move(struct driver *driver, const struct move *move);
bool driver_note(struct driver *driver, enum entry_kind kind, int moves);
void driver_pause(struct driver *driver);
void driver_resume(struct driver *driver);

/* Has the game analyse a question. Once it has, driver_take_answer gives the answer, to be freed.
 */
void driver_ask(struct driver *driver, int question);
bool driver_take_answer(struct driver *driver, int *question, void **answer);

bool driver_at_table(const struct driver *driver);
bool driver_clock_runs(const struct driver *driver);
int64_t driver_time_ms(const struct driver *driver);

#endif
