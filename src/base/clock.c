#include "base/clock.h"

#include <time.h>
#include <unistd.h>

enum { MINUTE_MS = 60000, HOUR_MS = 60 * MINUTE_MS, DAY_MS = 24 * HOUR_MS };

static int64_t read_ns(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t clock_now_us(void)
{
    return read_ns(CLOCK_MONOTONIC) / 1000;
}

int64_t clock_wall_ms(void)
{
    return read_ns(CLOCK_REALTIME) / 1000000;
}

int clock_day(int64_t wall_ms)
{
    return (int)(wall_ms / DAY_MS);
}

int64_t clock_until_tomorrow_ms(void)
{
    return DAY_MS - clock_wall_ms() % DAY_MS;
}

struct phrase phrase_day(int day)
{
    struct phrase phrase = {"?"};
    time_t time = (time_t)day * (DAY_MS / 1000);
    struct tm date;
    if (gmtime_r(&time, &date) != NULL)
        strftime(phrase.text, sizeof phrase.text, "%Y-%m-%d", &date);
    return phrase;
}

struct phrase phrase_date(int64_t wall_ms)
{
    struct phrase phrase = {"?"};
    time_t time = (time_t)(wall_ms / 1000);
    struct tm date;
    if (localtime_r(&time, &date) != NULL)
        strftime(phrase.text, sizeof phrase.text, "%Y-%m-%d %H:%M", &date);
    return phrase;
}

struct phrase phrase_ago(int64_t wall_ms)
{
    int64_t age = clock_wall_ms() - wall_ms;
    if (age < MINUTE_MS)
        return phrase_of(_("just now"));
    int minutes = (int)(age / MINUTE_MS), hours = minutes / 60, days = hours / 24;
    if (hours == 0)
        return phrase_of(plural("%d min ago", "%d min ago", minutes), minutes);
    if (days == 0)
        return phrase_of(plural("%d hour ago", "%d hours ago", hours), hours);
    return phrase_of(plural("%d day ago", "%d days ago", days), days);
}

uint64_t clock_seed(void)
{
    return (uint64_t)read_ns(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40;
}

int time_span_used(const void *span)
{
    const struct time_span *time = span;
    int64_t elapsed = clock_now_us() - time->start_us;
    return elapsed >= time->length_us ? 1000 : (int)(elapsed * 1000 / time->length_us);
}
