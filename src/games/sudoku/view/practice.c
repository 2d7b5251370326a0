/* The screen that offers a position for each technique. */
#include "algo/sudoku/logic/practice.h"

#include "formats/explain/words.h"
#include "games/sudoku/view/view.h"
#include "games/view/extra.h"
#include "ui/form.h"
#include "ui/help.h"

enum { FORM_WIDTH = 64 };

static const char *const abouts[TECHNIQUES] = {
    [LAST_CELL] = N_("A row, column or box with one blank left."),
    [BOX_SINGLE] = N_("A digit with one place left in a box."),
    [LINE_SINGLE] = N_("A digit with one place left in a row or column."),
    [DIRECT_POINTING] =
        N_("A box keeps a digit to one line, which leaves it one place in the next."),
    [DIRECT_HIDDEN_PAIR] = N_("Two digits need two cells, which leaves a third digit one place."),
    [NAKED_SINGLE] = N_("A cell that sees eight different digits."),
    [DIRECT_HIDDEN_TRIPLE] = N_("Three digits need three cells, which leaves a fourth one place."),
    [POINTING] = N_("A box has a digit in one line only, so the rest of the line has none."),
    [CLAIMING] = N_("A line has a digit in one box only, so the rest of the box has none."),
    [NAKED_PAIR] = N_("Two cells of a row, column or box with the same two candidates."),
    [X_WING] = N_("Two rows with a digit in the same two columns, or the reverse."),
    [HIDDEN_PAIR] = N_("Two digits with the same two places in a row, column or box."),
    [NAKED_TRIPLE] = N_("Three cells with three candidates between them."),
    [SWORDFISH] = N_("Three rows with a digit in the same three columns, or the reverse."),
    [HIDDEN_TRIPLE] = N_("Three digits with three places between them."),
    [XY_WING] = N_("A cell of x and y that sees one of x and z, and one of y and z."),
    [XYZ_WING] = N_("A cell of x, y and z that sees one of x and z, and one of y and z."),
    [UNIQUE_RECTANGLE] = N_("Four corners in two boxes that must not come down to two digits."),
    [UNIQUE_LOOP] = N_("A ring of six or more cells that must not come down to two digits."),
    [NAKED_QUAD] = N_("Four cells with four candidates between them."),
    [JELLYFISH] = N_("Four rows with a digit in the same four columns, or the reverse."),
    [HIDDEN_QUAD] = N_("Four digits with four places between them."),
    [UNIVERSAL_GRAVE] = N_("Nearly every blank has two candidates, so one of the extras is true."),
    [PAIR_EXCLUSION] = N_("Two cells cannot take both digits from a third that sees them."),
    [X_CYCLE] = N_("A ring of either-or links on one digit."),
    [Y_CYCLE] = N_("A ring of two-candidate cells, each sharing a digit with the next."),
    [SKYSCRAPER] = N_("Two parallel lines with two places for a digit, level at one end."),
    [TWO_STRING_KITE] = N_("A row and a column with two places for a digit, tied in a box."),
    [TURBOT_FISH] = N_("Two either-or links on one digit, of which one is in a box."),
    [X_CHAIN] = N_("Three or more either-or links on one digit."),
    [W_WING] = N_("Two cells with the same two candidates, and a link on one between them."),
    [XY_CHAIN] = N_("A row of two-candidate cells that starts and ends on one digit."),
    [ALTERNATING_CYCLE] = N_("A ring of either-or links in cells and houses alike."),
    [ALTERNATING_CHAIN] = N_("Either-or links in cells and houses alike: one end is true."),
    [NISHIO] = N_("Try a digit in a cell, follow that digit alone, and see it fail."),
    [CELL_FORCING] = N_("Every candidate of a cell leads to the same thing."),
    [REGION_FORCING] = N_("Every place for a digit in a house leads to the same thing."),
    [DYNAMIC_CHAIN] = N_("Forcing chains whose steps build on several earlier ones."),
    [REMOTE_PAIRS] = N_("Four or more cells with the same two candidates, taking turns."),
    [EMPTY_RECTANGLE] = N_("A box with a digit in one row and one column, and a link outside."),
    [FINNED_X_WING] = N_("An X-wing with a place or two too many, in one box."),
    [SIMPLE_COLOURING] = N_("One digit's either-or links, in two colours."),
    [FINNED_SWORDFISH] = N_("A swordfish with places to spare, in one box."),
    [ALS_XZ] = N_("Two sets, each with one candidate to spare, that share two digits."),
};

static const char help[] = N_(
    "Pick a technique, and you get a puzzle at the point where that is the easiest next step. The "
    "list runs from easy to hard, with each technique's rating beside it.\n\n"
    "If you cannot find the step, a hint says where to look and then explains it.");

struct practice {
    struct screen screen;
    struct extra_context *context;
    struct rng rng;
    struct form form;
};

static bool on_input(struct screen *screen, const struct input *input)
{
    struct practice *self = (struct practice *)screen;
    enum form_event event = form_input(&self->form, input);
    enum technique technique = (enum technique)form_focused(&self->form)->id;
    if (event == FORM_CHOSEN)
        extra_play(self->context, sudoku_deal_practice(&self->rng, technique));
    else if (input->command == CMD_HELP)
        help_open(screen, _(help), (const int[]){CMD_UP, CMD_CHOOSE, CMD_BACK, CMD_NONE});
    return event != FORM_IGNORED;
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    struct form *form = &((struct practice *)screen)->form;
    form_scroll(form, min_int(form->count + 3, frame_body(canvas).height));
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    outline->title = phrase_of(_("Sudoku › Practice"));
    form_outline(&((const struct practice *)screen)->form, outline);
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct practice *self = (const struct practice *)screen;
    struct rect body = frame_begin(canvas, _("Sudoku › Practice"));
    form_render(&self->form, canvas, frame_card(canvas, body, FORM_WIDTH, self->form.count + 3));
    struct keybar bar = {0};
    keybar_add(&bar, CMD_CHOOSE, _("practise"));
    form_add_keys(&self->form, &bar);
    keybar_add(&bar, CMD_HELP, NULL);
    keybar_add(&bar, CMD_BACK, _("back"));
    keybar_draw(&bar, canvas);
}

void sudoku_practice_open(struct extra_context *context)
{
    static const struct screen_ops ops = {
        .arrange = on_arrange, .render = on_render, .outline = on_outline, .input = on_input};
    struct practice *self = screen_push(context->stack, sizeof *self, &ops, NULL);
    self->context = context;
    self->rng = rng_seeded(context->seed);
    for (enum technique each = 0; each < TECHNIQUES; each++) {
        const struct technique_row *row = &techniques[each];
        if (technique_has_practice(each))
            form_add_button(&self->form, (int)each, technique_label(each), _(abouts[each]))->value =
                phrase_rating((struct rating){row->rating, row->spread > 0, each});
    }
}

const char *sudoku_practice_label(const struct sudoku_state *game)
{
    for (enum technique each = 0; each < TECHNIQUES; each++)
        if (text_equal(techniques[each].name, game->deal.practice.text))
            return technique_label(each);
    return game->deal.practice.text;
}
