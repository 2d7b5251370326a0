#include "ui/help.h"

#include <stdlib.h>

#include "ui/frame.h"
#include "ui/list.h"

enum { COMMANDS_MAX = 24, TEXT_WIDTH = 76 };

struct help {
    struct screen screen;
    char *text;
    const struct binding *own;
    int commands[COMMANDS_MAX];
    int scroll, page;
};

/* The text is laid out from row `y` of a page of which only `view` shows. */
struct page {
    struct canvas *canvas;
    struct rect view;
    int y;
};

static void put_key(struct page *page, const char *keys, const char *help)
{
    int indent = page->view.width >= 60 ? 22 : 12;
    struct rect area = {page->view.x + indent, page->y, page->view.width - indent, 100};
    canvas_text(page->canvas, page->view.x, page->y, STYLE_ACCENT, keys);
    if (canvas_text_width(page->canvas, keys) >= indent)
        area.y++;
    page->y = area.y + canvas_paragraph(page->canvas, area, STYLE_PLAIN, help);
}

static void put_common(struct page *page, const struct help *help, int command)
{
    const struct binding *binding = keys_find(help->own, command);
    if (binding != keys_find(NULL, command))
        return; /* the screen's own table has described it */
    if (command != CMD_UP) {
        put_key(page, binding_keys(binding), binding->help);
        return;
    }
    bool as_shipped = true;
    for (int arrow = CMD_UP; arrow <= CMD_LEFT; arrow++)
        as_shipped &= binding_keys(keys_find(NULL, arrow)) == keys_find(NULL, arrow)->keys;
    for (int arrow = CMD_UP; arrow <= CMD_LEFT && !as_shipped; arrow++)
        put_key(page, binding_keys(keys_find(NULL, arrow)), keys_find(NULL, arrow)->help);
    if (as_shipped)
        put_key(page, _("arrows hjkl wasd"), _("move"));
}

static int put_all(const struct help *help, struct canvas *canvas, struct rect view)
{
    struct page page = {canvas, view, view.y - help->scroll};
    page.y += canvas_paragraph(canvas, (struct rect){view.x, page.y, view.width, 1000}, STYLE_PLAIN,
                               help->text) +
              1;
    for (const struct binding *own = help->own; own != NULL && own->keys != NULL; own++)
        put_key(&page, binding_keys(own), own->help);
    for (const int *command = help->commands; *command != CMD_NONE; command++)
        put_common(&page, help, *command);
    put_key(&page, "Ctrl-C", _("leave at once; every move is already saved"));
    put_key(&page, "Ctrl-Z, Ctrl-L", _("suspend; repaint"));
    return page.y + help->scroll - view.y;
}

static void render(struct screen *screen, struct canvas *canvas)
{
    struct help *help = (struct help *)screen;
    struct rect all = {0, 0, canvas->width, canvas->height};
    struct rect view = rect_centered(rect_inset(all, 1, 2), TEXT_WIDTH, all.height);
    int last = put_all(help, canvas, view) - view.height;
    help->scroll = clamp_int(help->scroll, 0, last);
    help->page = view.height;

    canvas_fill(canvas, all, ' ', STYLE_PLAIN);
    put_all(help, canvas, view);
    canvas_fill(canvas, (struct rect){0, 0, all.width, view.y}, ' ', STYLE_PLAIN);
    canvas_fill(canvas, rect_below(all, view.y + view.height), ' ', STYLE_PLAIN);
    frame_begin(canvas, _("Help"));
    if (help->scroll < last) {
        canvas_text(canvas, view.x, view.y + view.height, STYLE_MUTED, _("↓ more"));
        canvas_key_target(canvas, (struct rect){view.x, view.y + view.height, 6, 1}, K_PAGE_DOWN);
    }

    struct keybar bar = {0};
    if (last > 0)
        keybar_add_text(&bar, "↑↓", _("scroll"));
    keybar_add(&bar, CMD_BACK, _("back"));
    keybar_draw(&bar, canvas);
}

static bool input(struct screen *screen, const struct input *event)
{
    struct help *help = (struct help *)screen;
    help->scroll += list_step(event, help->page);
    if (event->command == CMD_HELP || event->command == CMD_CHOOSE)
        screen_close(screen);
    return false;
}

static void destroy(struct screen *screen)
{
    free(((struct help *)screen)->text);
}

void help_open(struct screen *about, const char *text, const int *common_commands)
{
    static const struct screen_ops ops = {.render = render, .input = input, .destroy = destroy};
    struct help *help = screen_push(about->stack, sizeof *help, &ops, NULL);
    help->text = xstrdup(text);
    help->own = about->keys;
    for (int i = 0; i < COMMANDS_MAX - 1 && common_commands[i] != CMD_NONE; i++)
        help->commands[i] = common_commands[i];
}
