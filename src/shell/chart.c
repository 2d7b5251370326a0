#include "shell/chart.h"

#include "shell/labels.h"

enum { AXIS_WIDTH = 7, SAID_MAX = 5 };

static int64_t measure(const struct score *score)
{
    return score->game->ranking == RANK_BY_SCORE   ? score->points
           : score->game->ranking == RANK_BY_MOVES ? score->moves
                                                   : score->time_ms;
}

static const char *heading_for(enum ranking ranking)
{
    return ranking == RANK_BY_SCORE   ? _("points; more is better")
           : ranking == RANK_BY_MOVES ? _("moves; fewer is better")
                                      : _("time; less is better");
}

static void draw_axes(struct canvas *canvas, struct rect plot, const struct score *tallest)
{
    struct phrase top = tallest->game->ranking == RANK_BY_TIME
                            ? phrase_clock(tallest->time_ms)
                            : phrase_of("%d", (int)measure(tallest));
    canvas_fill(canvas, (struct rect){plot.x - 1, plot.y, 1, plot.height}, U'│', STYLE_FAINT);
    canvas_put(canvas, plot.x - 1, plot.y, U'┤', STYLE_FAINT);
    canvas_label(canvas, (struct rect){plot.x - AXIS_WIDTH - 1, plot.y, AXIS_WIDTH, 1}, ALIGN_RIGHT,
                 STYLE_MUTED, top.text);
}

/* A bar grows by half a row. One that is not ranked is shaded. */
static void draw_bar(struct canvas *canvas, struct rect column, const struct score *score,
                     int64_t most, bool is_best)
{
    bool is_run = score_is_run(score);
    struct style style = STYLE(is_best  ? INK_YELLOW
                               : is_run ? INK_ACCENT
                                        : outcome_ink(score->outcome),
                               0);
    int halves = max_int((int)((measure(score) * 2 * column.height + most / 2) / most), 1);
    struct rect full = rect_below(column, column.height - halves / 2);
    canvas_fill(canvas, full, score->assisted ? U'▒' : U'█', style);
    if (halves % 2 != 0)
        canvas_fill(canvas, (struct rect){full.x, full.y - 1, full.width, 1},
                    canvas->glyphs != GLYPHS_UNICODE ? U'_' : U'▄', style);
    canvas_label(canvas, (struct rect){column.x, column.y + column.height, column.width, 1},
                 ALIGN_CENTER, style,
                 is_best  ? "★"
                 : is_run ? "·"
                          : outcome_mark(score->outcome));
}

void chart_draw(struct canvas *canvas, struct rect area, const struct recent *recent,
                const struct score *best)
{
    if (recent->count == 0 || area.height < CHART_MIN_HEIGHT)
        return;
    int gap = area.height > 2 * CHART_MIN_HEIGHT ? 1 : 0;
    struct rect plot = {area.x + AXIS_WIDTH, area.y + 1 + gap, area.width - AXIS_WIDTH,
                        area.height - 2 - gap};
    int pitch = clamp_int(plot.width / max_int(recent->count, LEADERBOARD_TOP), 2, 4);
    int count = min_int(recent->count, plot.width / pitch);
    const struct score *first = recent->scores + recent->count - count, *tallest = first;
    if (count <= 0)
        return;
    for (int i = 0; i < count; i++)
        tallest = measure(&first[i]) > measure(tallest) ? &first[i] : tallest;

    int x = canvas_text(canvas, area.x, area.y, STYLE_BOLD, _("Last results"));
    canvas_label(canvas, (struct rect){x + 2, area.y, area.x + area.width - x - 2, 1}, ALIGN_LEFT,
                 STYLE_MUTED, heading_for(first->game->ranking));
    draw_axes(canvas, plot, tallest);
    for (int i = 0; i < count; i++)
        draw_bar(canvas, (struct rect){plot.x + 1 + i * pitch, plot.y, pitch - 1, plot.height},
                 &first[i], measure(tallest) > 0 ? measure(tallest) : 1,
                 best != NULL && text_equal(best->id, first[i].id));
}

struct phrase chart_in_words(const struct recent *recent)
{
    struct phrase list = {""};
    for (int i = recent->count - 1; i >= max_int(recent->count - SAID_MAX, 0); i--)
        phrase_append(&list, result_label(&recent->scores[i]).text);
    return recent->count > 0 ? phrase_of(_("Last results, the latest first: %s."), list.text)
                             : list;
}
