#include "shell/stage.h"

struct viewer stage_viewer(const struct match *match, const struct settings *settings, int seat)
{
    struct viewer viewer = {.seat = seat,
                            .helps = seat == SEAT_ALL,
                            .preferences = &settings->games[game_index(match->game)]};
    for (int i = 0; i < SEATS_MAX; i++)
        if (match->header.players[i][0] != '\0')
            viewer.names[i] = match->header.players[i];
    return viewer;
}

bool stage_begin(struct stage *stage, struct canvas *canvas, const struct match *match,
                 const void *view, const struct binding *keys)
{
    *stage = (struct stage){match, canvas, .layout = {.canvas = canvas}, .keybar = {.own = keys}};
    match->game->layout(match->state, view, &stage->layout);
    if (!stage->layout.found) {
        canvas_need(canvas, stage->layout.need_width, stage->layout.need_height);
        return false;
    }
    stage->panel = panel_begin(canvas, &stage->layout, match->game->title);
    if (stage->layout.place != PANEL_TITLE)
        panel_item(&stage->panel, STYLE_BOLD,
                   phrase_of("%s%s",
                             match->header.daily > 0 && !match->header.repeat ? "Daily · " : "",
                             match->status.setting)
                       .text);
    return true;
}

void stage_verdict(struct stage *stage, const char *words)
{
    const struct status *status = &stage->match->status;
    if (!status->over)
        return;
    bool lost = status->winner == SEAT_NONE ||
                (status->winner > 0 && status_is_computer(status, status->winner));
    struct style style = STYLE(lost ? INK_RED : INK_ACCENT, ATTR_REVERSE);
    panel_gap(&stage->panel);
    panel_item(&stage->panel, style,
               phrase_of(" %s ", *words != '\0' ? words : status->verdict).text);
}

void stage_board(struct stage *stage, void *view, const struct viewer *viewer)
{
    const struct scene scene = {viewer, stage->canvas, &stage->layout, &stage->panel,
                                &stage->keybar};
    stage->match->game->render(stage->match->state, view, &scene);
}

void stage_end(struct stage *stage)
{
    panel_end(&stage->panel, &stage->layout, &stage->keybar);
}
