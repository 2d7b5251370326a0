/* A question in a box over the screen that asks it. */
#ifndef UI_CONFIRM_H
#define UI_CONFIRM_H

#include "ui/screen.h"

/* On a yes, calls agreed with the screen that asked. Any other key is a no. */
void confirm_open(struct screen *asker, const char *question, const char *detail, const char *verb,
                  void (*agreed)(struct screen *asker));

#endif
