#include <stdlib.h>
#include <string.h>

#include "games/tictactoe/tictactoe.h"

/* A deal is the level, the seat that starts, and the computer's seed: "1 0 12345". */
void *tictactoe_init(const char *deal, struct error *error)
{
    if (strlen(deal) < 5 || deal[0] < '0' || deal[0] > '0' + LEVEL_HUMAN) {
        error_set(error, "the level is missing");
        return NULL;
    }
    struct tictactoe_state *game = xcalloc(1, sizeof *game);
    *game = (struct tictactoe_state){deal[0] - '0', deal[2] == '1', strtoull(deal + 4, NULL, 10),
                                     .resigned = SEAT_NONE};
    return game;
}

bool tictactoe_update(void *state, const struct move *move)
{
    struct tictactoe_state *game = state;
    if (move->verb == MOVE_RESIGN) {
        game->resigned = move->seat;
        return true;
    }
    int square = move->args[0];
    if (move->verb != TICTACTOE_PLACE || move->seat != tictactoe_status(game).turn || square < 0 ||
        square >= CLASSIC_SQUARES || ((game->squares[0] | game->squares[1]) >> square & 1) != 0)
        return false;
    game->squares[move->seat] |= 1U << square;
    game->moves++;
    return true;
}

struct status tictactoe_status(const void *state)
{
    static const char *const settings[] = {"Easy", "Classic", "Best", "Two players"};
    const struct tictactoe_state *game = state;
    struct status status = {
        .seats = 2,
        .computers = game->level == LEVEL_HUMAN ? 0 : 2,
        .turn = (game->first_seat + game->moves) % 2,
        .winner = SEAT_ALL,
        .verdict = "Draw",
        .setting = settings[game->level],
        .moves = game->moves,
    };
    for (int seat = 0; seat < 2; seat++) {
        if (classic_line(game->squares[seat]) == 0 && game->resigned != 1 - seat)
            continue;
        status.winner = seat;
        if (game->level == LEVEL_HUMAN)
            status.verdict = seat == game->first_seat ? "X wins" : "O wins";
        else
            status.verdict = seat == 0 ? "You win" : "Computer wins";
    }
    status.over = status.winner != SEAT_ALL || game->moves == CLASSIC_SQUARES;
    return status;
}
