/* The options that playing and the tools share, so that the same words give the same maze. */
#ifndef GAMES_MAZE_OPTIONS_H
#define GAMES_MAZE_OPTIONS_H

#include "algo/maze/generate.h"
#include "formats/maze.h"
#include "games/rules.h"

extern const struct option_value maze_sizes[];
extern const struct option_value maze_generators[]; /* in the order of enum maze_generator */
extern const struct option_value maze_solvers[];    /* in the order of enum maze_solver */
extern const struct option_value maze_loops[];

#define MAZE_PLAN_OPTIONS(longest_side)                                                        \
    {.name = "size",                                                                           \
     .kind = OPTION_SIZE,                                                                      \
     .placeholder = "WxH",                                                                     \
     .help = N_("the size in rooms; or small, medium (20x20), large, huge or fit"),            \
     .fallback = "medium",                                                                     \
     .values = maze_sizes,                                                                     \
     .min = 1,                                                                                 \
     .max = (longest_side),                                                                    \
     .label = N_("Size")},                                                                     \
        {.name = "algorithm",                                                                  \
         .kind = OPTION_WORD,                                                                  \
         .placeholder = "NAME",                                                                \
         .help = N_("how it is carved"),                                                       \
         .fallback = "backtracker",                                                            \
         .values = maze_generators,                                                            \
         .label = N_("Algorithm")},                                                            \
    {                                                                                          \
        .name = "loops", .kind = OPTION_NUMBER, .placeholder = "PERCENT",                      \
        .help = N_("open this share of the dead ends"), .fallback = "0", .values = maze_loops, \
        .max = 100, .label = N_("Loops")                                                       \
    }

/* They hold for one file, so the new-game screen must not carry them on. */
bool maze_never_applies(const struct choices *choices);

#define MAZE_FILE_OPTIONS                                                                    \
    {.name = "from",                                                                         \
     .kind = OPTION_TEXT,                                                                    \
     .placeholder = "X,Y",                                                                   \
     .help = N_("the start in a file, counted from 0,0 at the top left"),                    \
     .applies = maze_never_applies},                                                         \
        {.name = "to",                                                                       \
         .kind = OPTION_TEXT,                                                                \
         .placeholder = "X,Y",                                                               \
         .help = N_("the goal in a file"),                                                   \
         .applies = maze_never_applies},                                                     \
    {                                                                                        \
        .name = "wall", .kind = OPTION_TEXT, .placeholder = "CHARS",                         \
        .help = N_("the characters that are walls in a file"), .applies = maze_never_applies \
    }

bool maze_chosen_plan(const struct choices *choices, struct board_space space,
                      struct maze_plan *plan, struct error *error);
const char *maze_size_label(int width, int height); /* of the nearest size that has a name */
void maze_fit(struct board_space space, struct maze_plan *plan);

bool maze_point_read(const char *text, struct maze_point *point); /* "X,Y" */

/* Leaves the limits at those of the tools. The request borrows from the choices. */
bool maze_chosen_request(const struct choices *choices, struct maze_request *request,
                         struct error *error);

#endif
