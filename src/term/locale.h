/* The character set that the player's terminal speaks. */
#ifndef TERM_LOCALE_H
#define TERM_LOCALE_H

#include <stdbool.h>

/* Returns whether it is UTF-8. Either way, LC_CTYPE becomes a UTF-8 locale if there is one. */
bool locale_choose_utf8(void);

#endif
