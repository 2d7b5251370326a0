/* One frame of a game, for the fuzzers that play one. */
#ifndef FUZZ_DRAWING_H
#define FUZZ_DRAWING_H

#include "games/kit.h"

static inline void draw_game(const char *name, const void *state, void *view,
                             const struct viewer *viewer, struct canvas *canvas)
{
    const struct game *game = game_find(name);
    struct page page = page_for(&(struct screen){.keys = game->keys}, canvas);
    canvas_begin(canvas, 0);
    game->layout(state, view, &page.layout);
    if (page_begin(&page, game->title, "Fuzz"))
        game->render(state, view,
                     &(struct scene){viewer, canvas, &page.layout, &page.panel, &page.keybar});
}

#endif
