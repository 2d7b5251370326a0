/*
 * Line mode: the same screens, in plain sentences. It says what is new in the top screen's outline,
 * and turns a typed line into the input that a key would have made.
 */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/outline.h"
#include "ui/screen.h"

/* It starts zeroed, but for the stack. What it says goes to the stack's speech. */
struct dialog {
    struct stack *stack;
    struct outline now;

    /* What the player has been told. A number keeps its meaning until the list is said again. */
    const struct screen *screen;
    struct outline heard;
    bool acted;  /* the changes to come are the player's own doing */
    int picking; /* the number of the option whose values were just listed, or 0 */
};

/* Wakes the screens, and says what has changed. False if no screen is left. */
bool dialog_update(struct dialog *dialog, int64_t now_us, struct wakeup *wakeup);

/* Says the whole of the top screen; with details, such as the board, only if asked. */
void dialog_describe(struct dialog *dialog, bool with_details);

/* Carries out a typed line. False if it says to leave the program. */
bool dialog_take_line(struct dialog *dialog, const char *line);

void dialog_free(struct dialog *dialog);

#endif
