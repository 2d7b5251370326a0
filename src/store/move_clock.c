#include "store/move_clock.h"

enum { MINUTES_A_DAY = 24 * 60, ADDED_SECONDS_MAX = 3600 };

bool move_clock_start(struct move_clock *clock, const char *key)
{
    struct phrase copy = phrase_of("%s", key);
    char *added = copy.text;
    int minutes = 0, seconds = 0;
    *clock = (struct move_clock){.refills = text_equal(key, CLOCK_OF_DAYS)};
    if (clock->refills)
        minutes = MINUTES_A_DAY;
    else if (*key != '\0' && !(text_to_int(text_split(&added, '+'), 1, MINUTES_A_DAY, &minutes) &&
                               text_to_int(added, 0, ADDED_SECONDS_MAX, &seconds)))
        return false;
    clock->start_ms = minutes * INT64_C(60000);
    clock->added_ms = seconds * INT64_C(1000);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        clock->left_ms[seat] = clock->start_ms;
    return true;
}

void move_clock_press(struct move_clock *clock, int seat, int64_t time_ms)
{
    if (!clock->refills)
        clock->left_ms[seat] = move_clock_left_ms(clock, seat, time_ms) + clock->added_ms;
    clock->turn_began_ms = time_ms;
}

int64_t move_clock_left_ms(const struct move_clock *clock, int seat, int64_t time_ms)
{
    int64_t used_ms = time_ms > clock->turn_began_ms ? time_ms - clock->turn_began_ms : 0;
    return used_ms < clock->left_ms[seat] ? clock->left_ms[seat] - used_ms : 0;
}
