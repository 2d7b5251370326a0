/* A player's last results at one setting, as bars and in words. */
#ifndef SHELL_CHART_H
#define SHELL_CHART_H

#include "store/recent.h"
#include "ui/canvas.h"

enum { CHART_MIN_HEIGHT = 4 };

/* A heading, a bar for each result that fits, and a mark under each. `best` may be null. */
void chart_draw(struct canvas *canvas, struct rect area, const struct recent *recent,
                const struct score *best);

struct phrase chart_in_words(const struct recent *recent);

#endif
