/* The help screen: a text, and the keys from the same tables that input uses. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "ui/screen.h"

/*
 * Lists the screen's own keys, then those of the common commands, a list that ends in CMD_NONE.
 * Line mode has no keys, and only says the text.
 */
void help_open(struct screen *about, const char *text, const int *common_commands);

#endif
