/* Draws a match in its frame. Playing, watching and replaying all use it. */
#ifndef SHELL_STAGE_H
#define SHELL_STAGE_H

#include "store/match.h"
#include "store/settings.h"

struct stage {
    const struct match *match;
    struct canvas *canvas;
    struct layout layout;
    struct panel panel;
    struct keybar keybar;
};

/* It borrows from the match and the settings. */
struct viewer stage_viewer(const struct match *match, const struct settings *settings, int seat);

/* Places the board, and starts the panel with the setting. False if the window is too small. */
bool stage_begin(struct stage *stage, struct canvas *canvas, const struct match *match,
                 const void *view, const struct binding *keys);

void stage_verdict(struct stage *stage, const char *words); /* "" for the game's own */
void stage_board(struct stage *stage, void *view, const struct viewer *viewer);
void stage_end(struct stage *stage);

#endif
