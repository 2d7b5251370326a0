/* Choosing what a new table plays. */
#include "arcade/screens.h"
#include "ui/form.h"

enum { ROW_TABLE, ROW_OPTION, ROW_OPEN };
enum { FORM_WIDTH = 64, FORM_HEIGHT = 18 };

struct new_table {
    struct screen screen;
    struct arcade *arcade;
    struct option_value names[GAMES_MAX + 1];
    struct option_spec specs[3];
    struct choices table;
    struct new_game_spec spec;
    struct form form;
};

static const struct option_value seat_counts[] = {
    {"2", NULL, NULL}, {"3", NULL, NULL}, {"4", NULL, NULL}, {0}};

static bool has_choice_of_seats(const struct choices *table)
{
    return games[choice_index(table, "game")]->table_seats != 2;
}

static void build_form(struct new_table *self)
{
    const struct game_rules *game = games[choice_index(&self->table, "game")];
    if (game != self->spec.game)
        self->spec = spec_for_table(game);
    self->form.count = 0;
    form_add_options(&self->form, ROW_TABLE, &self->table, true);
    form_add_options(&self->form, ROW_OPTION, &self->spec.choices, true);
    form_add_button(&self->form, ROW_OPEN, _("Open the table"),
                    _("Others can join it from the lobby."));
}

static void open_table(struct new_table *self)
{
    struct new_game_spec spec = self->spec;
    int capacity =
        has_choice_of_seats(&self->table) ? (int)choice_number(&self->table, "seats") : 2;
    spec_drop_hidden(&spec);

    /* Choices that cannot be dealt are refused now, and not when the others have come. */
    struct error error;
    spec.seats = spec.people = min_int(capacity, spec.game->table_seats);
    struct match *trial = deal_new(&self->arcade->app, &spec, &error);
    if (trial == NULL)
        stack_notice(self->screen.stack, "%s", error.text);
    else if (waiting_room_open_new(self->arcade, table_make_id(spec.game, NULL).text, &spec,
                                   capacity, 0))
        screen_close(&self->screen);
    match_close(trial);
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct new_table *self = (struct new_table *)screen;
    enum form_event event = form_input(&self->form, input);
    if (event == FORM_CHANGED)
        build_form(self);
    if (event == FORM_CHOSEN)
        open_table(self);
    return event != FORM_IGNORED;
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    form_scroll(&((struct new_table *)screen)->form,
                min_int(FORM_HEIGHT, frame_body(canvas).height));
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    outline->title = phrase_of(_("Arcade › New table"));
    form_outline(&((const struct new_table *)screen)->form, outline);
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct new_table *self = (const struct new_table *)screen;
    struct rect body = frame_begin(canvas, _("Arcade › New table"));
    /* From the top, so that the first row stays put when another game brings more rows. */
    form_render(&self->form, canvas, frame_card(canvas, body, FORM_WIDTH, FORM_HEIGHT));

    struct keybar bar = {0};
    keybar_add(&bar, CMD_CHOOSE, _("open"));
    form_add_keys(&self->form, &bar);
    keybar_add(&bar, CMD_BACK, _("back"));
    keybar_draw(&bar, canvas);
}

void new_table_open(struct arcade *arcade)
{
    static const struct screen_ops ops = {
        .arrange = on_arrange, .render = on_render, .outline = on_outline, .input = on_input};
    struct new_table *self = screen_push(&arcade->app.stack, sizeof *self, &ops, NULL);
    self->arcade = arcade;
    for (int i = 0; games[i] != NULL; i++)
        self->names[i] = (struct option_value){games[i]->name, NULL,
                                               games[i]->table_seats == 1
                                                   ? N_("A race: everyone gets the same deal.")
                                                   : N_("Against each other, on one board.")};
    self->specs[0] = (struct option_spec){.name = "game",
                                          .kind = OPTION_WORD,
                                          .fallback = self->names[0].name,
                                          .values = self->names,
                                          .label = N_("Game")};
    self->specs[1] =
        (struct option_spec){.name = "seats",
                             .kind = OPTION_WORD,
                             .help = N_("the game starts when this many have sat down"),
                             .fallback = "2",
                             .values = seat_counts,
                             .label = N_("Seats"),
                             .applies = has_choice_of_seats};
    self->table = choices_default(self->specs);
    build_form(self);
}
