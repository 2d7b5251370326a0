/* Which row of a game's week is dealt on a day. */
#include "games/rules.h"

/* 1970 began on a Thursday. */
enum weekday weekday_of(int day)
{
    return (enum weekday)((day + THURSDAY) % WEEKDAYS);
}

const char *daily_options(const struct daily_deal *week, int day)
{
    int rows = 0;
    for (const struct daily_deal *row = week; row->options != NULL; row++)
        rows += row->weekday == weekday_of(day);
    int turn = rows > 0 ? day / WEEKDAYS % rows : 0;
    for (const struct daily_deal *row = week; row->options != NULL; row++)
        if (row->weekday == weekday_of(day) && turn-- == 0)
            return row->options;
    return NULL;
}
