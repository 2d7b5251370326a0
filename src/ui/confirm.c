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

static void render(struct screen *screen, struct canvas *canvas)
{
    const struct confirm *confirm = (const struct confirm *)screen;
    struct rect all = {0, 0, canvas->width, canvas->height};
    if (screen->below != NULL && screen->below == confirm->asker)
        screen->below->ops->render(screen->below, canvas);
    canvas->target_count = 0; /* what lies underneath cannot be clicked */
    frame_banner(canvas, all, STYLE_ACCENT, confirm->question, confirm->detail);

    struct keybar bar = {.own = keys};
    keybar_add(&bar, CMD_YES, confirm->verb);
    keybar_add(&bar, CMD_ESCAPE, _("no"));
    canvas_fill(canvas, rect_row(all, all.height - 1), ' ', STYLE_PLAIN);
    keybar_draw(&bar, canvas);
}

static bool input(struct screen *screen, const struct input *event)
{
    const struct confirm *confirm = (const struct confirm *)screen;
    if (event->kind == INPUT_AWAY || event->kind == INPUT_PASTE)
        return true;
    screen_close(screen);
    /* A screen that others depend on goes on underneath, and may have closed. */
    struct screen *asker = screen->below == confirm->asker ? screen->below : NULL;
    if (asker != NULL && event->command == CMD_YES)
        confirm->agreed(asker);
    else if (asker != NULL && asker->runs_hidden && command_direction(event->command) >= 0)
        asker->ops->input(asker, event); /* a snake cannot afford to lose a turn */
    return true;
}

void confirm_open(struct screen *asker, const char *question, const char *detail, const char *verb,
                  void (*agreed)(struct screen *asker))
{
    static const struct screen_ops ops = {.render = render, .input = input};
    struct confirm *confirm = screen_push(asker->stack, sizeof *confirm, &ops, keys);
    confirm->asker = asker;
    confirm->question = question;
    confirm->detail = detail;
    confirm->verb = verb;
    confirm->agreed = agreed;
}
