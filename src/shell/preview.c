/* The game draws a whole screen on a canvas of its own, and the board is copied out of that. */
#include "shell/preview.h"

#include <stdlib.h>

#include "shell/match_frame.h"

/* A canvas for the same terminal, with nothing of its own yet. */
static struct canvas canvas_like(const struct canvas *canvas)
{
    struct canvas like = *canvas;
    like.cells = NULL;
    like.marks = NULL;
    like.targets = NULL;
    like.mark_capacity = like.target_capacity = 0;
    return like;
}

/* A board may take the panel's room, so ever narrower windows are tried. */
static struct layout fit_board(struct canvas *window, struct rect area, const struct match *match,
                               const void *view)
{
    static const int panels[] = {LAYOUT_PANEL_COLUMNS, PANEL_MIN_WIDTH, 0};
    for (int i = 0; i < COUNT_OF(panels) && area.width > 0 && area.height > 0; i++) {
        struct layout layout = {.canvas = window};
        canvas_resize(window, area.width + panels[i], area.height + LAYOUT_FRAME_ROWS);
        view_of(match->game)->layout(match->state, view, &layout);
        if (layout.found && layout.board.width <= area.width && layout.board.height <= area.height)
            return layout;
    }
    return (struct layout){0};
}

static void draw_picture(struct canvas *canvas, struct rect area, const struct game_rules *game)
{
    struct rect place = rect_centered(area, PICTURE_WIDTH, PICTURE_HEIGHT);
    if (area.width >= PICTURE_WIDTH && area.height >= PICTURE_HEIGHT)
        view_of(game)->picture(canvas, place.x, place.y);
}

static void copy_board(struct canvas *canvas, struct rect to, const struct layout *layout)
{
    const struct canvas *window = layout->canvas;
    for (int y = 0; y < to.height; y++) {
        const struct cell *row =
            &window->cells[(layout->board.y + y) * window->width + layout->board.x];
        for (int x = 0; x < to.width; x++)
            if (row[x].glyph != 0)
                canvas_put(canvas, to.x + x, to.y + y, row[x].glyph, row[x].style);
    }
}

void preview_draw(struct canvas *canvas, struct rect area, const struct match *match,
                  const struct settings *settings)
{
    const struct game_view *game = view_of(match->game);
    struct canvas window = canvas_like(canvas);
    void *view = xcalloc(1, game->view_size);
    const struct layout layout = fit_board(&window, area, match, view);
    if (layout.found) {
        const struct viewer viewer = match_viewer(match, settings, SEAT_NONE);
        struct panel off_canvas = {&window, PANEL_SIDE,
                                   .area = {window.width, 0, PANEL_MIN_WIDTH, window.height}};
        struct keybar keybar = {.own = game->keys};
        canvas_begin(&window, canvas->now_ms);
        match_frame_arrange(&window, match, view, SEAT_NONE);
        game->render(match->state, view,
                     &(struct scene){.viewer = &viewer,
                                     .canvas = &window,
                                     .layout = &layout,
                                     .panel = &off_canvas,
                                     .keybar = &keybar});
        copy_board(canvas, rect_centered(area, layout.board.width, layout.board.height), &layout);
    } else {
        draw_picture(canvas, area, match->game);
    }
    free(view);
    canvas_free(&window);
}

static void draw_cover(struct canvas *canvas, struct rect area, const struct game_rules *game)
{
    enum { LABEL_WIDTH = 30, LABEL_HEIGHT = PICTURE_HEIGHT + 4 };
    int height = area.height > LABEL_HEIGHT + 6 ? area.height - 2 : area.height;
    struct rect cover = rect_centered(area, 2 * height + 10, height);
    struct rect label = rect_centered(cover, LABEL_WIDTH, LABEL_HEIGHT);
    if (area.height < LABEL_HEIGHT) {
        draw_picture(canvas, area, game);
        return;
    }
    canvas_fill(canvas, cover, U'░', STYLE_FAINT);
    frame_box(canvas, label, STYLE_FAINT);
    label = rect_inset(label, 1, 1);
    draw_picture(canvas, (struct rect){label.x, label.y, label.width, PICTURE_HEIGHT}, game);
    canvas_label(canvas, rect_row(label, label.height - 1), ALIGN_CENTER, STYLE_MUTED,
                 _("Hidden until you go on"));
}

void preview_draw_stored(struct canvas *canvas, struct rect area, const struct match *match,
                         const struct settings *settings)
{
    if (match->game->clock && !match->game->real_time && !match->status.over)
        draw_cover(canvas, area, match->game);
    else
        preview_draw(canvas, area, match, settings);
}
