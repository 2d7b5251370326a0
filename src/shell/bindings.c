/* The screen on which keys are changed. */
#include "shell/screens.h"
#include "ui/frame.h"
#include "ui/list.h"

enum { CMD_RESET = CMD_OWN };
enum { PAGE_WIDTH = 60 };

static const struct binding keys[] = {
    {CMD_RESET, "Delete Backspace", N_("reset"), N_("go back to the usual keys"), NULL},
    {0},
};

struct bindings {
    struct screen screen;
    struct app *app;
    struct list list;
    bool listening;
};

static void assign(struct bindings *self, const struct binding *binding, const char *names)
{
    struct error error;
    if (names == NULL)
        keys_reset(binding->name);
    if (names == NULL ||
        keys_rebind(binding->name, names, phrase_of("'%s'", _(binding->label)).text, &error))
        app_store_setting(self->app, phrase_of("key.%s", binding->name).text, names);
    else
        stack_notice(self->screen.stack, "%s", error.text);
}

static void take_key(struct bindings *self, uint32_t key)
{
    struct named_binding wanted = settings_binding(self->list.selected);
    const struct binding *holder = settings_key_holder(wanted, key);
    struct phrase names = key_name(key);
    int direction = command_direction(wanted.binding->command);
    if (names.text[0] == '\0')
        stack_notice(self->screen.stack, _("That key cannot be used."));
    else if (holder != NULL)
        stack_notice(self->screen.stack, _("%1$s is taken: %2$s."), names.text, _(holder->help));
    else if (direction >= 0) /* an arrow goes on working beside the new key */
        assign(self, wanted.binding,
               phrase_of("%s %s", key_name(K_UP + (uint32_t)direction).text, names.text).text);
    else
        assign(self, wanted.binding, names.text);
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct bindings *self = (struct bindings *)screen;
    if (self->listening) {
        self->listening = input->kind == INPUT_AWAY;
        if (input->kind == INPUT_KEY && input->key != K_ESCAPE)
            take_key(self, input->key);
        return true;
    }
    self->listening = list_input(&self->list, input) == LIST_CHOSEN;
    if (input->command == CMD_RESET)
        assign(self, settings_binding(self->list.selected).binding, NULL);
    return false;
}

static struct phrase command_label(struct named_binding each)
{
    const char *label = _(each.binding->label);
    return each.game != NULL ? phrase_of(_("%1$s: %2$s"), game_title(each.game), label)
                             : phrase_of("%s", label);
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct bindings *self = (const struct bindings *)screen;
    outline->title = phrase_of(_("Settings › Keys"));
    for (int i = 0; i < self->list.count; i++) {
        struct named_binding each = settings_binding(i);
        outline_item(outline, command_label(each).text, binding_keys(each.binding))->id =
            phrase_of("%s", each.binding->name);
    }
    if (!self->listening) {
        outline_item_command(outline, CMD_RESET, N_("reset"));
        return;
    }
    outline->takes = _("Type the name of a key, such as x or Tab.");
    outline_fact(outline, outline->takes);
}

static bool on_line(struct screen *screen, const char *line)
{
    struct bindings *self = (struct bindings *)screen;
    if (!self->listening)
        return false;
    self->listening = false;
    take_key(self, key_named(words_of(line).line.text));
    return true;
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    list_scroll(&((struct bindings *)screen)->list, frame_body(canvas).height);
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct bindings *self = (const struct bindings *)screen;
    struct rect area =
        frame_card(canvas, frame_begin(canvas, _("Settings › Keys")), PAGE_WIDTH, self->list.count);
    list_draw(&self->list, canvas, area);
    for (int i = 0; i < self->list.count; i++) {
        struct named_binding each = settings_binding(i);
        struct rect row = list_row(&self->list, canvas, area, i);
        canvas_label(canvas, row, ALIGN_LEFT, list_style(&self->list, i), command_label(each).text);
        bool asking = self->listening && i == self->list.selected;
        canvas_label(canvas, row, ALIGN_RIGHT, asking ? STYLE_SELECTED : STYLE_MUTED,
                     asking ? phrase_padded(_("Press a key")).text : binding_keys(each.binding));
    }

    struct keybar bar = {.own = keys};
    if (!self->listening) {
        keybar_add(&bar, CMD_CHOOSE, _("change"));
        keybar_add(&bar, CMD_RESET, NULL);
    }
    keybar_add(&bar, self->listening ? CMD_ESCAPE : CMD_BACK,
               self->listening ? _("cancel") : _("back"));
    keybar_draw(&bar, canvas);
}

void bindings_open(struct app *app)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .outline = on_outline,
                                          .take_line = on_line,
                                          .input = on_input};
    struct bindings *self = screen_push(&app->stack, sizeof *self, &ops, keys);
    self->app = app;
    while (settings_binding(self->list.count).binding != NULL)
        self->list.count++;
}
