#include "ui/legend.h"

#include <string.h>

enum { TABLE_WIDTH = 20 };

struct phrase phrase_glyph(uint32_t glyph)
{
    struct phrase text = {""};
    utf8_encode(glyph, text.text);
    return text;
}

/* An ink that is only for marks has too little contrast for words. */
static struct style words_style(struct cell emblem)
{
    return STYLE(emblem.style.ink < INK_INVERSE ? emblem.style.ink : INK_DEFAULT, 0);
}

static void put_emblem(struct panel *panel, struct rect row, struct cell emblem)
{
    canvas_label(panel->canvas, row, ALIGN_LEFT, STYLE_ON(emblem.style.ink, emblem.style.paper),
                 phrase_glyph(emblem.glyph).text);
}

static void add_item(struct panel *panel, struct cell emblem, const char *text)
{
    const struct panel before = *panel;
    panel_item(panel, words_style(emblem), text);
    bool flows = panel->place != PANEL_SIDE;
    struct rect row = rect_row(panel->area, flows ? panel->y : before.y);
    row.x += flows && panel->y == before.y ? before.x : 0;
    bool shown = !flows || panel->x != before.x || panel->y != before.y;
    if (shown && emblem.glyph != ' ')
        put_emblem(panel, row, emblem);
}

void legend_add(struct panel *panel, struct cell emblem, const char *meaning)
{
    add_item(panel, emblem, phrase_of("%s %s", phrase_glyph(emblem.glyph).text, meaning).text);
}

static struct rect reserve_row(struct panel *panel)
{
    return panel_reserve(panel, min_int(panel->area.width, TABLE_WIDTH), 1);
}

void legend_add_row(struct panel *panel, struct cell emblem, const char *name, const char *figures)
{
    struct phrase label = phrase_of("%s %s", phrase_glyph(emblem.glyph).text, name);
    if (panel->place != PANEL_SIDE) {
        const char *joint = strchr(name, ' ') != NULL ? ": " : " "; /* never "Player 1 0" */
        add_item(panel, emblem, phrase_of("%s%s%s", text_trim(label.text), joint, figures).text);
        return;
    }
    struct rect row = reserve_row(panel);
    canvas_label(panel->canvas, row, ALIGN_RIGHT, STYLE_BOLD, figures);
    row.width -= canvas_text_width(panel->canvas, figures) + 1;
    canvas_label(panel->canvas, row, ALIGN_LEFT, words_style(emblem), label.text);
    put_emblem(panel, row, emblem);
}

void legend_add_heading(struct panel *panel, const char *heading)
{
    if (panel->place == PANEL_SIDE)
        canvas_label(panel->canvas, reserve_row(panel), ALIGN_RIGHT, STYLE_MUTED, heading);
}
