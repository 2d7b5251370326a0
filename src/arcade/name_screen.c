/* Choosing a name. */
#include <string.h>

#include "arcade/players.h"
#include "arcade/screens.h"
#include "ui/frame.h"

struct name_screen {
    struct screen screen;
    struct arcade *arcade;
    char name[PLAYER_NAME_MAX + 1];
    struct error problem;
};

/* With an empty name, the player stays a guest. */
static bool take_name(struct name_screen *self, const char *name)
{
    bool taken = player_take_name(self->arcade, name, &self->problem);
    if (taken)
        screen_close(&self->screen);
    presence_announce(self->arcade, "");
    return taken;
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct name_screen *self = (struct name_screen *)screen;
    size_t length = strlen(self->name);
    if (input->kind != INPUT_KEY && input->kind != INPUT_COMMAND)
        return true;
    self->problem.text[0] = '\0';
    if (input->key == K_ENTER) {
        take_name(self, self->name);
    } else if (input->command == CMD_ESCAPE) {
        take_name(self, "");
        screen_close(screen);
    } else if (input->key == K_BACKSPACE) {
        self->name[length > 0 ? length - 1 : 0] = '\0';
    } else if (player_name_allows(input->key) && length < PLAYER_NAME_MAX) {
        self->name[length] = (char)input->key;
    } else if (input->key < K_UP) {
        error_set(&self->problem,
                  plural("Up to %d letter, digits, - and _.", "Up to %d letters, digits, - and _.",
                         PLAYER_NAME_MAX),
                  PLAYER_NAME_MAX);
    }
    return true;
}

static const char question[] = N_("Welcome. What is your name?");
static const char explanation[] =
    N_("It belongs to your SSH key from now on, with your games and scores.");

static void on_outline(const struct screen *screen, struct outline *outline)
{
    (void)screen;
    outline->title = phrase_of("%s", _(question));
    outline->takes = _("Type a name, or back to be a guest.");
    buffer_say(&outline->details, "%s", _(explanation));
}

static bool on_line(struct screen *screen, const char *line)
{
    struct name_screen *self = (struct name_screen *)screen;
    struct phrase typed = phrase_of("%s", line);
    const char *name = text_trim(typed.text);
    if (*name != '\0' && !take_name(self, name))
        stack_say(screen->stack, "%s", self->problem.text);
    return *name != '\0';
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct name_screen *self = (const struct name_screen *)screen;
    struct rect area = frame_card(canvas, frame_begin(canvas, _("Arcade")), 42, 8);
    struct rect box = {area.x, area.y + 1, PLAYER_NAME_MAX + 5, 3};
    canvas_label(canvas, area, ALIGN_LEFT, STYLE_BOLD, _(question));
    frame_box(canvas, box, STYLE(INK_ACCENT, 0));
    int end = canvas_text(canvas, box.x + 2, box.y + 1, STYLE_BOLD, self->name);
    canvas_put(canvas, end, box.y + 1, ' ', STYLE_SELECTED);
    canvas_focus_at(canvas, end, box.y + 1);
    canvas_label(canvas, rect_row(area, 4), ALIGN_LEFT, STYLE_WARNING, self->problem.text);
    canvas_paragraph(canvas, rect_below(area, 5), STYLE_MUTED, _(explanation));

    struct keybar bar = {0};
    if (self->name[0] != '\0')
        keybar_add(&bar, CMD_CHOOSE, _("take it"));
    keybar_add(&bar, CMD_ESCAPE, _("be a guest"));
    keybar_draw(&bar, canvas);
}

void name_screen_open(struct arcade *arcade)
{
    static const struct screen_ops ops = {
        .render = on_render, .outline = on_outline, .take_line = on_line, .input = on_input};
    struct name_screen *self = screen_push(&arcade->app.stack, sizeof *self, &ops, NULL);
    self->arcade = arcade;
}
