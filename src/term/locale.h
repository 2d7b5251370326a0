/* The character set that the player's terminal speaks. */
#ifndef TERM_LOCALE_H
#define TERM_LOCALE_H

#include <stdbool.h>

/* Sets LC_CTYPE, and returns whether it is UTF-8. */
bool locale_choose_utf8(void);

#endif
