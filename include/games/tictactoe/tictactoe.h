/* Tic-tac-toe's deal, state and moves. The board's own rules are in algo/tictactoe/board.h. */
#ifndef GAMES_TICTACTOE_TICTACTOE_H
#define GAMES_TICTACTOE_TICTACTOE_H

#include "algo/tictactoe/player.h"
#include "games/rules.h"

enum { TICTACTOE_PLACE = 'p' /* column, row */ };
enum { TICTACTOE_HUMAN = TTT_BEST + 1 /* as a level */, TICTACTOE_SIDE_MAX = 19 };

struct tictactoe_state {
    struct ttt_board board;
    int level;  /* seat 1's: an enum ttt_level, or TICTACTOE_HUMAN */
    int x_seat; /* who plays X, and so moves first */
    uint64_t seed;
    int resigned; /* a seat, or SEAT_NONE */
    char score_key[SCORE_KEY_MAX];
};

extern const struct game_rules tictactoe_rules;
extern const struct option_spec tictactoe_options[];

/* From a table that has the rows variant, size and in-a-row. */
bool tictactoe_rules_from(const struct choices *choices, struct ttt_rules *rules,
                          struct error *error);

void tictactoe_suggest(const struct deal_request *request, struct choices *choices);
char *tictactoe_deal(const struct deal_request *request, struct error *error);
void *tictactoe_init(const char *deal, struct error *error);
bool tictactoe_update(void *state, const struct move *move);
struct status tictactoe_status(const void *state);

/* computer.c */
struct rng tictactoe_rng(const struct tictactoe_state *game);
bool tictactoe_think(const void *state, int seat, void **memory, const struct budget *budget,
                     struct move *move);

int tictactoe_seat(const struct tictactoe_state *game, enum ttt_mark side);

/* By the seat whose turn it is. */
struct move tictactoe_move(const struct tictactoe_state *game, int square);

/* The rows that play and the tools have in common. */
extern const struct option_value tictactoe_levels[], tictactoe_variants[], tictactoe_sizes[],
    tictactoe_lengths[];
bool tictactoe_is_standard(const struct choices *choices);

#define TICTACTOE_BOARD_OPTIONS                                                                   \
    {.name = "variant",                                                                           \
     .kind = OPTION_WORD,                                                                         \
     .placeholder = "NAME",                                                                       \
     .help = N_("the rules"),                                                                     \
     .fallback = "standard",                                                                      \
     .values = tictactoe_variants,                                                                \
     .label = N_("Variant")},                                                                     \
        {.name = "size",                                                                          \
         .kind = OPTION_SIZE,                                                                     \
         .placeholder = "MxN",                                                                    \
         .help = N_("columns by rows, up to 19x19"),                                              \
         .fallback = "3x3",                                                                       \
         .values = tictactoe_sizes,                                                               \
         .min = TTT_SIDE_MIN,                                                                     \
         .max = TICTACTOE_SIDE_MAX,                                                               \
         .label = N_("Size"),                                                                     \
         .applies = tictactoe_is_standard},                                                       \
    {                                                                                             \
        .name = "in-a-row", .kind = OPTION_NUMBER, .placeholder = "K",                            \
        .help = N_("how many marks win; auto is 3, 4 or 5 to suit the size"), .fallback = "auto", \
        .values = tictactoe_lengths, .min = TTT_SIDE_MIN, .max = TICTACTOE_SIDE_MAX,              \
        .label = N_("In a row"), .applies = tictactoe_is_standard                                 \
    }

#endif
