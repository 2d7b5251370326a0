/* The words beside the board: whose turn it is, the tally, the coach's advice and the keys. */
#include "games/tictactoe/view/squares.h"
#include "games/tictactoe/view/view.h"
#include "ui/legend.h"

enum { ROOMY_PANEL_ROWS = 17 };

/* Where squares have keys they go by them, which depends on the number pad setting. */
static struct phrase square_name(const struct tictactoe_frame *frame, int square)
{
    const struct ttt_rules *rules = &frame->board->rules;
    if (ttt_is_three_by_three(rules))
        return phrase_of("%c", tictactoe_key(frame->scene->viewer, square));
    if (rules->variant == TTT_ULTIMATE)
        return phrase_of(_("%1$c in board %2$c"),
                         tictactoe_key(frame->scene->viewer, ttt_small_place(square)),
                         tictactoe_key(frame->scene->viewer, ttt_small_board(square)));
    return phrase_of("%s", ttt_square_name(rules, square).text);
}

/* "3", "3 or 7", "1, 3 or 7". */
static struct phrase square_list(const struct tictactoe_frame *frame, unsigned set,
                                 enum joint joint)
{
    struct phrase list = {""};
    for (; set != 0; set &= set - 1)
        phrase_join(&list, square_name(frame, nine_first(set)).text, joint, nine_count(set) == 1);
    return list;
}

static void draw_tally(const struct tictactoe_frame *frame)
{
    struct panel *panel = frame->scene->panel;
    const struct tally *tally = &frame->scene->viewer->tally;
    int people = frame->game->level == TICTACTOE_HUMAN ? 2 : 1;
    panel_gap(panel);
    for (enum ttt_mark side = TTT_X; side <= TTT_O; side++) {
        int seat = tictactoe_seat(frame->game, side);
        legend_add_row(panel, (struct cell){(uint32_t)mark_letter(side), mark_style(side)},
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
               phrase_of(frame->may_move && !shared ? _("Your move, %c") : _("%c to move"),
                         mark_letter(side))
                   .text);
}

static void draw_last_move(const struct tictactoe_frame *frame)
{
    const struct ttt_board *board = frame->board;
    struct phrase text = {" "}; /* holds the line, so that the tally does not jump */
    if (frame->game->resigned != SEAT_NONE)
        text = phrase_of(_("%c gave up"), frame->game->resigned == frame->game->x_seat ? 'X' : 'O');
    else if (board->count > 0)
        text = phrase_of(_("%1$c played %2$s"), mark_letter(ttt_other(ttt_turn(board))),
                         square_name(frame, ttt_last_move(board)).text);
    if (frame->scene->panel->place == PANEL_SIDE || text.text[0] != ' ')
        panel_item(frame->scene->panel, STYLE_MUTED, text.text);
}

static struct phrase coach_advice(const struct tictactoe_frame *frame)
{
    const struct ttt_board *board = frame->board;
    enum ttt_mark side = ttt_turn(board), other = ttt_other(side);
    unsigned wins = classic_threats(board, side), dangers = classic_threats(board, other);
    unsigned forks = classic_forks(board, side), their_forks = classic_forks(board, other);
    if (board->rules.variant == TTT_MISERE) {
        if (wins != 0)
            return phrase_of(_("Keep off %s: three in a row loses."),
                             square_list(frame, wins, JOINT_AND).text);
    } else if (wins != 0) {
        return phrase_of(_("Win now, at %s."), square_list(frame, wins, JOINT_OR).text);
    } else if (nine_count(dangers) > 1) {
        return phrase_of(_("%1$c has a fork: %2$s cannot both be blocked."), mark_letter(other),
                         square_list(frame, dangers, JOINT_AND).text);
    } else if (dangers != 0) {
        return phrase_of((forks & dangers) != 0 ? _("Block %1$c at %2$s. That makes a fork, too.")
                                                : _("Block %1$c at %2$s."),
                         mark_letter(other), square_list(frame, dangers, JOINT_OR).text);
    } else if (forks != 0) {
        return phrase_of(_("You can fork at %s: two threats at once."),
                         square_list(frame, forks, JOINT_OR).text);
    } else if (their_forks != 0) {
        return phrase_of(_("Beware: %1$c could fork at %2$s."), mark_letter(other),
                         square_list(frame, their_forks, JOINT_OR).text);
    }
    return phrase_of(_("Each square shows its end with perfect play, counted in your moves."));
}

static struct phrase hint_text(const struct tictactoe_frame *frame)
{
    const struct ttt_choice *hint = &frame->view->hint;
    return phrase_of(hint->value == TTT_WIN    ? _("Try %s. It wins by force.")
                     : hint->value == TTT_DRAW ? _("Try %s. It holds the draw.")
                     : hint->value == TTT_LOSS
                         ? _("Try %s. Perfect play beats you, but it is worth a try.")
                         : _("Try %s."),
                     square_name(frame, hint->square).text);
}

static struct phrase mistake_text(const struct tictactoe_frame *frame)
{
    const struct classic_mistake *mistake = &frame->mistake;
    return phrase_of(_("%1$c at %2$s, on move %3$d. Better was %4$s."),
                     mark_letter(ttt_other(frame->board->result)),
                     square_name(frame, frame->board->moves[mistake->move]).text, mistake->move + 1,
                     square_list(frame, mistake->better, JOINT_OR).text);
}

static void draw_note(const struct tictactoe_frame *frame)
{
    static const char *const refusals[] = {
        [REFUSAL_TAKEN] = N_("That square is taken."),
        [REFUSAL_CLOSED] = N_("That board is closed."),
        [REFUSAL_ELSEWHERE] = N_("Play in the board with the heavy frame."),
        [REFUSAL_WAIT] = N_("It is not your turn yet."),
    };
    struct panel *panel = frame->scene->panel;
    if (frame->mistake.move != TTT_NOWHERE)
        panel_note(panel, _("The move that lost"), STYLE_PLAIN, mistake_text(frame).text);
    else if (frame->view->refusal != REFUSAL_NONE)
        panel_note(panel, NULL, STYLE_WARNING, _(refusals[frame->view->refusal]));
    else if (frame->view->hinted)
        panel_note(panel, _("Hint"), STYLE_PLAIN, hint_text(frame).text);
    else if (frame->coaching)
        panel_note(panel, _("Coach"), STYLE_PLAIN, coach_advice(frame).text);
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
