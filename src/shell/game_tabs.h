/* A row of tabs that picks one of the games, or all of them. */
#ifndef SHELL_GAME_TABS_H
#define SHELL_GAME_TABS_H

#include "games/view/game_view.h"

enum { CMD_NEXT_GAME = CMD_OWN, CMD_AFTER_TABS };

#define GAME_TABS_KEY                                               \
    {                                                               \
        CMD_NEXT_GAME, "Tab", N_("game"), N_("the next game"), NULL \
    }

struct game_tabs {
    bool has_all;
    const struct game_rules *game; /* null for all */
};

void game_tabs_turn(struct game_tabs *tabs, int step);

/* These return whether a tab was picked: by Tab or a click, or by a line such as "show maze". */
bool game_tabs_input(struct game_tabs *tabs, const struct input *input);
bool game_tabs_take_line(struct game_tabs *tabs, const char *line);

void game_tabs_draw(const struct game_tabs *tabs, struct canvas *canvas, struct rect area);

#endif
