/* Lines in a panel that say what a glyph on the board stands for. */
#ifndef UI_LEGEND_H
#define UI_LEGEND_H

#include "base/text.h"
#include "ui/layout.h"

struct phrase phrase_glyph(uint32_t glyph);

void legend_add(struct panel *panel, struct cell emblem, const char *meaning);

/*
 * A row of a small table, such as a player's: at the side its figures line up at the right. A
 * space for the emblem leaves it out.
 */
void legend_add_row(struct panel *panel, struct cell emblem, const char *name, const char *figures);

/* Over the figures of the rows that follow; at the side only. */
void legend_add_heading(struct panel *panel, const char *heading);

#endif
