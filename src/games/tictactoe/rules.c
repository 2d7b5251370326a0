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

static enum verdict verdict_for(const struct tictactoe_state *game, int winner)
{
    if (winner == SEAT_ALL)
        return VERDICT_DRAW;
    if (game->level == TICTACTOE_HUMAN)
        return winner == game->x_seat ? VERDICT_X_WINS : VERDICT_O_WINS;
    return winner == 0 ? VERDICT_YOU_WIN : VERDICT_COMPUTER_WINS;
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
        .moves = board->count,
        .progress = 100 * board->count / ttt_squares(board),
    };
}
