#include "games/view/extra.h"

#include <stdlib.h>

struct extra_frame extra_frame_for(const struct screen *screen, struct canvas *canvas)
{
    return (struct extra_frame){canvas, .layout = {.canvas = canvas},
                                .keybar = {.own = screen->keys}};
}

bool extra_frame_begin(struct extra_frame *frame, const char *game, const char *title)
{
    const struct layout *layout = &frame->layout;
    if (!layout->found) {
        canvas_need(frame->canvas, layout->need_width, layout->need_height);
        return false;
    }
    struct phrase path = phrase_of("%s › %s", game, title);
    bool cramped = (layout->frameless || layout->place == PANEL_TITLE) &&
                   canvas_text_width(frame->canvas, path.text) > PANEL_MIN_WIDTH;
    frame->panel = panel_begin(frame->canvas, layout, cramped ? title : path.text);
    return true;
}

void extra_frame_end(struct extra_frame *frame)
{
    keybar_add(&frame->keybar, CMD_HELP, NULL);
    keybar_add(&frame->keybar, CMD_BACK, _("back"));
    panel_end(&frame->panel, &frame->layout, &frame->keybar);
}

bool extra_play(struct extra_context *context, char *deal)
{
    struct error error;
    bool started = context->play(context, deal, &error);
    if (!started)
        stack_notice(context->stack, "%s", error.text);
    free(deal);
    return started;
}
