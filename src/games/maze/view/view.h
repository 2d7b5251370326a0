/* What one screen keeps about the maze that it shows. */
#ifndef GAMES_MAZE_VIEW_VIEW_H
#define GAMES_MAZE_VIEW_VIEW_H

#include "games/maze/maze.h"
#include "games/maze/view/draw.h"
#include "games/view/extra.h"

enum {
    CMD_RUN = CMD_OWN,
    CMD_SHOW_WAY,
    CMD_LOOK_UP, /* these four are in the order of enum direction */
    CMD_LOOK_RIGHT,
    CMD_LOOK_DOWN,
    CMD_LOOK_LEFT,
};

enum { TARGET_MAP = TARGET_BOARD + 1 };
enum { HINT_STEPS = 8 };

struct maze_view {
    struct maze_drawing drawing; /* the part in view, without its looks */
    bool looking;                /* the window has been moved away from the player */
    int looked_at_step;          /* and stays there until the count of steps changes */
    int hint_from, hint_to;      /* a hint shows the way between these distances from the goal */
    bool whole_way;
    const char *note;
};

/* input.c */
extern const struct binding maze_keys[];
bool maze_input(const void *state, void *view, const struct viewer *viewer,
                const struct input *input, struct action *action);

unsigned maze_ways_to_run(const struct maze_state *game);

/* words.c */
extern const struct game_words maze_words;

/* watch.c */
void maze_watch_open(struct extra_context *context);

/* render.c */
void maze_layout(const void *state, const void *view, struct layout *layout);
void maze_arrange(const void *state, void *view, int seat, const struct layout *layout);
void maze_sum_up(const void *state, const void *view, const struct scene *scene,
                 struct summary *summary);
void maze_render(const void *state, const void *view, const struct scene *scene);
bool maze_hint_shows(const struct maze_state *game, const struct maze_view *view);

/* map.c. It draws nothing where there is no room. */
void maze_draw_map(const struct maze_state *game, const struct maze_drawing *drawing,
                   struct panel *panel);

#endif
