/* Sudoku's state and its moves. Sets of digits are those of algo/sudoku/logic/sets.h. */
#ifndef GAMES_SUDOKU_SUDOKU_H
#define GAMES_SUDOKU_SUDOKU_H

#include "algo/sudoku/logic/position.h"
#include "games/sudoku/deal.h"

enum {
    SUDOKU_PLACE = 'p',  /* cell, digit, and 1 if mistakes are shown against the solution */
    SUDOKU_CLEAR = 'c',  /* cell: its digit, or without one its marks */
    SUDOKU_MARK = 'm',   /* cell, digit: writes the mark, or strikes it out */
    SUDOKU_FILL = 'f',   /* writes all marks */
    SUDOKU_WIPE = 'w',   /* erases all marks */
    SUDOKU_REFUTE = 'x', /* a hint's removals, each as 10 * cell + digit */
};

struct notes {
    uint16_t marks;
    uint16_t struck;  /* written once, and then taken out by the player */
    uint16_t refuted; /* taken out by a hint, or before the deal */
    uint16_t tidied;  /* taken out by a peer's digit, to come back if that goes */
    bool complete;    /* they were all filled in, so one that is missing is ruled out */
};

struct sudoku_state {
    struct sudoku_deal deal;
    struct sudoku grid;
    struct notes notes[SUDOKU_CELLS];
    bool marking; /* marks are in use */
    bool checked; /* a digit has been checked against the solution */
    bool solved, resigned;
    int entries; /* digits placed or cleared */

    /* For hints and the view. No move's legality or effect may depend on these. */
    struct sudoku solution; /* among several, the last one that the grid agreed with */
    bool unique;
    int moves;
    int sound_moves; /* how many had been made when there was last no mistake */
    int changed_at[SUDOKU_CELLS];
};

void *sudoku_init(const char *deal, struct error *error);
bool sudoku_update(void *state, const struct move *move);
struct status sudoku_status(const void *state);

/* The digits that a blank cell can still have, for all that the player has found out. */
unsigned sudoku_known(const struct sudoku_state *game, int cell);

/* Whether the cell has a wrong digit, or is blank with the right one struck out. */
bool sudoku_is_mistaken(const struct sudoku_state *game, int cell);

/* progress.c */
bool sudoku_has_mistake(const struct sudoku_state *game);
int sudoku_first_mistake(const struct sudoku_state *game); /* the cell of the earliest */
void sudoku_position(const struct sudoku_state *game, struct position *position);
bool sudoku_gives_away(const void *seen, const void *state);
struct move sudoku_move_for(const struct step *step);

/* racer.c */
bool sudoku_think(const void *state, int seat, void **memory, const struct budget *budget,
                  struct move *move);

#endif
