/* At a table, before its game starts. */
#include "arcade/joining.h"
#include "arcade/screens.h"
#include "arcade/seats.h"
#include "base/clock.h"
#include "ui/frame.h"

enum { CMD_COMPUTER = CMD_OWN };
enum { PULSE_US = 1000000, PAGE_WIDTH = 40 };

static const struct binding keys[] = {
    {CMD_COMPUTER, "c", N_("add computer"), N_("let the computer fill a seat"), NULL},
    {0},
};

struct waiting_room {
    struct screen screen;
    struct arcade *arcade;
    struct table *table; /* null once it has been handed on */
    struct listener listener;
};

static void on_show(struct screen *screen)
{
    struct waiting_room *room = (struct waiting_room *)screen;
    presence_announce(room->arcade, room->table->id);
}

static void on_wake(struct screen *screen, int64_t now_us, struct wakeup *wakeup)
{
    struct waiting_room *room = (struct waiting_room *)screen;
    struct table *table = room->table;
    listener_take_news(&room->listener);
    presence_pulse(room->arcade);
    table_catch_up(table);
    int64_t early_ms = table->started_ms - clock_wall_ms();
    if (table_seat_of(table, room->arcade->player.id) == SEAT_NONE) {
        stack_notice(screen->stack, _("You were away, and have left the table."));
        screen_close(screen);
    } else if (table->started_ms != 0 && early_ms <= 0) {
        room->table = NULL;
        table_session_open(room->arcade, table, waiting_room_open_new);
        screen_close(screen);
    }
    wakeup->busy = early_ms > 0;
    wake_on_fd(wakeup, room->listener.fd);
    wake_at(wakeup, now_us + (early_ms > 0 ? (early_ms - 1) % 1000 * 1000 + 1000 : PULSE_US));
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct waiting_room *room = (struct waiting_room *)screen;
    if (input->command == CMD_COMPUTER ||
        (input->command == CMD_CHOOSE && table_seats(room->table) > 1))
        table_tell(room->arcade, room->table,
                   input->command == CMD_CHOOSE ? TABLE_START : TABLE_ADD_COMPUTER,
                   &room->arcade->player);
    return room->table->started_ms != 0; /* too late to slip away */
}

static struct phrase game_label(const struct table *table)
{
    return phrase_of(table_is_race(table) ? _("%s race") : "%s", game_title(table->game));
}

static struct phrase progress_label(const struct table *table)
{
    int seconds = (int)((table->started_ms - clock_wall_ms() + 999) / 1000);
    return table->started_ms == 0 ? phrase_of(_("Waiting for players…"))
                                  : phrase_of(_("Starting in %d"), seconds);
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct table *table = ((const struct waiting_room *)screen)->table;
    outline->title = phrase_of("%s · %s", game_label(table).text, table_describe(table).text);
    for (int seat = 0; seat < table_seats(table); seat++)
        outline_fact(outline,
                     phrase_of(_("Seat %1$d: %2$s."), seat + 1, table_name_at(table, seat)).text);
    outline_fact(outline, progress_label(table).text);
    if (table->started_ms != 0)
        return;
    outline->takes = _("Wait for others, or type add computer.");
    if (table_seats(table) > 1)
        outline_command(outline, CMD_CHOOSE, N_("start"));
    outline_command(outline, CMD_COMPUTER, N_("add computer"));
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct table *table = ((const struct waiting_room *)screen)->table;
    struct rect area = frame_card(canvas, frame_begin(canvas, _("Arcade › Table")), PAGE_WIDTH,
                                  table->capacity + 5);
    canvas_label(canvas, area, ALIGN_LEFT, STYLE_BOLD, game_label(table).text);
    canvas_label(canvas, rect_row(area, 1), ALIGN_LEFT, STYLE_MUTED, table_describe(table).text);
    for (int seat = 0; seat < table->capacity; seat++) {
        bool taken = seat < table_seats(table);
        canvas_printf(canvas, area.x, area.y + 3 + seat, taken ? STYLE_PLAIN : STYLE_MUTED, "%s %s",
                      taken ? "●" : "○", taken ? table_name_at(table, seat) : _("free"));
    }
    canvas_focus_at(canvas, area.x, area.y + area.height - 1);
    canvas_label(canvas, rect_row(area, area.height - 1), ALIGN_LEFT, STYLE_ACCENT,
                 progress_label(table).text);
    if (table->started_ms != 0)
        return;

    struct keybar bar = {.own = keys};
    if (table_seats(table) > 1)
        keybar_add(&bar, CMD_CHOOSE, _("start"));
    keybar_add(&bar, CMD_COMPUTER, NULL);
    keybar_add(&bar, CMD_BACK, NULL);
    keybar_draw(&bar, canvas);
}

static void on_destroy(struct screen *screen)
{
    struct waiting_room *room = (struct waiting_room *)screen;
    struct arcade *arcade = room->arcade;
    listener_close(&room->listener);
    if (room->table == NULL)
        return;
    presence_announce(arcade, "");
    if (!presence_at_table(arcade, arcade->player.id, room->table->id)) /* on another connection */
        table_tell(arcade, room->table, TABLE_STAND, &arcade->player);
    if (table_seat_of(room->table, arcade->player.id) == SEAT_NONE)
        seat_release(arcade, arcade->player.id, room->table->id);
    table_close(room->table);
}

bool waiting_room_open(struct arcade *arcade, const char *table_id)
{
    static const struct screen_ops ops = {.render = on_render,
                                          .outline = on_outline,
                                          .input = on_input,
                                          .wake = on_wake,
                                          .show = on_show,
                                          .destroy = on_destroy};
    struct error error;
    struct table *table = seat_take(arcade, table_id, &error);
    if (table == NULL) {
        stack_notice(&arcade->app.stack, "%s", error.text);
        return false;
    }
    struct waiting_room *room = screen_push(&arcade->app.stack, sizeof *room, &ops, keys);
    room->arcade = arcade;
    room->table = table;
    listener_open(&room->listener, table_listeners(arcade).text, table_id);
    return true;
}

bool waiting_room_open_new(struct arcade *arcade, const char *table_id,
                           const struct new_game_spec *spec, int capacity, int computers)
{
    struct error error;
    if (table_exists(arcade, table_id) ||
        (seat_may_open_table(arcade, &error) &&
         table_create(arcade, table_id, spec, capacity, computers, &error)))
        return waiting_room_open(arcade, table_id);
    stack_notice(&arcade->app.stack, "%s", error.text);
    return false;
}
