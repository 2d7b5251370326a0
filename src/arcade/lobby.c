#include "arcade/offers.h"
#include "arcade/screens.h"
#include "base/clock.h"
#include "shell/screens.h"
#include "ui/frame.h"
#include "ui/help.h"
#include "ui/list.h"

enum { CMD_ALONE = CMD_OWN, CMD_BOARDS };
enum {
    PAGE_WIDTH = 100,
    PAGE_HEIGHT = 30,
    ROSTER_WIDTH = PLAYER_NAME_MAX + 2,
    VERB_WIDTH = 7,
    OFFER_WIDTH = 20
};
enum { TARGET_OFFER = 1, NAMES_SAID_MAX = 12 };
enum { DELAY_PER_VISITOR_US = 10000 };

static const struct binding keys[] = {
    {CMD_NEW, "n", N_("new table"), N_("open a table"), "new"},
    {CMD_ALONE, "p", N_("play alone"), N_("your own games, scores and settings"), NULL},
    {CMD_BOARDS, "b", N_("boards"), N_("the leaderboards"), NULL},
    {0},
};

static const struct {
    const char *group;
    const char *name;
    const char *action;
} wording[] = {
    [OFFER_RETURN] = {N_("Tables"), N_("Rejoin"), N_("rejoin")},
    [OFFER_JOIN] = {N_("Tables"), N_("Join"), N_("join")},
    [OFFER_NEW_TABLE] = {N_("Tables"), N_("New table"), N_("open")},
    [OFFER_DAILY] = {N_("Today's deals"), N_("Daily"), N_("play")},
    [OFFER_PLAY_ALONE] = {N_("More"), N_("Play alone"), N_("open")},
    [OFFER_LEADERBOARDS] = {N_("More"), N_("Leaderboards"), N_("open")},
    [OFFER_NAME] = {N_("More"), N_("Choose a name"), N_("open")},
    [OFFER_WATCH] = {N_("Playing now"), N_("Watch"), N_("watch")},
};

struct lobby {
    struct screen screen;
    struct arcade *arcade;
    struct listener listener;
    struct offers offers;
    struct list list;   /* of the offers */
    int first_line;     /* at the top; headings and gaps count as lines too */
    bool steered;       /* the player has moved the selection, so it keeps to its offer */
    int64_t refresh_us; /* when the offers are to be gathered again */
    bool notified;
};

static void refresh(struct lobby *lobby)
{
    listener_take_news(&lobby->listener);
    struct offers fresh = offers_gather(lobby->arcade);
    int selected = lobby->steered ? lobby->list.selected : 0;
    for (int i = 0; lobby->steered && i < fresh.count; i++)
        if (offer_matches(&fresh.all[i], &lobby->offers.all[lobby->list.selected]))
            selected = i;
    offers_free(&lobby->offers);
    lobby->offers = fresh;
    lobby->list.count = fresh.count;
    lobby->list.selected = min_int(selected, fresh.count - 1);
    lobby->notified = false;
    lobby->refresh_us = clock_now_us() + clock_until_tomorrow_ms() * 1000; /* new dailies */
}

static void on_show(struct screen *screen)
{
    struct lobby *lobby = (struct lobby *)screen;
    lobby->steered = false;
    listener_open(&lobby->listener, arcade_path(lobby->arcade, LOBBY_LISTENERS).text, LOBBY_TOPIC);
    refresh(lobby);
}

static void on_hide(struct screen *screen)
{
    listener_close(&((struct lobby *)screen)->listener);
}

static void on_wake(struct screen *screen, int64_t now_us, struct wakeup *wakeup)
{
    struct lobby *lobby = (struct lobby *)screen;
    /* A crowd that all looked at once would hold up the games, so each waits a random while. */
    if (!lobby->notified && listener_take_news(&lobby->listener)) {
        struct rng rng = rng_seeded(clock_seed());
        lobby->notified = true;
        lobby->refresh_us =
            now_us + rng_below(&rng, 1 + lobby->offers.visitors.count * DELAY_PER_VISITOR_US);
    }
    if (now_us >= lobby->refresh_us)
        refresh(lobby);
    if (!lobby->notified)
        wake_on_fd(wakeup, lobby->listener.fd);
    wake_at(wakeup, lobby->refresh_us);
}

static void take_up(struct arcade *arcade, const struct offer *offer)
{
    switch (offer->kind) {
    case OFFER_RETURN:
    case OFFER_JOIN:
        waiting_room_open(arcade, offer->visitor.activity);
        break;
    case OFFER_NEW_TABLE:
        new_table_open(arcade);
        break;
    case OFFER_PLAY_ALONE:
        menu_open(&arcade->app);
        break;
    case OFFER_LEADERBOARDS:
        leaderboards_open(arcade);
        break;
    case OFFER_NAME:
        name_screen_open(arcade);
        break;
    case OFFER_DAILY:
        game_open_daily(&arcade->app, offer->game);
        break;
    case OFFER_WATCH:
        watch_open(arcade, &offer->visitor);
        break;
    }
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct lobby *lobby = (struct lobby *)screen;
    enum list_event event = list_input(&lobby->list, input);
    if (input->kind == INPUT_CLICK && input->target >= TARGET_OFFER) {
        lobby->list.selected = min_int(input->target - TARGET_OFFER, lobby->list.count - 1);
        event = LIST_CHOSEN;
    }
    lobby->steered |= event == LIST_MOVED;
    if (event == LIST_CHOSEN)
        take_up(lobby->arcade, &lobby->offers.all[lobby->list.selected]);
    else if (input->command == CMD_NEW)
        new_table_open(lobby->arcade);
    else if (input->command == CMD_ALONE)
        menu_open(&lobby->arcade->app);
    else if (input->command == CMD_BOARDS)
        leaderboards_open(lobby->arcade);
    else if (input->command == CMD_HELP)
        help_open(
            screen,
            _("Open a table and wait for others, or join one. The computer can fill a seat. If you "
              "are cut off in a game, connect again and you are back in your seat. Each daily deal "
              "is the same for everyone, and counts once."),
            (const int[]){CMD_UP, CMD_CHOOSE, CMD_BACK, CMD_NONE});
    return false;
}

static bool is_last_connection(const struct visitors *visitors, int index)
{
    return index + 1 == visitors->count ||
           !text_equal(visitors->all[index].id, visitors->all[index + 1].id);
}

static struct phrase head_count(const struct visitors *visitors)
{
    int people = 0;
    for (int i = 0; i < visitors->count; i++)
        people += is_last_connection(visitors, i);
    return phrase_of(plural("%d here", "%d here", people), people);
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct offers *offers = &((const struct lobby *)screen)->offers;
    outline->title = phrase_of(_("Arcade"));
    struct phrase names = {""};
    for (int i = 0; i < min_int(offers->visitors.count, NAMES_SAID_MAX); i++)
        if (is_last_connection(&offers->visitors, i))
            phrase_append(&names, offers->visitors.all[i].name);
    buffer_say(&outline->details, _("%1$s: %2$s"), head_count(&offers->visitors).text, names.text);

    for (const struct offer *offer = offers->all; offer < offers->all + offers->count; offer++) {
        struct phrase name = phrase_of("%s", _(wording[offer->kind].name));
        if (offer->game != NULL)
            name = phrase_of("%s %s", name.text, game_title(offer->game));
        struct outline_item *item =
            outline_item(outline, name.text,
                         phrase_of(offer->done ? _("played · %s") : "%s", offer->detail.text).text);
        item->id = offer_id(offer);
        item->quiet = offer->kind > OFFER_JOIN;
    }
    outline_command(outline, CMD_NEW, N_("new"));
}

static void draw_offer(const struct offer *offer, struct canvas *canvas, struct rect row,
                       bool selected)
{
    const char *name = _(wording[offer->kind].name);
    bool urgent = offer->kind <= OFFER_JOIN;
    struct style style = selected ? STYLE_ACCENT : STYLE_BOLD;
    canvas_label(canvas, row, ALIGN_LEFT, style,
                 offer->game != NULL
                     ? phrase_of("%s%*s%s", name,
                                 max_int(VERB_WIDTH - canvas_text_width(canvas, name), 1), "",
                                 game_title(offer->game))
                           .text
                     : name);
    row.x += OFFER_WIDTH;
    row.width -= OFFER_WIDTH;
    canvas_label(canvas, row, ALIGN_LEFT,
                 urgent || offer->kind == OFFER_WATCH ? STYLE_PLAIN : STYLE_MUTED,
                 phrase_of(offer->done ? "✓ %s" : "%s", offer->detail.text).text);
}

static bool starts_group(const struct offers *offers, int index)
{
    return index == 0 || !text_equal(wording[offers->all[index].kind].group,
                                     wording[offers->all[index - 1].kind].group);
}

/* The roster stands beside the offers in a wide window, and below them in a narrow one. */
static struct rect offers_area(const struct canvas *canvas, struct rect *roster)
{
    struct rect area = rect_centered(frame_body(canvas), PAGE_WIDTH, PAGE_HEIGHT);
    if (area.width >= 70) {
        area.width -= ROSTER_WIDTH + 3;
        *roster = (struct rect){area.x + area.width + 3, area.y, ROSTER_WIDTH, area.height};
    } else {
        area.height -= area.height / 4;
        *roster = (struct rect){area.x, area.y + area.height + 1, area.width, area.height / 3};
    }
    return area;
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    struct lobby *lobby = (struct lobby *)screen;
    const struct offers *offers = &lobby->offers;
    struct rect roster, area = offers_area(canvas, &roster);
    int selected_line = -2;
    for (int i = 0; i <= lobby->list.selected; i++)
        selected_line += starts_group(offers, i) ? 3 : 1;
    lobby->first_line =
        clamp_int(lobby->first_line, selected_line - area.height + 1, selected_line - 1);
    lobby->list.rows = area.height;
}

static void draw_offers(const struct lobby *lobby, struct canvas *canvas, struct rect area)
{
    const struct offers *offers = &lobby->offers;

    int line = -2 - lobby->first_line;
    for (int i = 0; i < offers->count; i++) {
        line += starts_group(offers, i) ? 3 : 1;
        struct rect row = rect_row(area, line);
        if (starts_group(offers, i))
            canvas_label(canvas, rect_row(area, line - 1), ALIGN_LEFT, STYLE_MUTED,
                         _(wording[offers->all[i].kind].group));
        canvas_label(canvas, row, ALIGN_LEFT, STYLE_ACCENT, i == lobby->list.selected ? "›" : "");
        canvas_target(canvas, row, TARGET_OFFER + i, 1, 1);
        if (i == lobby->list.selected)
            canvas_focus_at(canvas, row.x + 2, row.y);
        draw_offer(&offers->all[i], canvas, rect_inset(row, 2, 0), i == lobby->list.selected);
    }
    if (line >= area.height)
        canvas_put(canvas, area.x + area.width - 1, area.y + area.height - 1, U'↓', STYLE_MUTED);
}

static void draw_roster(const struct lobby *lobby, struct canvas *canvas, struct rect area)
{
    const struct visitors *visitors = &lobby->offers.visitors;
    struct panel panel = {canvas, area.width > ROSTER_WIDTH ? PANEL_BELOW : PANEL_SIDE, area, 0, 0,
                          false};
    panel_item(&panel, STYLE_BOLD, head_count(visitors).text);
    for (int i = 0; i < visitors->count; i++) {
        const struct visitor *visitor = &visitors->all[i];
        if (is_last_connection(visitors, i))
            panel_item(
                &panel,
                text_equal(visitor->id, lobby->arcade->player.id) ? STYLE(INK_ACCENT, 0)
                                                                  : STYLE_PLAIN,
                phrase_of("%s %s", visitor->activity[0] != '\0' ? "●" : "○", visitor->name).text);
    }
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct lobby *lobby = (const struct lobby *)screen;
    struct rect roster, area = offers_area(canvas, &roster);
    frame_begin(canvas, _("Arcade"));
    canvas_label(canvas, (struct rect){0, 0, canvas->width - 1, 1}, ALIGN_RIGHT, STYLE_MUTED,
                 canvas->width > 40 ? lobby->arcade->player.name : "");
    if (roster.x > area.x)
        canvas_fill(canvas, (struct rect){roster.x - 2, area.y, 1, area.height}, U'│', STYLE_FAINT);
    draw_roster(lobby, canvas, roster);
    draw_offers(lobby, canvas, area);

    struct keybar bar = {.own = keys};
    keybar_add(&bar, CMD_CHOOSE, _(wording[lobby->offers.all[lobby->list.selected].kind].action));
    keybar_add(&bar, CMD_NEW, NULL);
    keybar_add(&bar, CMD_ALONE, NULL);
    keybar_add(&bar, CMD_BOARDS, NULL);
    keybar_add(&bar, CMD_HELP, NULL);
    keybar_add(&bar, CMD_BACK, NULL);
    keybar_draw(&bar, canvas);
}

static void on_destroy(struct screen *screen)
{
    offers_free(&((struct lobby *)screen)->offers);
}

void lobby_open(struct arcade *arcade)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .outline = on_outline,
                                          .input = on_input,
                                          .wake = on_wake,
                                          .show = on_show,
                                          .hide = on_hide,
                                          .destroy = on_destroy};
    struct lobby *lobby = screen_push(&arcade->app.stack, sizeof *lobby, &ops, keys);
    lobby->arcade = arcade;
}
