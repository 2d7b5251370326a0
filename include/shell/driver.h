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

#include "shell/thinker.h"
#include "store/listener.h"
#include "store/match.h"

enum { UNATTENDED_US = 30000000 }; /* the most that counts between the last key and a hang-up */

struct driver {
    struct match *match;
    int seat; /* as in struct viewer */
    struct path listeners;
    char topic[ID_MAX];
    struct listener listener;

    bool shown;
    bool driving;
    bool attended; /* the terminal is known to be there, so all the time on show counts */
    bool stepping; /* ticks come by command, and not by the clock */
    bool step_due;
    int64_t last_key_us;
    int64_t anchor_us;      /* when the clock read match->time_ms */
    int64_t table_start_us; /* at a table: when the game began, by a clock that cannot be set */
    int64_t tick_us;        /* when the next tick is due, or 0 */
    int64_t countdown_us;   /* when the game goes on after a pause, or 0 */

    struct thinker thinker;
    int no_move_at; /* the sequence number at which the computer last found no move */
};

/* Takes over the match. The topic is what its writers notify. */
void driver_open(struct driver *driver, struct match *match, int seat, const char *listeners,
                 const char *topic);
void driver_close(struct driver *driver);

void driver_show(struct driver *driver);
void driver_hide(struct driver *driver, bool unattended); /* the player may be long gone */

/* pacing.c */
void driver_wake(struct driver *driver, int64_t now_us, struct wakeup *wakeup);

/* Takes in what other connections have written. */
void driver_catch_up(struct driver *driver);

/* One attempt, which another connection may beat. The functions below try again. */
enum submission driver_submit(struct driver *driver, struct entry entry, int64_t now_us);

/* The player has pressed a key here. */
void driver_touch(struct driver *driver);

bool driver_move(struct driver *driver, const struct move *move);
bool driver_note(struct driver *driver, enum entry_kind kind, int moves);
void driver_undo(struct driver *driver, int times); /* with one rebuild of the state */
void driver_pause(struct driver *driver);
void driver_resume(struct driver *driver);

bool driver_at_table(const struct driver *driver);
bool driver_clock_runs(const struct driver *driver);
int64_t driver_time_ms(const struct driver *driver);
int64_t driver_table_time_ms(const struct driver *driver); /* it runs on when the match is over */

#endif
