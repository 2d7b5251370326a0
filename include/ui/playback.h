/* Play, pause, single step and speed: for replays, demos and algorithms at work. */
#ifndef UI_PLAYBACK_H
#define UI_PLAYBACK_H

#include <stdbool.h>
#include <stdint.h>

#include "ui/frame.h"
#include "ui/screen.h"

enum { CMD_FASTER = CMD_OWN, CMD_SLOWER, CMD_PLAYBACK_OWN };

/* The rows that a screen with playback puts in its table of keys. */
#define PLAYBACK_KEYS                                               \
    {CMD_FASTER, "+ = Up", N_("faster"), N_("play faster"), NULL},  \
    {                                                               \
        CMD_SLOWER, "- Down", N_("slower"), N_("play slower"), NULL \
    }

struct playback {
    bool playing;
    int doublings; /* of the normal speed; negative for slower */
    int64_t due_us;
};

/* Returns the steps to take at once: 1 for the right arrow, -1 for the left, and otherwise 0. */
int playback_input(struct playback *playback, const struct input *input);

/*
 * How many steps have become due, if one takes step_us at normal speed. It asks to be woken for
 * the next, and gathers steps that are too quick to be seen into one frame.
 */
int playback_due(struct playback *playback, int64_t step_us, int64_t now_us, struct wakeup *wakeup);

struct phrase playback_speed(const struct playback *playback); /* "4×", "1/2×", "Paused" */
void playback_add_keys(const struct playback *playback, struct keybar *bar, bool backwards);

#endif
