/* A still picture of a match's board, drawn by the game itself. */
#ifndef SHELL_PREVIEW_H
#define SHELL_PREVIEW_H

#include "shell/settings.h"
#include "store/match.h"

/* Draws the board in the middle of the area, or the game's picture if no size of it fits. */
void preview_draw(struct canvas *canvas, struct rect area, const struct match *match,
                  const struct settings *settings);

/* Likewise, but a puzzle that waits with its clock stopped stays covered, as it does in a pause. */
void preview_draw_stored(struct canvas *canvas, struct rect area, const struct match *match,
                         const struct settings *settings);

#endif
