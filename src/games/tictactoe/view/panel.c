/* The words beside the board: whose turn it is, the tally, the coach's advice and the keys. */
#include "games/tictactoe/view/squares.h"
#include "games/tictactoe/view/view.h"
#include "ui/legend.h"

enum { ROOMY_PANEL_ROWS = 17 };

static const char *side_name(const struct tictactoe_frame *frame, enum ttt_mark side)
{
    if (tictactoe_has_stones(&frame->board->rules, frame->scene->canvas))
        return side == TTT_X ? _("Black") : _("White");
    return side == TTT_X ? "X" : "O";
}

static void draw_tally(const struct tictactoe_frame *frame)
{
    struct panel *panel = frame->scene->panel;
    const struct tally *tally = &frame->scene->viewer->tally;
    int people = frame->game->level == TICTACTOE_HUMAN ? 2 : 1;
    panel_gap(panel);
    for (enum ttt_mark side = TTT_X; side <= TTT_O; side++) {
        int seat = tictactoe_seat(frame->game, side);
        struct cell emblem = {(uint32_t)mark_letter(side), mark_style(side)};
        if (tictactoe_has_stones(&frame->board->rules, panel->canvas))
            emblem = (struct cell){U'●', STYLE_ON(tictactoe_stone_style(side).paper, INK_WOOD)};
        legend_add_row(panel, emblem,
                       seat_name(frame->scene->viewer, seat, people, _("Computer")).text,
                       phrase_of("%d", tally->wins[seat]).text);
    }
    legend_add_row(panel, (struct cell){' ', STYLE_MUTED}, _("Drawn"),
                   phrase_of("%d", tally->draws).text);
}

static void draw_turn(const struct tictactoe_frame *frame)
{
    struct panel *panel = frame->scene->panel;
    enum ttt_mark side = ttt_turn(frame->board);
    bool shared = frame->game->level == TICTACTOE_HUMAN && frame->scene->viewer->seat == SEAT_ALL;
    panel_gap(panel);
    panel_item(panel, mark_style(side),
               phrase_of(frame->may_move && !shared ? _("Your move, %s") : _("%s to move"),
                         side_name(frame, side))
                   .text);
}

static void draw_last_move(const struct tictactoe_frame *frame)
{
    const struct ttt_board *board = frame->board;
    struct phrase text = {" "}; /* holds the line, so that the tally does not jump */
    bool at_table = frame->scene->viewer->names[0] != NULL; /* where time can run out too */
    if (frame->game->resigned != SEAT_NONE)
        text = phrase_of(
            at_table ? _("%s is out") : _("%s gave up"),
            side_name(frame, frame->game->resigned == frame->game->x_seat ? TTT_X : TTT_O));
    else if (board->count > 0)
        text = phrase_of(
            _("%1$s played %2$s"), side_name(frame, ttt_other(ttt_turn(board))),
            tictactoe_square_name(frame->board, frame->scene->viewer, ttt_last_move(board)).text);
    if (frame->scene->panel->place == PANEL_SIDE || text.text[0] != ' ')
        panel_item(frame->scene->panel, STYLE_MUTED, text.text);
}

static void draw_note(const struct tictactoe_frame *frame)
{
    struct panel *panel = frame->scene->panel;
    if (frame->mistake.move != TTT_NOWHERE)
        panel_note(
            panel, _("The move that lost"), STYLE_PLAIN,
            tictactoe_mistake_text(frame->board, frame->scene->viewer, &frame->mistake).text);
    else if (frame->view->refusal != REFUSAL_NONE)
        panel_note(panel, NULL, STYLE_WARNING, tictactoe_refusal_text(frame->view->refusal));
    else if (frame->view->hinted)
        panel_note(
            panel, _("Hint"), STYLE_PLAIN,
            tictactoe_hint_text(frame->board, frame->scene->viewer, &frame->view->hint).text);
    else if (frame->coaching)
        panel_note(panel, _("Coach"), STYLE_PLAIN,
                   tictactoe_coach_advice(frame->board, frame->scene->viewer).text);
}

static void add_keys(const struct tictactoe_frame *frame)
{
    struct keybar *bar = frame->scene->keybar;
    const struct ttt_board *board = frame->board;
    bool small = ttt_is_three_by_three(&board->rules);
    if (small) {
        keybar_add(bar, CMD_SQUARE, NULL);
    } else if (board->rules.variant == TTT_ULTIMATE) {
        bool picking = nine_count(ttt_small_open(board)) > 1 && !frame->view->board_picked;
        keybar_add(bar, CMD_SQUARE, picking && frame->may_move ? _("board") : NULL);
    } else {
        keybar_add_text(bar, "←↑↓→", _("move"));
        keybar_add(bar, CMD_CHOOSE, _("play"));
    }
    if (frame->scene->viewer->helps && frame->may_move)
        keybar_add(bar, CMD_HINT, NULL);
    if (frame->scene->viewer->helps && small)
        keybar_add(bar, CMD_COACH, frame->view->coach ? _("coach off") : NULL);
}

void tictactoe_draw_panel(const struct tictactoe_frame *frame)
{
    if (!frame->status.over)
        draw_turn(frame);
    if (frame->mistake.move == TTT_NOWHERE)
        draw_last_move(frame);
    /* Where the panel may run out of rows, it is the tally that goes. */
    const struct panel *panel = frame->scene->panel;
    bool cramped = panel->place == PANEL_SIDE && panel->area.height < ROOMY_PANEL_ROWS;
    if (cramped)
        draw_note(frame);
    draw_tally(frame);
    if (!cramped)
        draw_note(frame);
    if (frame->seated)
        add_keys(frame);
}
