/* The program's one event loop. */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "ui/screen.h"

/*
 * Runs the screens, on the open display or in lines, until the last one closes, the player quits,
 * the input ends or a signal asks. It closes every screen and restores the terminal.
 */
void loop_run(struct stack *stack);

#endif
