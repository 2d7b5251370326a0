/* Time, for the layers that may read it: games and algorithms may not. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

#include "base/text.h"

#define CLOCK_NEVER INT64_MAX

int64_t clock_now_us(void);  /* monotonic: for deadlines */
int64_t clock_wall_ms(void); /* since 1970: for dates, and times that processes share */

/* The UTC day of a wall time, counted from 1970, and a day written as "2026-12-25". */
int clock_day(int64_t wall_ms);
struct phrase phrase_day(int day);

int64_t clock_until_tomorrow_ms(void);

struct phrase phrase_date(int64_t wall_ms); /* "2026-12-25 14:03", in local time */
struct phrase phrase_ago(int64_t wall_ms);  /* "5 min ago" */

/* A seed that differs from one call, and one process, to the next. */
uint64_t clock_seed(void);

static inline int64_t clock_earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The context for a budget that lasts from start_us for length_us. */
struct time_span {
    int64_t start_us;
    int64_t length_us;
};

int time_span_used(const void *span); /* in thousandths */

#endif
