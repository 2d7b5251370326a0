/* Ultimate's nested boards in a form that is quick to copy and to play on, for its searches. */
#ifndef ALGO_TICTACTOE_ULTIMATE_BOARD_H
#define ALGO_TICTACTOE_ULTIMATE_BOARD_H

#include "algo/tictactoe/board.h"
#include "algo/tictactoe/nine.h"

/* A move is 16 times its small board, plus its place there. */
enum { ULTIMATE_MOVES_MAX = 81, ULTIMATE_MOVE_CODES = 16 * NINE };

struct ultimate_board {
    uint16_t marks[2][NINE];
    uint16_t won[2];
    uint16_t unclosed; /* the small boards that are neither won nor full */
    uint16_t open;     /* those of them where the next move may go; none once the game is over */
    enum ttt_mark turn;
};

struct ultimate_board_tables {
    bool has_row[NINE_SETS];
    uint8_t counts[NINE_SETS];
};

void ultimate_board_fill_tables(struct ultimate_board_tables *tables);
struct ultimate_board ultimate_board_of(const struct ttt_board *board);
int ultimate_board_square(int move);

static inline unsigned ultimate_board_free(const struct ultimate_board *position, int small)
{
    return NINE_FULL ^ position->marks[TTT_X][small] ^ position->marks[TTT_O][small];
}

static inline int ultimate_board_moves(const struct ultimate_board *position,
                                       uint8_t moves[ULTIMATE_MOVES_MAX])
{
    int count = 0;
    for (unsigned open = position->open; open != 0; open &= open - 1)
        for (unsigned free = ultimate_board_free(position, nine_first(open)); free != 0;
             free &= free - 1)
            moves[count++] = (uint8_t)(16 * nine_first(open) + nine_first(free));
    return count;
}

static inline void ultimate_board_play(struct ultimate_board *position,
                                       const struct ultimate_board_tables *tables, int move)
{
    int small = move / 16, place = move % 16;
    position->marks[position->turn][small] |= (uint16_t)(1U << place);
    if (tables->has_row[position->marks[position->turn][small]]) {
        position->won[position->turn] |= (uint16_t)(1U << small);
        position->unclosed = (uint16_t)(tables->has_row[position->won[position->turn]]
                                            ? 0
                                            : position->unclosed ^ 1U << small);
    } else if (ultimate_board_free(position, small) == 0) {
        position->unclosed ^= (uint16_t)(1U << small);
    }
    position->open =
        (uint16_t)(nine_has(position->unclosed, place) ? 1U << place : position->unclosed);
    position->turn = ttt_other(position->turn);
}

#endif
