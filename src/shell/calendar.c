#include "shell/calendar.h"

#include <time.h>

#include "base/clock.h"
#include "ui/frame.h"

enum { TARGET_DAY = 1200, BOX_MIN_WIDTH = 10, BOX_MIN_HEIGHT = 4, BOX_MAX_HEIGHT = 7 };

static const char *const months[] = {N_("January %d"), N_("February %d"), N_("March %d"),
                                     N_("April %d"),   N_("May %d"),      N_("June %d"),
                                     N_("July %d"),    N_("August %d"),   N_("September %d"),
                                     N_("October %d"), N_("November %d"), N_("December %d")};

static const char *const weekdays[WEEKDAYS][2] = {
    {N_("Mon"), N_("Monday")},   {N_("Tue"), N_("Tuesday")}, {N_("Wed"), N_("Wednesday")},
    {N_("Thu"), N_("Thursday")}, {N_("Fri"), N_("Friday")},  {N_("Sat"), N_("Saturday")},
    {N_("Sun"), N_("Sunday")}};

static struct tm date_of(int day)
{
    struct tm date = {.tm_mday = 1};
    gmtime_r(&(time_t){(time_t)day * 24 * 60 * 60}, &date);
    return date;
}

/* The formats are those of the table above. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
static struct phrase month_label(int day)
{
    return phrase_of(_(months[date_of(day).tm_mon]), date_of(day).tm_year + 1900);
}
#pragma GCC diagnostic pop

struct phrase calendar_day_label(int day)
{
    return phrase_of("%s %s", _(weekdays[weekday_of(day)][1]), phrase_day(day).text);
}

bool calendar_select(struct calendar *calendar, int day)
{
    int before = calendar->first;
    calendar->selected = clamp_int(day, 1, calendar->today);
    calendar->first = calendar->selected - date_of(calendar->selected).tm_mday + 1;
    calendar->count = MONTH_DAYS_MAX + 1 - date_of(calendar->first + MONTH_DAYS_MAX).tm_mday;
    return calendar->first != before;
}

int calendar_day_clicked(const struct calendar *calendar, const struct input *input)
{
    int index = input->target - TARGET_DAY;
    return index >= 0 && index < calendar->count ? calendar->first + index : 0;
}

/* From the least to the most that a player can have made of a deal. */
enum mark { MARK_OPEN, MARK_GIVEN_UP, MARK_LATE, MARK_COUNTED };

static enum mark mark_of(const struct daily_result *result)
{
    return result->state != DAILY_DONE                 ? MARK_OPEN
           : result->score.outcome == OUTCOME_RESIGNED ? MARK_GIVEN_UP
           : result->late                              ? MARK_LATE
                                                       : MARK_COUNTED;
}

static enum mark best_mark(const struct day_results *day)
{
    enum mark best = MARK_OPEN;
    for (int game = 0; games[game] != NULL; game++)
        best = mark_of(&day->games[game]) > best ? mark_of(&day->games[game]) : best;
    return best;
}

static const struct {
    uint32_t glyph;
    enum ink ink;
    const char *meaning;
} marks[] = {[MARK_OPEN] = {U'·', INK_MUTED, NULL},
             [MARK_GIVEN_UP] = {U'✗', INK_RED, N_("given up")},
             [MARK_LATE] = {U'○', INK_ACCENT, N_("late")},
             [MARK_COUNTED] = {U'●', INK_GREEN, N_("finished")}};

static void draw_mark(struct canvas *canvas, int x, int y, enum mark mark)
{
    canvas_put(canvas, x, y, marks[mark].glyph, STYLE(marks[mark].ink, 0));
}

/* With one line, a day has a single mark beside its number. A large one has a box. */
static void draw_day(const struct calendar *calendar, int index, struct canvas *canvas,
                     struct rect cell)
{
    int day = calendar->first + index;
    bool selected = day == calendar->selected, to_come = day > calendar->today;
    bool boxed = cell.width >= BOX_MIN_WIDTH && cell.height >= BOX_MIN_HEIGHT;
    struct style style = selected ? STYLE_SELECTED : to_come ? STYLE_MUTED : STYLE_BOLD;
    style.attributes |= day == calendar->today ? ATTR_UNDERLINE : 0;
    if (!to_come)
        canvas_target(canvas, cell, TARGET_DAY + index, 1, 1);
    if (boxed) {
        frame_box(canvas, cell, selected ? STYLE_ACCENT : STYLE_FAINT);
        cell = rect_inset(cell, 1, 1);
    }
    canvas_printf(canvas, cell.x, cell.y, style, cell.height > 1 ? " %2d " : "%2d", index + 1);
    if (to_come)
        return;
    if (cell.height == 1) {
        if (best_mark(&calendar->days[index]) != MARK_OPEN)
            draw_mark(canvas, cell.x + 2, cell.y, best_mark(&calendar->days[index]));
        return;
    }
    int pitch = boxed ? 2 : 1, y = cell.y + max_int(cell.height - 2, 1);
    int x = cell.x + (boxed ? (cell.width - 2 * game_count() + 1) / 2 : 0);
    for (int game = 0; games[game] != NULL; game++)
        draw_mark(canvas, x + game * pitch, y, mark_of(&calendar->days[index].games[game]));
}

static void draw_legend(struct canvas *canvas, struct rect row)
{
    for (int mark = MARK_COUNTED, x = row.x; mark > MARK_OPEN; mark--) {
        draw_mark(canvas, x, row.y, (enum mark)mark);
        x = canvas_text(canvas, x + 2, row.y, STYLE_MUTED, _(marks[mark].meaning)) + 2;
    }
}

static void draw_month(const struct calendar *calendar, struct canvas *canvas, struct rect row)
{
    canvas_label(canvas, row, ALIGN_CENTER, STYLE_BOLD, month_label(calendar->first).text);
    canvas_put(canvas, row.x + 1, row.y, U'‹', STYLE_ACCENT);
    canvas_key_target(canvas, (struct rect){row.x, row.y, 3, 1}, '[');
    if (calendar->first + calendar->count <= calendar->today) {
        canvas_put(canvas, row.x + row.width - 2, row.y, U'›', STYLE_ACCENT);
        canvas_key_target(canvas, (struct rect){row.x + row.width - 3, row.y, 3, 1}, ']');
    }
}

void calendar_draw(const struct calendar *calendar, struct canvas *canvas, struct rect area)
{
    if (area.width < CALENDAR_MIN_WIDTH || area.height < CALENDAR_MIN_HEIGHT)
        return;
    int skipped = (int)weekday_of(calendar->first);
    int weeks = (skipped + calendar->count + WEEKDAYS - 1) / WEEKDAYS;
    int width = area.width / WEEKDAYS;
    int height = clamp_int((area.height - 3) / weeks, 1, BOX_MAX_HEIGHT);
    height = width < BOX_MIN_WIDTH ? min_int(height, 3) : height;
    height = width <= game_count() ? 1 : height;
    int top = height >= BOX_MIN_HEIGHT ? 3 : 2;

    draw_month(calendar, canvas, (struct rect){area.x, area.y, WEEKDAYS * width - 1, 1});
    for (int i = 0; i < WEEKDAYS; i++)
        canvas_label(
            canvas,
            (struct rect){area.x + i * width + (top == 3 ? 2 : 0), area.y + top - 1, width - 1, 1},
            ALIGN_LEFT, STYLE_MUTED, _(weekdays[i][0]));
    for (int i = 0; i < calendar->count; i++)
        draw_day(calendar, i, canvas,
                 (struct rect){area.x + (skipped + i) % WEEKDAYS * width,
                               area.y + top + (skipped + i) / WEEKDAYS * height, width, height});
    if (top + weeks * height < area.height)
        draw_legend(canvas, rect_row(area, top + weeks * height));
}

struct phrase calendar_in_words(const struct calendar *calendar)
{
    struct phrase list = {""};
    for (int i = 0; i < calendar->count; i++)
        if (best_mark(&calendar->days[i]) == MARK_COUNTED)
            phrase_append(&list, phrase_of("%d", i + 1).text);
    struct phrase month = month_label(calendar->first);
    return list.text[0] == '\0'
               ? phrase_of(_("%s has no finished day."), month.text)
               : phrase_of(_("Finished days in %1$s: %2$s."), month.text, list.text);
}
