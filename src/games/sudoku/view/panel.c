/* What stands beside the board: the digit pad, the words of a hint, and the keys. */
#include <string.h>

#include "formats/explain/words.h"
#include "games/sudoku/view/view.h"

enum {
    PAD_ROW_WIDTH = 24,
    PAD_GRID_WIDTH = 16,
    FRAMELESS_KEY_ROWS = 5, /* a gap, and the keys for the hint, more, help and leaving */
    OVER_KEYBAR_ROWS = 2,
    SPACIOUS_ROWS = 30, /* enough for a hint below the pad, however narrow */
};

struct pad {
    struct canvas *canvas;
    int left[DIGITS_END];
    int lit_digit;
    bool clickable;
};

/* The digit, and at an offset from it how many are left to place. */
static void draw_pad_key(const struct pad *pad, int digit, struct rect key, int dx, int dy)
{
    int left = pad->left[digit];
    struct style style = left == 0 ? STYLE_FAINT : STYLE_BOLD;
    if (digit == pad->lit_digit)
        style = STYLE(INK_YELLOW, ATTR_BOLD | ATTR_UNDERLINE);
    canvas_put(pad->canvas, key.x, key.y, (uint32_t)('0' + digit), style);
    if (dx > 0)
        canvas_put(pad->canvas, key.x + dx - 1, key.y, U'×', STYLE_MUTED);
    canvas_put(pad->canvas, key.x + dx, key.y + dy, left >= 0 ? (uint32_t)('0' + left) : '!',
               STYLE_MUTED);
    if (pad->clickable)
        canvas_key_target(pad->canvas, key, (uint32_t)('0' + digit));
}

static void draw_pad(const struct sudoku_state *game, int lit_digit, const struct scene *scene)
{
    struct pad pad = {.canvas = scene->canvas,
                      .lit_digit = lit_digit,
                      .clickable = scene->viewer->seat != SEAT_NONE};
    for (int digit = 1; digit < DIGITS_END; digit++)
        pad.left[digit] = SUDOKU_SIDE;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        pad.left[game->grid.cells[cell]]--;

    panel_gap(scene->panel);
    bool in_a_row = scene->panel->area.width >= PAD_ROW_WIDTH;
    struct rect area = in_a_row ? panel_reserve(scene->panel, PAD_ROW_WIDTH, 2)
                                : panel_reserve(scene->panel, PAD_GRID_WIDTH, 4);
    if (area.height == 0)
        return;
    canvas_paragraph(pad.canvas, area, STYLE_MUTED, in_a_row ? _("digit\nleft") : _("digits left"));
    for (int i = 0; i < SUDOKU_SIDE; i++) {
        if (in_a_row)
            draw_pad_key(&pad, i + 1, (struct rect){area.x + 7 + 2 * i, area.y, 2, 2}, 0, 1);
        else
            draw_pad_key(&pad, i + 1, (struct rect){area.x + i % 3 * 6, area.y + 1 + i / 3, 4, 1},
                         3, 0);
    }
}

/* How many bytes of the text fit in the area, in whole words. */
static size_t fitting(struct canvas *canvas, struct rect area, char *text)
{
    size_t fits = strcspn(text, " ");
    while (text[fits] != '\0') {
        size_t end = fits + 1 + strcspn(text + fits + 1, " ");
        char cut = text[end];
        text[end] = '\0';
        int rows = canvas_paragraph(canvas, (struct rect){.width = area.width}, STYLE_PLAIN, text);
        text[end] = cut;
        if (rows > area.height)
            break;
        fits = end;
    }
    return fits;
}

/* What the panel has left for a text under the heading. */
static struct rect room_for_text(const struct scene *scene, const char *heading)
{
    const struct panel *panel = scene->panel;
    struct rect room = rect_below(panel->area, panel->y + (panel->x > 0));
    if (panel->place == PANEL_TITLE || room.height == 0)
        return (struct rect){.width = scene->canvas->width - 2, .height = OVER_KEYBAR_ROWS};
    if (panel->place == PANEL_SIDE || room.height > 3)
        room.height -= canvas_paragraph(scene->canvas, (struct rect){.width = room.width},
                                        STYLE_PLAIN, heading);
    if (panel->place == PANEL_SIDE)
        room.height -= 1 + (scene->layout->frameless ? FRAMELESS_KEY_ROWS : 0);
    room.height = max_int(room.height, 1);
    return room;
}

static int page_count(struct canvas *canvas, struct rect room, char *text)
{
    int count = 1;
    for (; *(text += fitting(canvas, room, text)) != '\0'; text++)
        count++;
    return count;
}

/* Pages count on from 0, and go round. Returns whether the text has more than one. */
static bool draw_pages(const struct scene *scene, const char *heading, const char *whole, int page)
{
    static const char more[] = " …";
    char text[HINT_TEXT_MAX + sizeof more];
    text_copy(text, HINT_TEXT_MAX, whole);
    struct rect room = room_for_text(scene, heading);
    bool paged = page_count(scene->canvas, room, text) > 1;
    room.width -= paged ? 2 : 0;

    char *start = text;
    for (page %= page_count(scene->canvas, room, text); page > 0; page--)
        start += fitting(scene->canvas, room, start) + 1;
    size_t length = fitting(scene->canvas, room, start);
    if (start[length] != '\0')
        memcpy(start + length, more, sizeof more);
    panel_note(scene->panel, heading, STYLE_PLAIN, start);
    return paged;
}

static void draw_hint(const struct sudoku_view *view, enum hint_stage stage,
                      const struct scene *scene)
{
    static const char *const next[] = {
        [HINT_MISTAKE] = N_("go back"), [HINT_WHERE] = N_("explain"), [HINT_WHY] = N_("apply")};
    const struct hint *hint = &view->hint;
    struct phrase heading = stage == HINT_WHY
                                ? phrase_capitalized(technique_label(hint->step.technique))
                                : phrase_of(stage == HINT_WHERE ? _("Hint") : _("Mistake"));
    keybar_add(scene->keybar, CMD_HINT, _(next[stage]));
    if (draw_pages(scene, heading.text, stage == HINT_WHY ? hint->why : hint->where, view->page))
        keybar_add(scene->keybar, CMD_MORE, NULL);
    keybar_add(scene->keybar, CMD_ESCAPE, _("close"));
}

static void draw_cell_marks(const struct sudoku_state *game, int cell, struct panel *panel)
{
    char marks[] = ".........";
    for (unsigned digits = game->notes[cell].marks; game->grid.cells[cell] == 0 && digits != 0;) {
        int digit = bits_take(&digits);
        marks[digit - 1] = (char)('0' + digit);
    }
    panel_fact(panel, _("Marks"), STYLE_BOLD, marks);
}

static void draw_task(const struct sudoku_state *game, struct panel *panel)
{
    if (game->deal.practice.text[0] != '\0')
        panel_note(panel, _("Next step"), STYLE_PLAIN, sudoku_practice_label(game));
    else if (!game->unique)
        panel_note(panel, NULL, STYLE_PLAIN, _("This puzzle has several solutions. Any will do."));
}

static void add_keys(const struct sudoku_state *game, const struct sudoku_view *view,
                     enum hint_stage stage, const struct scene *scene)
{
    keybar_add(scene->keybar, CMD_DIGIT, view->pencil ? _("mark") : NULL);
    keybar_add(scene->keybar, CMD_PENCIL, view->pencil ? _("digits") : NULL);
    if (stage != HINT_NONE)
        return;
    if (scene->viewer->helps)
        keybar_add(scene->keybar, CMD_HINT, NULL);
    if (view->pencil || game->marking)
        keybar_add(scene->keybar, CMD_FILL, NULL);
}

void sudoku_draw_panel(const struct sudoku_state *game, const struct sudoku_view *view,
                       int lit_digit, const struct scene *scene)
{
    struct panel *panel = scene->panel;
    bool over = game->solved || game->resigned;
    bool playing = !over && scene->viewer->seat != SEAT_NONE;
    enum hint_stage stage = playing ? hint_stage_now(game, &view->hint) : HINT_NONE;
    bool spacious = panel->place == PANEL_SIDE &&
                    (panel->area.height >= SPACIOUS_ROWS ||
                     (!scene->layout->frameless && panel->area.width >= PAD_ROW_WIDTH));
    bool cramped = stage != HINT_NONE && !spacious;

    if (playing && view->pencil)
        panel_item(panel, STYLE_SELECTED, phrase_padded(_("Notes")).text);
    if (playing && (game->marking || view->pencil) && !sudoku_board_holds_marks(scene->layout))
        draw_cell_marks(game, view->cursor, panel);
    if (!cramped && game->deal.rating.text[0] != '\0')
        panel_fact(panel, _("Rating"), STYLE_PLAIN, game->deal.rating.text);
    if (!cramped && !over)
        draw_pad(game, lit_digit, scene);
    if (!playing)
        return;

    if (view->note != NULL)
        panel_note(panel, NULL, STYLE_PLAIN, view->note);
    else if (stage != HINT_NONE)
        draw_hint(view, stage, scene);
    else if (game->moves == 0 && panel->place != PANEL_TITLE)
        draw_task(game, panel);
    add_keys(game, view, stage, scene);
}
