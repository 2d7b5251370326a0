/* What the escape sequences of the common terminals stand for. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include <stdbool.h>

#include "ui/input.h"

enum { SEQUENCE_NUMBERS = 3 };

/* These take a sequence without its ESC, such as "[1;2A". */
bool sequence_is_whole(const char *sequence);
void sequence_numbers(const char *sequence, long numbers[SEQUENCE_NUMBERS]);

/* The key is 0 for one that has no use here, such as F5. */
struct input sequence_key(const char *sequence);

#endif
