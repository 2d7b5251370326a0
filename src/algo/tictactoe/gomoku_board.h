/*
 * The board that the search for rows plays on. For each free square and each side it keeps the
 * shape along each line and the threat that they add up to, and a move updates only the squares in
 * line with it. Squares are "spots" here: rows have a wall between them, so a step is an addition.
 */
#ifndef ALGO_TICTACTOE_GOMOKU_BOARD_H
#define ALGO_TICTACTOE_GOMOKU_BOARD_H

#include "algo/tictactoe/board.h"
#include "algo/tictactoe/shapes.h"

enum {
    GOMOKU_STRIDE = TTT_SIDE_MAX + 1,
    GOMOKU_SPOTS = GOMOKU_STRIDE * (TTT_SIDE_MAX + 2) + 1,
    GOMOKU_WORDS = (GOMOKU_SPOTS + 63) / 64,
    GOMOKU_WALL = TTT_BOTH,
    GOMOKU_PLIES_MAX = 100, /* moves that can be played on top of the board's */
    GOMOKU_TABLED = 5,      /* up to this length of row, shapes come from a table */
};

struct spot_set {
    uint64_t words[GOMOKU_WORDS];
};

/* What a move changes besides the spots. Taking it back is a copy. */
struct gomoku_board_totals {
    uint64_t key;
    int worth[2][2];             /* by side, as in struct prospect */
    int16_t threats[2][THREATS]; /* how many free spots offer each */
    struct spot_set fours[2];    /* the free spots that offer THREAT_FOUR or more */
};

struct gomoku_board_change {
    int spot;
    uint16_t shapes[2];
};

struct gomoku_board {
    int width, length;
    enum ttt_mark turn;
    int free, ply;
    int squares;
    int16_t spots[TTT_SQUARES_MAX]; /* of each square */
    uint8_t marks[GOMOKU_SPOTS];
    uint16_t shapes[GOMOKU_SPOTS][2]; /* by side; four bits for each line */
    uint64_t lines[2][4][2 * TTT_SIDE_MAX];
    uint64_t walls[4][2 * TTT_SIDE_MAX];
    struct gomoku_board_totals totals;

    struct gomoku_board_step {
        struct gomoku_board_totals totals;
        int spot, change_count;
        struct gomoku_board_change changes[4 * TTT_SIDE_MAX];
    } history[GOMOKU_PLIES_MAX];

    uint8_t shape_table[1 << 4 * (GOMOKU_TABLED - 1)];
    struct prospect prospects[SHAPES << 12];
};

/* Null if there is no memory. The caller frees it. */
struct gomoku_board *gomoku_board_create(const struct ttt_board *board);

void gomoku_board_play(struct gomoku_board *position, int spot);
void gomoku_board_undo(struct gomoku_board *position);

int gomoku_board_square(const struct gomoku_board *position, int spot);
uint64_t gomoku_board_key_after(const struct gomoku_board *position, int spot);

static inline const struct prospect *gomoku_board_prospect(const struct gomoku_board *position,
                                                           int spot, enum ttt_mark side)
{
    return &position->prospects[position->shapes[spot][side]];
}

/* The first free spot that offers this threat, of THREAT_FOUR or more. There must be one. */
int gomoku_board_find(const struct gomoku_board *position, enum ttt_mark side, enum threat threat);

/* Every move, short of a four, that could keep the waiting side from making an open four. */
struct spot_set gomoku_board_defenses(const struct gomoku_board *position);

/* Whether one row could hold both spots. */
bool gomoku_board_in_line(const struct gomoku_board *position, int spot, int other);

/* Removes the lowest spot and returns it; 0, which is a wall, once the set is empty. */
static inline int spot_set_take(struct spot_set *set)
{
    for (int word = 0; word < GOMOKU_WORDS; word++) {
        if (set->words[word] != 0) {
            int spot = 64 * word + __builtin_ctzll(set->words[word]);
            set->words[word] &= set->words[word] - 1;
            return spot;
        }
    }
    return 0;
}

#endif
