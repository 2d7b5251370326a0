/* Draws a match in its frame. Playing, watching and replaying all use it. */
#ifndef SHELL_MATCH_FRAME_H
#define SHELL_MATCH_FRAME_H

#include "shell/settings.h"
#include "store/match.h"

struct match_frame {
    const struct match *match;
    struct canvas *canvas;
    struct layout layout;
    struct panel panel;
    struct keybar keybar;
    int64_t moved_ms; /* for the scene */
};

/* It borrows from the match and the settings. */
struct viewer match_viewer(const struct match *match, const struct settings *settings, int seat);

void match_frame_arrange(const struct canvas *canvas, const struct match *match, void *view,
                         int seat);

/* Places the board, and starts the panel with the setting. False if the window is too small. */
bool match_frame_begin(struct match_frame *frame, struct canvas *canvas, const struct match *match,
                       const void *view, const struct binding *keys);

void match_frame_verdict(struct match_frame *frame, const char *words); /* "" for the game's own */
struct scene match_frame_scene(struct match_frame *frame, const struct viewer *viewer);
void match_frame_board(struct match_frame *frame, const void *view, const struct viewer *viewer);
void match_frame_end(struct match_frame *frame);

#endif
