#include "ui/confirm.h"

#include "ui/frame.h"

enum { CMD_YES = CMD_OWN };

static const struct binding keys[] = {
    {CMD_YES, "y Enter", N_("yes"), N_("yes"), NULL},
    {0},
};

struct confirm {
    struct screen screen;
    const struct screen *asker;
    const char *question, *detail, *verb;
    void (*agreed)(struct screen *asker);
};

/* A screen that others depend on goes on underneath, and may have closed. */
static struct screen *asker_of(const struct screen *screen)
{
    return screen->below == ((const struct confirm *)screen)->asker ? screen->below : NULL;
}

static void arrange(struct screen *screen, const struct canvas *canvas)
{
    struct screen *asker = asker_of(screen);
    if (asker != NULL && asker->ops->arrange != NULL)
        asker->ops->arrange(asker, canvas);
}

static void render(const struct screen *screen, struct canvas *canvas)
{
    const struct confirm *confirm = (const struct confirm *)screen;
    struct rect all = {0, 0, canvas->width, canvas->height};
    if (asker_of(screen) != NULL)
        screen->below->ops->render(screen->below, canvas);
    canvas->target_count = 0; /* what lies underneath cannot be clicked */
    frame_banner(canvas, all, STYLE_ACCENT, confirm->question, confirm->detail);

    struct keybar bar = {.own = keys};
    keybar_add(&bar, CMD_YES, confirm->verb);
    keybar_add(&bar, CMD_ESCAPE, _("no"));
    canvas_fill(canvas, rect_row(all, all.height - 1), ' ', STYLE_PLAIN);
    keybar_draw(&bar, canvas);
}

static void outline(const struct screen *screen, struct outline *outline)
{
    const struct confirm *confirm = (const struct confirm *)screen;
    outline->title = phrase_of("%s %s", confirm->question, confirm->detail);
    outline->takes = _("Type yes or no.");
    outline_command(outline, CMD_YES, N_("yes"));
    outline_command(outline, CMD_ESCAPE, N_("no"));
}

static bool input(struct screen *screen, const struct input *event)
{
    const struct confirm *confirm = (const struct confirm *)screen;
    if (event->kind == INPUT_AWAY || event->kind == INPUT_PASTE)
        return true;
    screen_close(screen);
    struct screen *asker = asker_of(screen);
    if (asker != NULL && event->command == CMD_YES)
        confirm->agreed(asker);
    else if (asker != NULL && asker->runs_hidden && command_direction(event->command) >= 0)
        asker->ops->input(asker, event); /* a snake cannot afford to lose a turn */
    return true;
}

void confirm_open(struct screen *asker, const char *question, const char *detail, const char *verb,
                  void (*agreed)(struct screen *asker))
{
    static const struct screen_ops ops = {
        .arrange = arrange, .render = render, .outline = outline, .input = input};
    struct confirm *confirm = screen_push(asker->stack, sizeof *confirm, &ops, keys);
    confirm->asker = asker;
    confirm->question = question;
    confirm->detail = detail;
    confirm->verb = verb;
    confirm->agreed = agreed;
}
