/* One connection at a started table. table_session.c is its screen, and referee.c keeps order. */
#ifndef ARCADE_TABLE_SESSION_H
#define ARCADE_TABLE_SESSION_H

#include "arcade/screens.h"
#include "shell/play.h"

struct table_session {
    struct play_hooks hooks; /* first, so that the play screen's pointer is ours too */
    struct arcade *arcade;
    struct table *table;
    int seat;                   /* the one whose log is on the screen */
    table_opener *open_rematch; /* null for a watcher */
    bool watching;

    /* By seat. The log on the screen belongs to the driver; only a race has others. */
    struct match *matches[SEATS_MAX];
    void *racer_memory[SEATS_MAX];
    bool settled[SEATS_MAX];
    int64_t next_round_us;
};

/*
 * What any seated process does for the whole table, so that none has to be its host: notices who
 * has gone, forfeits them when their time is up, moves a computer racer, and records results.
 */
void referee_wake(struct play *play, int64_t now_us, struct wakeup *wakeup);
void referee_leave(struct play *play);

/* The seconds left for a seat that is away; -1 if it is not. */
int referee_seconds_left(const struct table_session *session, int seat);

#endif
