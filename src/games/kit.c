#include "games/kit.h"

#include <stdlib.h>

struct move move_towards(int seat, char verb, enum direction way)
{
    return (struct move){.seat = seat, .verb = verb, .count = 1, .args = {(int32_t)way}};
}

bool move_has_direction(const struct move *move)
{
    return move->count == 1 && move->args[0] >= 0 && move->args[0] < DIRECTIONS;
}

bool seat_is_own(const struct viewer *viewer, int seat, int people)
{
    return viewer->seat == seat || (viewer->seat == SEAT_ALL && seat == 0 && people == 1);
}

struct phrase seat_name(const struct viewer *viewer, int seat, int people, const char *computer)
{
    if (seat_is_own(viewer, seat, people))
        return phrase_of("You");
    if (viewer->names[seat] != NULL)
        return phrase_of("%s", viewer->names[seat]);
    if (seat >= people)
        return phrase_of("%s", computer);
    return people == 1 ? phrase_of("Player") : phrase_of("Player %d", seat + 1);
}

struct page page_for(const struct screen *screen, struct canvas *canvas)
{
    return (struct page){canvas, .layout = {.canvas = canvas}, .keybar = {.own = screen->keys}};
}

bool page_begin(struct page *page, const char *game_title, const char *title)
{
    const struct layout *layout = &page->layout;
    if (!layout->found) {
        canvas_need(page->canvas, layout->need_width, layout->need_height);
        return false;
    }
    struct phrase path = phrase_of("%s › %s", game_title, title);
    bool cramped = (layout->frameless || layout->place == PANEL_TITLE) &&
                   canvas_text_width(page->canvas, path.text) > PANEL_MIN_WIDTH;
    page->panel = panel_begin(page->canvas, layout, cramped ? title : path.text);
    return true;
}

void page_end(struct page *page)
{
    keybar_add(&page->keybar, CMD_HELP, NULL);
    keybar_add(&page->keybar, CMD_BACK, "back");
    panel_end(&page->panel, &page->layout, &page->keybar);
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
