#include "arcade/joining.h"

#include <stdlib.h>

#include "arcade/admission.h"
#include "arcade/presence.h"
#include "arcade/quota.h"
#include "arcade/results.h"
#include "arcade/seats.h"

enum { TABLE_BYTES = 4096 };

static bool may_sit(const struct arcade *arcade, struct error *error)
{
    if (seat_review(arcade).held >= arcade->limits.player_tables)
        return error_set(error,
                         plural("You already sit at %d table, which is the limit.",
                                "You already sit at %d tables, which is the limit.",
                                arcade->limits.player_tables),
                         arcade->limits.player_tables);
    return arcade_may_start(arcade, error);
}

bool seat_may_open_table(const struct arcade *arcade, struct error *error)
{
    struct visitors visitors = presence_list(arcade);
    int tables = 0;
    for (int i = 0; i < visitors.count; i++) {
        int first = 0;
        while (!text_equal(visitors.all[first].activity, visitors.all[i].activity))
            first++;
        tables += first == i && table_is_id(visitors.all[i].activity);
    }
    free(visitors.all);
    if (tables >= arcade->limits.tables)
        return error_set(error,
                         plural("The arcade has its limit of %d table in use. Try again later.",
                                "The arcade has its limit of %d tables in use. Try again later.",
                                arcade->limits.tables),
                         arcade->limits.tables);
    if (!may_sit(arcade, error))
        return false;
    quota_charge(arcade, TABLE_BYTES);
    return true;
}

static bool sit(struct arcade *arcade, struct table *table, struct error *error)
{
    const struct player *me = &arcade->player;
    if (!may_sit(arcade, error))
        return false;
    presence_announce(arcade, table->id);
    if (!seat_mark(arcade, table->id, error))
        return false;
    /* Someone who was killed while waiting would otherwise start the game as a ghost. */
    for (int seat = table->people - 1; seat >= 0 && table->started_ms == 0; seat--) {
        const struct player other = table->sitters[seat].player;
        if (seat < table->people && !presence_at_table(arcade, other.id, table->id))
            table_tell(arcade, table, TABLE_STAND, &other);
    }
    table_tell(arcade, table, TABLE_SIT, me);
    if (table_seat_of(table, me->id) != SEAT_NONE)
        return true;
    seat_release(arcade, me->id, table->id);
    return error_set(error, _("That table has just filled up."));
}

struct table *seat_take(struct arcade *arcade, const char *table_id, struct error *error)
{
    struct table *table = table_open(arcade, table_id, error);
    if (table == NULL || table_seat_of(table, arcade->player.id) != SEAT_NONE ||
        sit(arcade, table, error))
        return table;
    presence_announce(arcade, "");
    table_close(table);
    return NULL;
}
