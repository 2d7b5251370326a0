/* Ultimate's nested boards in a form that is quick to copy and to play on, for its searches. */
#ifndef ALGO_TICTACTOE_NEST_H
#define ALGO_TICTACTOE_NEST_H

#include "algo/tictactoe/board.h"
#include "algo/tictactoe/nine.h"

/* A move is 16 times its small board, plus its place there. */
enum { NEST_MOVES_MAX = 81, NEST_MOVE_CODES = 16 * NINE };

struct nest {
    uint16_t marks[2][NINE];
    uint16_t won[2];
    uint16_t unclosed; /* the small boards that are neither won nor full */
    uint16_t open;     /* those of them where the next move may go; none once the game is over */
    enum ttt_mark turn;
};

struct nest_tables {
    bool has_row[NINE_SETS];
    uint8_t counts[NINE_SETS];
};

void nest_fill_tables(struct nest_tables *tables);
struct nest nest_of(const struct ttt_board *board);
int nest_square(int move);

static inline unsigned nest_free(const struct nest *nest, int small)
{
    return NINE_FULL ^ nest->marks[TTT_X][small] ^ nest->marks[TTT_O][small];
}

static inline int nest_moves(const struct nest *nest, uint8_t moves[NEST_MOVES_MAX])
{
    int count = 0;
    for (unsigned open = nest->open; open != 0; open &= open - 1)
        for (unsigned free = nest_free(nest, nine_first(open)); free != 0; free &= free - 1)
            moves[count++] = (uint8_t)(16 * nine_first(open) + nine_first(free));
    return count;
}

static inline void nest_play(struct nest *nest, const struct nest_tables *tables, int move)
{
    int small = move / 16, place = move % 16;
    nest->marks[nest->turn][small] |= (uint16_t)(1U << place);
    if (tables->has_row[nest->marks[nest->turn][small]]) {
        nest->won[nest->turn] |= (uint16_t)(1U << small);
        nest->unclosed =
            (uint16_t)(tables->has_row[nest->won[nest->turn]] ? 0 : nest->unclosed ^ 1U << small);
    } else if (nest_free(nest, small) == 0) {
        nest->unclosed ^= (uint16_t)(1U << small);
    }
    nest->open = (uint16_t)(nine_has(nest->unclosed, place) ? 1U << place : nest->unclosed);
    nest->turn = ttt_other(nest->turn);
}

#endif
