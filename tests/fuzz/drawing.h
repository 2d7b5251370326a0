/* One frame of a game, for the fuzzers that play one. */
#ifndef FUZZ_DRAWING_H
#define FUZZ_DRAWING_H

#include "games/view/extra.h"

static inline void draw_game(const char *name, const void *state, void *view,
                             const struct viewer *viewer, struct canvas *canvas)
{
    const struct game_rules *game = game_find(name);
    struct extra_frame frame =
        extra_frame_for(&(struct screen){.keys = view_of(game)->keys}, canvas);
    canvas_begin(canvas, 0);
    view_of(game)->layout(state, view, &frame.layout);
    if (frame.layout.found && view_of(game)->arrange != NULL)
        view_of(game)->arrange(state, view, viewer->seat, &frame.layout);
    if (extra_frame_begin(&frame, view_of(game)->title, "Fuzz"))
        view_of(game)->render(
            state, view,
            &(struct scene){viewer, canvas, &frame.layout, &frame.panel, &frame.keybar, 0});
}

#endif
