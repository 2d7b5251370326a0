/*
 * Text for people is marked where it is written, so that xgettext finds it. A message is a whole
 * sentence or label, and numbers its arguments if it has several. What is stored, or printed for
 * scripts, is a key and is never marked. English is the only language so far.
 */
#ifndef BASE_TRANSLATE_H
#define BASE_TRANSLATE_H

#include <stdint.h>

/* The text in the player's language. Null stays null. */
__attribute__((format_arg(1))) static inline const char *translate(const char *text)
{
    return text;
}

/* The form of the text that suits the count. */
__attribute__((format_arg(1), format_arg(2))) static inline const char *
plural(const char *one, const char *many, int64_t count)
{
    return count == 1 ? one : many;
}

#define _(text) translate(text)

/* These only mark, in a table. Whoever shows the text looks it up. */
#define N_(text) text
#define N_PLURAL(one, many) one, many

#endif
