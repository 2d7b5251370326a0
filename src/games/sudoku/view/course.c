/* The list of lessons, with those that have been passed. */
#include <stdlib.h>

#include "formats/explain/words.h"
#include "games/sudoku/view/lessons.h"
#include "ui/form.h"
#include "ui/help.h"

enum { FORM_WIDTH = 64 };

static const char help[] = N_(
    "Each lesson explains a technique, shows it on a board, and then gives you positions in which "
    "it is the easiest next step. They build on each other, but you can take any. The figure is "
    "the technique's rating.\n\n"
    "You pass a lesson by finding one such step without a hint or a wrong move.");

struct course {
    struct screen screen;
    struct extra_context *context;
    struct form form;
    bool is_passed[TECHNIQUES]; /* by lesson */
    int passed;
};

/* Returns the first lesson that has not been passed. */
static int build_form(struct course *self)
{
    char *wins = self->context->unaided_wins(self->context);
    int next = -1;
    self->form.count = self->passed = 0;
    for (int i = 0; i < lesson_count; i++) {
        struct form_row *row = form_add_button(
            &self->form, i, technique_label(lessons[i].technique), _(lessons[i].about));
        const struct technique_row *scale = &techniques[lessons[i].technique];
        bool passed = self->is_passed[i] = lesson_is_passed(wins, i);
        row->value = passed ? phrase_of(_("passed"))
                            : phrase_rating((struct rating){.tenths = scale->rating,
                                                            .at_least = scale->spread > 0});
        self->passed += passed;
        next = next < 0 && !passed ? i : next;
    }
    free(wins);
    return max_int(next, 0);
}

static void on_show(struct screen *screen)
{
    build_form((struct course *)screen);
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct course *self = (struct course *)screen;
    enum form_event event = form_input(&self->form, input);
    if (event == FORM_CHOSEN)
        lesson_open(self->context, form_focused(&self->form)->id);
    else if (input->command == CMD_HELP)
        help_open(screen, _(help), (const int[]){CMD_UP, CMD_CHOOSE, CMD_BACK, CMD_NONE});
    return event != FORM_IGNORED;
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    struct form *form = &((struct course *)screen)->form;
    form_scroll(form, min_int(form->count + 3, frame_body(canvas).height));
}

static struct phrase title_of(const struct course *self)
{
    return phrase_of(_("Sudoku › Lessons: %1$d of %2$d passed"), self->passed, lesson_count);
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct course *self = (const struct course *)screen;
    outline->title = title_of(self);
    form_outline(&self->form, outline);
    for (int i = 0; i < lesson_count; i++)
        if (self->is_passed[i])
            outline->items[i].detail = phrase_of(_("passed"));
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct course *self = (const struct course *)screen;
    struct rect body = frame_begin(canvas, title_of(self).text);
    form_render(&self->form, canvas, frame_card(canvas, body, FORM_WIDTH, self->form.count + 3));
    struct keybar bar = {0};
    keybar_add(&bar, CMD_CHOOSE, _("open"));
    form_add_keys(&self->form, &bar);
    keybar_add(&bar, CMD_HELP, NULL);
    keybar_add(&bar, CMD_BACK, _("back"));
    keybar_draw(&bar, canvas);
}

void course_open(struct extra_context *context)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .outline = on_outline,
                                          .input = on_input,
                                          .show = on_show};
    struct course *self = screen_push(context->stack, sizeof *self, &ops, NULL);
    self->context = context;
    int next = build_form(self);
    self->form.focus = context->topic > 0 ? context->topic - 1 : next;
    if (context->topic > 0)
        lesson_open(context, context->topic - 1);
}
