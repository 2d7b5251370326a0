/* Signals, turned into something that the loop can wait for. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

/* Call it before curses starts, so that curses installs no handlers of its own. */
void signals_install(void);

/* Readable when a signal has come. */
int signals_fd(void);

/* Whether the window has changed or the process was continued since the last call. */
bool signals_take_resize(void);

/* The signal that asked the program to end, or 0. */
int signals_ending(void);

/* Whether a shell is there to continue the process, and stopping it for that shell. */
bool signals_can_suspend(void);
bool signals_take_suspend(void);
void signals_suspend(void);

#endif
