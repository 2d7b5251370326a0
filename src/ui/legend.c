#include "ui/legend.h"

#include <string.h>

enum { TABLE_WIDTH = 20 };

struct phrase phrase_glyph(uint32_t glyph)
{
    struct phrase text = {""};
    utf8_encode(glyph, text.text);
    return text;
}

void legend_add(struct panel *panel, struct cell emblem, const char *meaning)
{
    panel_item(panel, STYLE(emblem.style.ink, 0),
               phrase_of("%s %s", phrase_glyph(emblem.glyph).text, meaning).text);
}

static struct rect reserve_row(struct panel *panel)
{
    return panel_reserve(panel, min_int(panel->area.width, TABLE_WIDTH), 1);
}

void legend_add_row(struct panel *panel, struct cell emblem, const char *name, const char *figures)
{
    struct style style = STYLE_ON(emblem.style.ink, emblem.style.paper);
    struct phrase label = phrase_of("%s %s", phrase_glyph(emblem.glyph).text, name);
    if (panel->place != PANEL_SIDE) {
        const char *joint = strchr(name, ' ') != NULL ? ": " : " "; /* never "Player 1 0" */
        panel_item(panel, style, phrase_of("%s%s%s", text_trim(label.text), joint, figures).text);
        return;
    }
    struct rect row = reserve_row(panel);
    canvas_label(panel->canvas, row, ALIGN_RIGHT, STYLE_BOLD, figures);
    row.width -= canvas_text_width(panel->canvas, figures) + 1;
    canvas_label(panel->canvas, row, ALIGN_LEFT, style.paper == INK_DEFAULT ? style : STYLE_PLAIN, label.text);
    canvas_label(panel->canvas, row, ALIGN_LEFT, style, phrase_glyph(emblem.glyph).text);
}

void legend_add_heading(struct panel *panel, const char *heading)
{
    if (panel->place == PANEL_SIDE)
        canvas_label(panel->canvas, reserve_row(panel), ALIGN_RIGHT, STYLE_MUTED, heading);
}
