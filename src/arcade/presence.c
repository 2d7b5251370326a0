#include "arcade/presence.h"

#include <stdlib.h>
#include <strings.h>

#include "base/clock.h"

enum { PULSE_MISSED_MS = 4000 };

static struct path folder(const struct arcade *arcade)
{
    return arcade_path(arcade, "here");
}

void presence_announce(struct arcade *arcade, const char *activity)
{
    struct phrase topic = phrase_of("%s~%s~%s", arcade->player.id, activity, arcade->player.name);
    if (text_equal(topic.text, arcade->presence_topic.text))
        return;
    struct listener before = arcade->presence;
    listener_open(&arcade->presence, folder(arcade).text, topic.text);
    listener_close(&before);
    arcade->presence_topic = topic;
    arcade_notify_lobby(arcade);
}

int presence_count(const struct arcade *arcade, const char *player_id)
{
    return listeners_count(folder(arcade).text, player_id != NULL ? player_id : "", NULL, NULL);
}

static void add_visitor(void *context, const char *topic)
{
    struct visitors *visitors = context;
    struct phrase copy = phrase_of("%s", topic);
    char *rest = copy.text;
    const char *id = text_split(&rest, '~');
    const char *activity = text_split(&rest, '~');
    if (rest == NULL)
        return;
    visitors->all = array_reserve(visitors->all, &visitors->capacity, (size_t)visitors->count + 1,
                                  sizeof *visitors->all);
    struct visitor *visitor = &visitors->all[visitors->count++];
    text_copy(visitor->id, sizeof visitor->id, id);
    text_copy(visitor->activity, sizeof visitor->activity, activity);
    text_copy(visitor->name, sizeof visitor->name, rest);
}

static int by_name(const void *left, const void *right)
{
    const struct visitor *a = left, *b = right;
    int order = strcasecmp(a->name, b->name);
    return order != 0 ? order : strcasecmp(a->activity, b->activity);
}

struct visitors presence_list(const struct arcade *arcade)
{
    struct visitors visitors = {0};
    listeners_count(folder(arcade).text, "", add_visitor, &visitors);
    if (visitors.count > 1)
        qsort(visitors.all, (size_t)visitors.count, sizeof *visitors.all, by_name);
    return visitors;
}

void presence_pulse(const struct arcade *arcade)
{
    listener_touch(&arcade->presence);
}

bool presence_at_table(const struct arcade *arcade, const char *player_id, const char *table_id)
{
    struct phrase prefix = phrase_of("%s~%s~", player_id, table_id);
    return clock_wall_ms() - listeners_last_touch(folder(arcade).text, prefix.text) <
           PULSE_MISSED_MS;
}
