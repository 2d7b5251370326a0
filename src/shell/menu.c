#include <limits.h>
#include <stdlib.h>

#include "base/clock.h"
#include "shell/screens.h"
#include "ui/frame.h"
#include "ui/help.h"

enum { CMD_GAME = CMD_OWN };
enum {
    RECENT_MAX = 3,
    LINKS_MAX = 12,
    CARD_WIDTH = PICTURE_WIDTH + 4,
    CARD_HEIGHT = PICTURE_HEIGHT + 6,
    LINK_GAP = 2,
    TARGET_ITEM = 1,
};

static const struct binding keys[] = {
    {CMD_GAME, "1-9", N_("game"), N_("open a game by its number"), NULL},
    {0},
};

/* To one of the shell's screens, or else to a game's extra. */
struct link {
    const char *label;
    void (*open)(struct app *app);
    const struct game_rules *game;
    const struct extra *extra;
};

static const struct link own_links[] = {
    {N_("Daily"), .open = daily_open},       {N_("Unfinished"), .open = unfinished_open},
    {N_("Replays"), .open = finished_open},  {N_("Scores"), .open = scores_screen_open},
    {N_("Settings"), .open = settings_open},
};

/* Items are numbered through three groups: recent games, a card for each game, and links. */
enum { FIRST_CARD = RECENT_MAX, FIRST_LINK = FIRST_CARD + GAMES_MAX };
enum { ITEMS = FIRST_LINK + LINKS_MAX };

struct menu {
    struct screen screen;
    struct app *app;
    struct listing waiting;
    struct log_summary recent[RECENT_MAX];
    struct phrase best[GAMES_MAX];
    struct link links[LINKS_MAX];
    int link_count;
    struct rect places[ITEMS]; /* no width for an item that there is no room for */
    int focus;
    int streak;
};

static bool is_waiting(const struct menu *menu, const struct game_rules *game)
{
    for (int i = 0; i < menu->waiting.count; i++)
        if (listed_game_is(&menu->waiting.games[i], game))
            return true;
    return false;
}

/* The best result at the setting that was played last. */
static struct phrase describe_best(const struct leaderboard *board)
{
    if (board == NULL)
        return (struct phrase){""};
    if (board->game->ranking == RANK_BY_MOVES)
        return phrase_of(_("Won %1$d of %2$d"), board->won, board->played);
    return board->top_count > 0
               ? phrase_of(_("Best %s"), score_label(&board->top[0]).text)
               : phrase_of(plural("%d played", "%d played", board->played), board->played);
}

static void on_show(struct screen *screen)
{
    struct menu *menu = (struct menu *)screen;
    menu->waiting.count = 0;
    library_list(&menu->app->library, SHELF_PLAYING, &menu->waiting);
    for (int i = 0; i < min_int(menu->waiting.count, RECENT_MAX); i++)
        menu->recent[i] = library_summary(&menu->app->library, &menu->waiting.games[i]);
    if (menu->focus < FIRST_CARD)
        menu->focus = 0;

    struct standings standings = app_standings(menu->app);
    menu->streak = standings_streak(&standings, clock_day(clock_wall_ms()));
    for (int i = 0; games[i] != NULL; i++)
        menu->best[i] = describe_best(standings_find(&standings, games[i], 0));
    standings_free(&standings);
}

static void choose(struct menu *menu)
{
    if (menu->focus >= FIRST_LINK) {
        const struct link *link = &menu->links[menu->focus - FIRST_LINK];
        if (link->open != NULL)
            link->open(menu->app);
        else
            extra_open(menu->app, link->game, link->extra, play_start);
    } else if (menu->focus >= FIRST_CARD) {
        game_open(menu->app, games[menu->focus - FIRST_CARD]);
    } else {
        play_open(menu->app, app_load(menu->app, menu->waiting.games[menu->focus].id, MATCH_PLAY));
    }
}

static const struct game_rules *focused_game(const struct menu *menu)
{
    if (menu->focus >= FIRST_LINK)
        return NULL;
    return menu->focus >= FIRST_CARD ? games[menu->focus - FIRST_CARD]
                                     : menu->recent[menu->focus].game;
}

/* The arrows go by where things are, so they work in every arrangement. */
static void move_focus(struct menu *menu, int dx, int dy)
{
    struct rect from = menu->places[menu->focus];
    int nearest = INT_MAX;
    for (int i = 0; i < ITEMS; i++) {
        int across = menu->places[i].x - from.x;
        int down = menu->places[i].y - from.y;
        int distance = abs(down) * 1000 + abs(across);
        bool ahead = dy != 0 ? down * dy > 0 : down == 0 && across * dx > 0;
        if (menu->places[i].width > 0 && ahead && distance < nearest) {
            nearest = distance;
            menu->focus = i;
        }
    }
}

/* Line mode lists the games first, so that their numbers are the same as on the screen. */
static int listed_item(const struct menu *menu, int index)
{
    int links = index - game_count(), recent = links - menu->link_count;
    return links < 0 ? FIRST_CARD + index : recent < 0 ? FIRST_LINK + links : recent;
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct menu *menu = (const struct menu *)screen;
    outline->title = phrase_of("termgames");
    for (int i = 0; games[i] != NULL; i++)
        outline_item(outline, game_title(games[i]),
                     is_waiting(menu, games[i]) ? _("Continue") : menu->best[i].text);
    for (int i = 0; i < menu->link_count; i++)
        outline_item(outline, _(menu->links[i].label), "");
    for (int i = 0; i < min_int(menu->waiting.count, RECENT_MAX); i++) {
        struct outline_item *item =
            saved_game_outline(outline, &menu->waiting.games[i], &menu->recent[i]);
        item->name = phrase_of(_("Continue %s"), item->name.text);
    }
    if (menu->streak > 0)
        outline_fact(outline, phrase_of(_("Daily streak: %d"), menu->streak).text);
    outline_item_command(outline, CMD_NEW, N_("new"));
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct menu *menu = (struct menu *)screen;
    int number = (int)input->key - '1';
    if (input->item > 0)
        menu->focus = listed_item(menu, input->item - 1);
    if (input->kind == INPUT_CLICK && input->target >= TARGET_ITEM) {
        menu->focus = input->target - TARGET_ITEM;
        choose(menu);
    } else if (input->command == CMD_GAME && number < game_count()) {
        menu->focus = FIRST_CARD + number;
        choose(menu);
    } else if (input->command == CMD_CHOOSE) {
        choose(menu);
    } else if (input->command == CMD_NEW && focused_game(menu) != NULL) {
        struct new_game_spec spec = spec_default(focused_game(menu));
        new_game_open(menu->app, &spec, play_start, NULL);
    } else if (input->command == CMD_NEW) {
        stack_say(screen->stack, _("That is not a game."));
    } else if (input->command == CMD_HELP) {
        help_open(
            screen,
            _("Choose a game with the arrows and Enter, its number, or a click. Every move is "
              "saved as you make it, so leave whenever you like: the game will wait here."),
            (const int[]){CMD_UP, CMD_CHOOSE, CMD_NEW, CMD_BACK, CMD_NONE});
    } else {
        move_focus(menu, command_dx(input->command), command_dy(input->command));
    }
    return false;
}

/* Makes the item clickable, and returns whether it has the focus. */
static bool begin_item(const struct menu *menu, struct canvas *canvas, int item)
{
    struct rect area = menu->places[item];
    canvas_target(canvas, area, TARGET_ITEM + item, 1, 1);
    if (menu->focus == item)
        canvas_focus_at(canvas, area.x + (item < FIRST_LINK ? 2 : 1),
                        area.y + (area.height == CARD_HEIGHT ? PICTURE_HEIGHT + 2 : 0));
    return menu->focus == item;
}

static void draw_recent(const struct menu *menu, struct canvas *canvas, int index)
{
    struct rect row = menu->places[index];
    bool focused = begin_item(menu, canvas, index);
    if (index == 0)
        canvas_text(canvas, row.x + 2, row.y - 1, STYLE_MUTED, _("Continue"));
    canvas_put(canvas, row.x, row.y, focused ? U'›' : U' ', STYLE_ACCENT);
    saved_game_draw(canvas, rect_inset(row, 2, 0), &menu->waiting.games[index],
                    &menu->recent[index], focused ? STYLE_ACCENT : STYLE_BOLD);
}

/* With its picture if its place is a card's; otherwise on one line. */
static void draw_game(const struct menu *menu, struct canvas *canvas, int index)
{
    struct rect area = menu->places[FIRST_CARD + index];
    const struct game_rules *game = games[index];
    bool focused = begin_item(menu, canvas, FIRST_CARD + index);
    bool waiting = is_waiting(menu, game);
    struct rect text = rect_inset(area, 2, 0);
    if (area.height == CARD_HEIGHT) {
        frame_box(canvas, area, focused ? STYLE_ACCENT : STYLE_FAINT);
        view_of(game)->picture(canvas, text.x, area.y + 1);
        text = rect_below(text, PICTURE_HEIGHT + 2);
        canvas_label(canvas, rect_row(text, 1), ALIGN_LEFT, STYLE_MUTED, menu->best[index].text);
        canvas_label(canvas, rect_row(text, 2), ALIGN_LEFT,
                     waiting ? STYLE(INK_ACCENT, 0) : STYLE_MUTED,
                     waiting ? _("Continue") : _("New game"));
    } else {
        canvas_label(canvas, text, ALIGN_RIGHT, STYLE_MUTED,
                     waiting ? _("Continue") : menu->best[index].text);
    }
    int x = canvas_printf(canvas, text.x - 1, text.y, focused ? STYLE_SELECTED : STYLE_MUTED, " %d",
                          index + 1);
    canvas_printf(canvas, x, text.y, focused ? STYLE_SELECTED : STYLE_BOLD, " %s ",
                  game_title(game));
}

/* Returns the rows that they take. */
static int place_links(struct menu *menu, const struct canvas *canvas, struct rect area)
{
    int x = 1, row = 0;
    for (int i = 0; i < menu->link_count; i++) {
        int width = canvas_text_width(canvas, _(menu->links[i].label)) + 2;
        if (x + width > area.width) {
            x = 1;
            row++;
        }
        menu->places[FIRST_LINK + i] = (struct rect){area.x + x, area.y + row, width, 1};
        x += width + (area.width > 60 ? LINK_GAP : 0);
    }
    return row + 1;
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    struct menu *menu = (struct menu *)screen;
    struct rect body = rect_inset(frame_body(canvas), 0, -1);
    int count = game_count();
    int fitting = max_int(body.width / CARD_WIDTH, 1);
    int down = max_int((count + fitting - 1) / fitting, 1);
    int across = max_int((count + down - 1) / down, 1);
    struct rect card = {0, 0, CARD_WIDTH, CARD_HEIGHT};
    int width = across * CARD_WIDTH;
    int link_rows = place_links(menu, canvas, (struct rect){.width = width}) + 1;
    int card_rows = down * CARD_HEIGHT;
    if (card_rows + link_rows > body.height || across == 1) {
        width = min_int(body.width, 4 * CARD_WIDTH);
        card = (struct rect){0, 0, width, 1};
        across = 1;
        card_rows = count;
        link_rows = place_links(menu, canvas, (struct rect){.width = width}) + 1;
    }
    int spare = body.height - card_rows - link_rows;
    int recent = clamp_int(spare - 2, 0, min_int(menu->waiting.count, RECENT_MAX));
    int recent_rows = recent > 0 ? recent + 2 : 0;
    if (menu->focus < FIRST_CARD && menu->focus >= recent)
        menu->focus = FIRST_CARD;

    struct rect area = rect_centered(body, width, recent_rows + card_rows + link_rows);
    for (int i = 0; i < RECENT_MAX; i++)
        menu->places[i] = i < recent ? rect_row(area, i + 1) : (struct rect){0};
    for (int i = 0; i < count; i++) {
        card.x = area.x + i % across * card.width;
        card.y = area.y + recent_rows + i / across * card.height;
        menu->places[FIRST_CARD + i] = card;
    }
    place_links(menu, canvas, rect_below(area, recent_rows + card_rows + 1));
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct menu *menu = (const struct menu *)screen;
    frame_begin(canvas, NULL);
    for (int i = 0; i < RECENT_MAX && menu->places[i].width > 0; i++)
        draw_recent(menu, canvas, i);
    for (int i = 0; games[i] != NULL; i++)
        draw_game(menu, canvas, i);
    for (int i = 0; i < menu->link_count; i++)
        canvas_text(canvas, menu->places[FIRST_LINK + i].x, menu->places[FIRST_LINK + i].y,
                    begin_item(menu, canvas, FIRST_LINK + i) ? STYLE_SELECTED : STYLE_PLAIN,
                    phrase_padded(_(menu->links[i].label)).text);
    if (menu->streak > 0)
        canvas_label(canvas, (struct rect){0, 0, canvas->width - 1, 1}, ALIGN_RIGHT, STYLE_MUTED,
                     phrase_of(_("Daily streak: %d"), menu->streak).text);

    const struct game_rules *game = focused_game(menu);
    struct keybar bar = {.own = keys};
    keybar_add(&bar, CMD_CHOOSE,
               game == NULL             ? _("open")
               : is_waiting(menu, game) ? _("continue")
                                        : _("play"));
    if (game != NULL)
        keybar_add(&bar, CMD_NEW, _("new game"));
    keybar_add_text(&bar, "←↑↓→", _("move"));
    keybar_add(&bar, CMD_HELP, NULL);
    keybar_add(&bar, CMD_BACK, screen->below != NULL ? _("back") : NULL);
    keybar_draw(&bar, canvas);
}

static void on_destroy(struct screen *screen)
{
    listing_free(&((struct menu *)screen)->waiting);
}

void menu_open(struct app *app)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .outline = on_outline,
                                          .input = on_input,
                                          .show = on_show,
                                          .destroy = on_destroy};
    struct menu *menu = screen_push(&app->stack, sizeof *menu, &ops, keys);
    menu->app = app;
    for (; menu->link_count < COUNT_OF(own_links); menu->link_count++)
        menu->links[menu->link_count] = own_links[menu->link_count];
    for (const struct game_rules *const *game = games; *game != NULL; game++)
        for (const struct extra *extra = view_of(*game)->extras;
             extra != NULL && extra->label != NULL; extra++)
            if (extra->menu_label != NULL && !(extra->is_picture && app->stack.in_lines) &&
                menu->link_count < LINKS_MAX)
                menu->links[menu->link_count++] =
                    (struct link){extra->menu_label, NULL, *game, extra};
}
