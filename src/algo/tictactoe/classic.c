#include "algo/tictactoe/classic.h"

enum { CORNERS = 0505, CENTER = 0020 };

unsigned classic_line(unsigned squares)
{
    static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (int i = 0; i < 8; i++)
        if ((squares & lines[i]) == lines[i])
            return lines[i];
    return 0;
}

/* The best value for the side to move, and the moves that keep it. */
static int negamax(unsigned mine, unsigned theirs, unsigned *best_moves)
{
    if (classic_line(theirs) != 0 || (mine | theirs) == CLASSIC_FULL)
        return -(classic_line(theirs) != 0);
    int best = -2;
    for (unsigned bit = 1, unused = 0; bit < CLASSIC_FULL; bit <<= 1) {
        int value = ((mine | theirs) & bit) != 0 ? -3 : -negamax(theirs, mine | bit, &unused);
        if (value >= best)
            *best_moves = value > best ? bit : *best_moves | bit;
        best = value > best ? value : best;
    }
    return best;
}

static unsigned winning_squares(unsigned squares, unsigned free)
{
    unsigned wins = 0;
    for (unsigned bit = 1; bit < CLASSIC_FULL; bit <<= 1)
        wins |= (free & bit) != 0 && classic_line(squares | bit) != 0 ? bit : 0;
    return wins;
}

int classic_choose(unsigned mine, unsigned theirs, enum classic_level level, struct rng *rng)
{
    unsigned free = CLASSIC_FULL & ~(mine | theirs), wanted = 0;
    const unsigned in_order[] = {winning_squares(mine, free), winning_squares(theirs, free),
                                 free & CORNERS, free & CENTER, free};
    if (level == CLASSIC_BEST)
        negamax(mine, theirs, &wanted);
    for (int i = level == CLASSIC_EASY ? 4 : 0; wanted == 0 && i < 5; i++)
        wanted = in_order[i];
    for (;;) {
        int square = rng_below(rng, CLASSIC_SQUARES);
        if ((wanted >> square & 1) != 0)
            return square;
    }
}
