/* A month of daily deals, with a mark for each game on each day. Days are UTC days since 1970. */
#ifndef SHELL_CALENDAR_H
#define SHELL_CALENDAR_H

#include "store/days.h"
#include "ui/canvas.h"

enum { MONTH_DAYS_MAX = 31, CALENDAR_MIN_WIDTH = 28, CALENDAR_MIN_HEIGHT = 8 };

struct calendar {
    int today, selected;
    int first, count; /* the days of the selected one's month */
    struct day_results days[MONTH_DAYS_MAX];
};

/* Selects the day, or today for one to come. Returns whether the month's results must be loaded. */
bool calendar_select(struct calendar *calendar, int day);

/* The day under a click, or 0. */
int calendar_day_clicked(const struct calendar *calendar, const struct input *input);

/* Its days grow with the area. */
void calendar_draw(const struct calendar *calendar, struct canvas *canvas, struct rect area);

struct phrase calendar_day_label(int day); /* "Friday 2026-12-25" */

/* The month's days on which a deal counted, as a sentence. */
struct phrase calendar_in_words(const struct calendar *calendar);

#endif
