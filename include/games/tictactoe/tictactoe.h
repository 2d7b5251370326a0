/* Tic-tac-toe's state, its moves, and the parts of its struct game. */
#ifndef GAMES_TICTACTOE_TICTACTOE_H
#define GAMES_TICTACTOE_TICTACTOE_H

#include "algo/tictactoe/classic.h"
#include "games/game.h"

enum { TICTACTOE_PLACE = 'p' /* square */ };
enum { LEVEL_HUMAN = CLASSIC_BEST + 1 };

struct tictactoe_state {
    int level;
    int first_seat; /* who plays X */
    uint64_t seed;
    unsigned squares[2]; /* by seat */
    int moves;
    int resigned; /* a seat, or SEAT_NONE */
};

void *tictactoe_init(const char *deal, struct error *error);
bool tictactoe_update(void *state, const struct move *move);
struct status tictactoe_status(const void *state);

#endif
