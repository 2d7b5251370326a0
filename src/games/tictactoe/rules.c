/* Seats, turns and the verdict, around the board's own rules. */
#include "games/tictactoe/tictactoe.h"

int tictactoe_seat(const struct tictactoe_state *game, enum ttt_mark side)
{
    return side == TTT_X ? game->x_seat : 1 - game->x_seat;
}

struct move tictactoe_move(const struct tictactoe_state *game, int square)
{
    int width = game->board.rules.width;
    return (struct move){tictactoe_seat(game, ttt_turn(&game->board)),
                         TICTACTOE_PLACE,
                         2,
                         {square % width, square / width}};
}

bool tictactoe_update(void *state, const struct move *move)
{
    struct tictactoe_state *game = state;
    struct ttt_board *board = &game->board;
    const struct status status = tictactoe_status(game);
    if (status.over || move->seat < 0 || move->seat >= status.seats)
        return false;
    if (move->verb == MOVE_RESIGN) {
        game->resigned = move->seat;
        return true;
    }
    int column = move->args[0], row = move->args[1];
    if (move->verb != TICTACTOE_PLACE || move->count != 2 || move->seat != status.turn ||
        column < 0 || column >= board->rules.width || row < 0 || row >= board->rules.height ||
        !ttt_is_legal(board, row * board->rules.width + column))
        return false;
    ttt_play(board, row * board->rules.width + column);
    return true;
}

static const char *verdict_for(const struct tictactoe_state *game, int winner)
{
    if (winner == SEAT_ALL)
        return "Draw";
    if (game->level == TICTACTOE_HUMAN)
        return winner == game->x_seat ? "X wins" : "O wins";
    return winner == 0 ? "You win" : "Computer wins";
}

static const char *rules_text(const struct ttt_rules *rules)
{
    switch (rules->variant) {
    case TTT_MISERE:
        return "Misere: take turns to mark a square, X first. Whoever makes three in a row, "
               "across, down or diagonally, loses. A full board with no row is a draw.\n\n"
               "The coach shows where each square leads if both sides play perfectly.";
    case TTT_GOMOKU:
        return "Gomoku: take turns to mark a square, X first. Five or more in a row, across, down "
               "or diagonally, wins.\n\n"
               "Four in a row must be blocked at once, and so must three with both ends open. "
               "To win, make two such threats with one move.";
    case TTT_ULTIMATE:
        return "Ultimate: nine small boards make one large one. Three in a row wins a small "
               "board, and three small boards in a row win the game.\n\n"
               "Your square sends your opponent to the matching board: play top right in any "
               "board, and they must play in the top right board. A board that is won or full is "
               "closed, and whoever is sent there may play in any open one. If all close with no "
               "row of three, it is a draw.\n\n"
               "A heavy frame shows where you may play, and \"next\" where the cursor's square "
               "leads, or \"any\" if that frees the choice. With a free choice, 1-9 pick the board "
               "first.";
    case TTT_STANDARD:
        break;
    }
    if (!ttt_is_three_by_three(rules))
        return "Take turns to mark a square, X first. The first to have enough marks in a row, "
               "across, down or diagonally, wins; the panel says how many, and a longer row "
               "counts too. A full board with no such row is a draw.";
    return "Take turns to mark a square, X first. Three in a row, across, down or diagonally, "
           "wins. A full board with no row is a draw.\n\n"
           "A fork is two threats at once: only one can be blocked. The coach points them out, "
           "and shows where each square leads if both sides play perfectly.";
}

struct status tictactoe_status(const void *state)
{
    const struct tictactoe_state *game = state;
    const struct ttt_board *board = &game->board;
    int winner = game->resigned != SEAT_NONE  ? 1 - game->resigned
                 : board->result < TTT_NOBODY ? tictactoe_seat(game, board->result)
                                              : SEAT_ALL;
    return (struct status){
        .seats = 2,
        .computers = game->level == TICTACTOE_HUMAN ? 0 : 1U << 1,
        .turn = tictactoe_seat(game, ttt_turn(board)),
        .over = board->result != TTT_NOBODY || game->resigned != SEAT_NONE,
        .winner = winner,
        .verdict = verdict_for(game, winner),
        .score_key = game->score_key,
        .rules = rules_text(&board->rules),
        .moves = board->count,
        .progress = 100 * board->count / ttt_squares(board),
    };
}
