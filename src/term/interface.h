/* What the loop drives: a curses screen, or lines of text. Each has this as its first member. */
#ifndef TERM_INTERFACE_H
#define TERM_INTERFACE_H

#include "ui/screen.h"

struct interface {
    struct stack *stack;
    int64_t last_key_us;
    bool listening; /* it wants to hear of standard input */
    bool suspending, leaving, hung_up;

    /* Between these two the terminal is ours; they alternate for Ctrl-Z. Both may be null. */
    void (*take)(struct interface *interface);
    void (*release)(struct interface *interface);

    /* Wakes the screens, shows what they have, and says what should end the next sleep. */
    void (*present)(struct interface *interface, struct wakeup *wakeup);

    /* After a sleep: takes in what can be read, and does what has become due. */
    void (*receive)(struct interface *interface, bool readable);

    void (*destroy)(struct interface *interface);
};

struct interface *screen_interface_new(struct stack *stack);
struct interface *line_interface_new(struct stack *stack);

/* Sleeps until the wake-up or a signal. Returns whether standard input can be read. */
bool sleep_until(const struct wakeup *wakeup, bool listening);

#endif
