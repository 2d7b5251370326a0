#include <stdlib.h>

#include "shell/match_frame.h"
#include "shell/narrator.h"
#include "shell/screens.h"
#include "ui/help.h"
#include "ui/playback.h"

enum { CMD_START = CMD_PLAYBACK_OWN, CMD_END };
enum { TARGET_BAR = 900, BAR_WIDTH = PANEL_MIN_WIDTH, SHORTEST_MS = 60, LONGEST_MS = 600 };

static const struct binding keys[] = {
    {CMD_PAUSE, "Space Enter", N_("play"), N_("play, or pause"), NULL},
    {CMD_RIGHT, "Right l", N_("step"), N_("one move on"), NULL},
    {CMD_LEFT, "Left h", N_("back"), N_("one move back"), NULL},
    PLAYBACK_KEYS,
    {CMD_START, "Home", N_("start"), N_("go to the start"), NULL},
    {CMD_END, "End", N_("end"), N_("go to the end; or click anywhere on the bar"), NULL},
    {0},
};

struct replay {
    struct screen screen;
    struct match *match;
    void *view;
    struct viewer viewer;
    struct playback playback;
    struct narrator narrator;
    int position; /* in moves; the match is brought there once a frame */
};

static int64_t time_after(const struct match *match, int moves)
{
    return moves > 0 ? match->history.moves[moves - 1].time_ms : 0;
}

/* In real time, a step runs to a tick: a turn alone shows next to nothing. */
static void step(struct replay *replay, int steps)
{
    const struct match *match = replay->match;
    int at = replay->position;
    for (int way = steps < 0 ? -1 : 1; steps != 0; steps -= way)
        do
            at = clamp_int(at + way, 0, match->move_count);
        while (match->game->real_time && at > 0 && at < match->move_count &&
               match->history.moves[at - 1].verb != MOVE_TICK);
    replay->position = at;
}

static bool on_input(struct screen *screen, const struct input *input)
{
    struct replay *replay = (struct replay *)screen;
    int moves = replay->match->move_count;
    step(replay, playback_input(&replay->playback, input));
    if (input->command == CMD_LEFT)
        screen_allow_repeat(screen, input);
    if (input->command == CMD_START ||
        (input->command == CMD_PAUSE && replay->playback.playing && replay->position == moves))
        replay->position = 0;
    if (input->command == CMD_END)
        replay->position = moves;
    if (input->target == TARGET_BAR)
        replay->position = (int)((int64_t)moves * input->column / (BAR_WIDTH - 1));
    if (input->command == CMD_HELP)
        help_open(
            screen,
            _("The moves that stand in this game, at their own pace. Long thoughts are cut short."),
            (const int[]){CMD_BACK, CMD_NONE});
    return false;
}

static void on_wake(struct screen *screen, int64_t now_us, struct wakeup *wakeup)
{
    struct replay *replay = (struct replay *)screen;
    struct match *match = replay->match;
    match_seek(match, replay->position);
    int next = min_int(match->applied + 1, match->move_count);
    int64_t gap_ms = time_after(match, next) - time_after(match, match->applied);
    if (match->game->real_time)
        gap_ms = match->status.tick_ms;
    gap_ms = gap_ms < SHORTEST_MS ? SHORTEST_MS : gap_ms > LONGEST_MS ? LONGEST_MS : gap_ms;
    step(replay, playback_due(&replay->playback, gap_ms * 1000, now_us, wakeup));
    match_seek(match, replay->position);
    replay->playback.playing &= match->applied < match->move_count;
    if (screen->stack->in_lines)
        narrator_catch_up(&replay->narrator, match, replay->view, false,
                          (struct talk){&replay->viewer, &screen->stack->speech});
}

static void draw_bar(const struct replay *replay, struct match_frame *frame)
{
    const struct match *match = replay->match;
    struct rect bar = panel_reserve(&frame->panel, BAR_WIDTH, 1);
    if (bar.height == 0)
        return;
    canvas_target(frame->canvas, bar, TARGET_BAR, 1, 1);
    canvas_fill(frame->canvas, bar, U'─', STYLE_FAINT);
    bar.width = (int)((int64_t)bar.width * match->applied / max_int(match->move_count, 1));
    canvas_fill(frame->canvas, bar, U'━', STYLE_ACCENT);
}

static void on_arrange(struct screen *screen, const struct canvas *canvas)
{
    struct replay *replay = (struct replay *)screen;
    match_frame_arrange(canvas, replay->match, replay->view, SEAT_NONE);
}

static void on_render(const struct screen *screen, struct canvas *canvas)
{
    const struct replay *replay = (const struct replay *)screen;
    const struct match *match = replay->match;
    struct match_frame frame;
    if (!match_frame_begin(&frame, canvas, match, replay->view, view_of(match->game)->keys))
        return;
    struct panel *panel = &frame.panel;
    panel_gap(panel);
    panel_fact(panel, _("Replay"), STYLE_ACCENT, playback_speed(&replay->playback).text);
    panel_fact(panel, _("Move"), STYLE_PLAIN,
               phrase_of(_("%1$d of %2$d"), match->applied, match->move_count).text);
    panel_fact(panel, _("Time"), STYLE_PLAIN, phrase_clock(time_after(match, match->applied)).text);
    draw_bar(replay, &frame);
    match_frame_verdict(&frame, "");
    match_frame_board(&frame, replay->view, &replay->viewer);

    frame.keybar = (struct keybar){.own = keys};
    playback_add_keys(&replay->playback, &frame.keybar, true);
    keybar_add(&frame.keybar, CMD_HELP, NULL);
    keybar_add(&frame.keybar, CMD_BACK, NULL);
    match_frame_end(&frame);
}

static void on_outline(const struct screen *screen, struct outline *outline)
{
    const struct replay *replay = (const struct replay *)screen;
    const struct match *match = replay->match;
    outline->title = phrase_of(_("Replay of %s"), narrator_title(match).text);
    outline->takes = _("Type next, previous, start or end.");
    view_of(match->game)
        ->words->describe(match->state, replay->view,
                          (struct talk){&replay->viewer, &outline->details});
    if (match->applied == match->move_count)
        outline_fact(outline,
                     phrase_of(_("That is the end: %s."), verdict_label(match->status).text).text);
    else if (match->applied == 0)
        outline_fact(outline, _("This is the start."));
    outline_command(outline, CMD_RIGHT, N_("next"));
    outline_command(outline, CMD_LEFT, N_("previous"));
    outline_command(outline, CMD_START, N_("start"));
    outline_command(outline, CMD_END, N_("end"));
}

static void on_destroy(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;
    match_close(replay->match);
    free(replay->view);
}

void replay_open(struct app *app, struct match *match)
{
    static const struct screen_ops ops = {.arrange = on_arrange,
                                          .render = on_render,
                                          .outline = on_outline,
                                          .input = on_input,
                                          .wake = on_wake,
                                          .destroy = on_destroy};
    if (match == NULL)
        return;
    struct replay *replay = screen_push(&app->stack, sizeof *replay, &ops, keys);
    replay->match = match;
    replay->view = xcalloc(1, view_of(match->game)->view_size);
    replay->viewer = match_viewer(match, &app->settings, SEAT_NONE);
    match_seek(match, 0);
    replay->narrator = narrator_at(match);
}
