#include "arcade/spoilers.h"

#include "arcade/table.h"
#include "base/clock.h"

static bool has_race_to_finish(const struct arcade *arcade, const char *table_id)
{
    struct error ignored;
    struct table *table = table_open(arcade, table_id, &ignored);
    int seat =
        table != NULL && table_is_race(table) ? table_seat_of(table, arcade->player.id) : SEAT_NONE;
    struct match *mine =
        seat != SEAT_NONE ? table_open_match(arcade, table, seat, MATCH_FOLLOW, &ignored) : NULL;
    bool unfinished = mine != NULL && !mine->status.over;
    match_close(mine);
    table_close(table);
    return unfinished;
}

static bool has_daily_to_finish(const struct arcade *arcade, const struct game_rules *game, int day)
{
    const struct library *library = &arcade->app.library;
    struct phrase id = library_daily_id(game, day);
    if (day < clock_day(clock_wall_ms())) /* it can no longer be started */
        return file_exists(library_log(library, SHELF_PLAYING, id.text).text);
    return !file_exists(library_log(library, SHELF_FINISHED, id.text).text);
}

bool seat_may_see(const struct arcade *arcade, const struct match *match, struct error *error)
{
    if (match->header.daily > 0 && has_daily_to_finish(arcade, match->game, match->header.daily))
        return error_set(error, _("That is a daily deal: finish it yourself first."));
    if (match->header.table[0] != '\0' && has_race_to_finish(arcade, match->header.table))
        return error_set(error, _("You are in that race: finish it first."));
    return true;
}
