/* The screen on which every game is played. play.c takes its input, and play_view.c draws it. */
#ifndef SHELL_PLAY_H
#define SHELL_PLAY_H

#include "shell/app.h"
#include "shell/driver.h"

struct play {
    struct screen screen;
    struct app *app;
    struct driver driver;
    void *view;
    struct viewer viewer;
    int chimes;
    bool settled;

    uint32_t last_key; /* to tell a key still held from play from a fresh one */
    int64_t last_key_us;
};

/* Whether one of the shell's own commands does anything right now. */
bool play_allows(const struct play *play, int command);

void play_render(struct screen *screen, struct canvas *canvas);

#endif
