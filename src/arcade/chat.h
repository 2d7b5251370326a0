/*
 * Chat. A table's remarks are events in its journal, and the lobby has a journal for each day. A
 * set phrase is stored as its key, so that each reader gets it in their own language.
 */
#ifndef ARCADE_CHAT_H
#define ARCADE_CHAT_H

#include "arcade/arcade.h"

enum { CHAT_KEPT = 8, CHAT_LENGTH_MAX = 120, CHAT_RATE_COUNT = 5, CHAT_RATE_SECONDS = 30 };

extern const struct option_value chat_phrases[];

struct remark {
    struct player speaker;
    char line[PLAYER_NAME_MAX + CHAT_LENGTH_MAX * UTF8_MAX + 16]; /* "ann: Good game." */
};

struct chat {
    const struct arcade *arcade;
    char table_id[ID_MAX]; /* empty for the lobby */
    struct path path;
    struct journal journal;
    struct listener listener;
    struct remark remarks[CHAT_KEPT]; /* the latest last, but none that the player has muted */
    int count;
};

void chat_open(struct chat *chat, const struct arcade *arcade, const char *table_id);
void chat_close(struct chat *chat);

/* Reads what is new, and returns whether there was anything. */
bool chat_wake(struct chat *chat, struct wakeup *wakeup);

/* Reads all of it again, as after a change in who is muted. */
void chat_reload(struct chat *chat);

/* Says the phrase with this key, or a typed text. */
bool chat_say(const struct chat *chat, const char *text, bool typed, struct error *error);

/* Adds the latest remarks as facts. */
void chat_outline(const struct chat *chat, struct outline *outline);

/* chat_page.c */
void chat_page_open(struct arcade *arcade, const char *table_id);

#endif
