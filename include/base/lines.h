/* Walking through text in memory, line by line, whatever system wrote it. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

struct lines {
    const char *next, *end;
    const char *text; /* the current line, without its ending and not NUL-terminated */
    size_t length;
    long number; /* from 1 */
};

/* Skips a UTF-8 byte-order mark. */
struct lines lines_of(const char *text, size_t length);

/* A line ends at LF, CRLF, a lone CR or the end of the text. */
bool lines_next(struct lines *lines);

/* In a text of "name value" lines, such as a deal: the first value of that name, or "". */
struct phrase lines_field(const char *text, const char *name);

#endif
