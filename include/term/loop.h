/* The program's one event loop. */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "ui/screen.h"

/*
 * Runs the screens on the open display until the last one closes, the player presses Ctrl-C, the
 * terminal goes away or a signal asks. It closes every screen and restores the terminal.
 */
void loop_run(struct stack *stack);

#endif
