#include "algo/tictactoe/ultimate_board.h"

void ultimate_board_fill_tables(struct ultimate_board_tables *tables)
{
    for (unsigned set = 0; set < NINE_SETS; set++) {
        tables->has_row[set] = nine_rows(set) != 0;
        tables->counts[set] = (uint8_t)nine_count(set);
    }
}

struct ultimate_board ultimate_board_of(const struct ttt_board *board)
{
    struct ultimate_board position = {.unclosed = (uint16_t)ttt_small_wins(board, TTT_NOBODY),
                                      .open = (uint16_t)ttt_small_open(board),
                                      .turn = ttt_turn(board)};
    for (enum ttt_mark side = TTT_X; side <= TTT_O; side++) {
        position.won[side] = (uint16_t)ttt_small_wins(board, side);
        for (int small = 0; small < NINE; small++)
            position.marks[side][small] = board->small[small][side];
    }
    return position;
}

int ultimate_board_square(int move)
{
    return ttt_small_square(move / 16, move % 16);
}
