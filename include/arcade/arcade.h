/*
 * The arcade: many players' processes that meet in one folder, with no daemon and no lock.
 * termgames-formats(5) describes what is in the folder.
 */
#ifndef ARCADE_ARCADE_H
#define ARCADE_ARCADE_H

#include "shell/app.h"
#include "store/listener.h"

enum { PLAYER_ID_MAX = 17 };

enum chat_mode { CHAT_PHRASES, CHAT_TEXT, CHAT_OFF };

struct limits {
    int connections, player_connections;
    int tables, player_tables;
    int64_t bytes, player_bytes;
    int idle_seconds;
    int grace_seconds; /* to come back to a seat */
};

struct player {
    char id[PLAYER_ID_MAX];
    char name[PLAYER_NAME_MAX + 1];
    bool asked; /* has chosen a name, or chosen to go without */
};

/* The tally that goes on to a rematch, where the seats may be taken in another order. */
struct series {
    struct phrase last_table, next_table;
    struct player players[SEATS_MAX]; /* a computer has no id */
    struct tally tally;
};

struct arcade {
    struct app app; /* first, so that the shell's pointer is ours too */
    struct path root;
    struct limits limits;
    enum chat_mode chat_mode;
    struct player player;
    struct series series;

    /* presence.h */
    struct listener presence, seat;
    struct phrase presence_topic, activity, seat_table;

    /* connections.h */
    struct listener connection;
    struct phrase dismissal; /* why this connection was ended, or "" */
    int news_count;          /* how often it has been told of news */
    int64_t news_told_ms;    /* the date of the latest challenge or move that it has announced */
    bool in_lobby;
};

/* Checks the folder's version, and sets the folder up if it is new or brings it up to date. */
bool arcade_open(struct arcade *arcade, const char *folder, struct error *error);

struct path arcade_path(const struct arcade *arcade, const char *format, ...) PRINTF_LIKE(2, 3);
struct library arcade_library(const struct arcade *arcade, const char *player_id);

/* What the lobby and the leaderboards listen for. */
#define LOBBY_LISTENERS "lobby"
#define LOBBY_TOPIC "lobby"
#define SCORES_TOPIC "scores"

void arcade_notify_lobby(const struct arcade *arcade);
void arcade_notify_scores(const struct arcade *arcade);

/* Puts a result on the leaderboards, unless it was assisted. */
void arcade_post_score(const struct arcade *arcade, const struct score *score, const char *name);

#endif
