#include "base/lines.h"

#include <string.h>

struct lines lines_of(const char *text, size_t length)
{
    bool marked = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0;
    return (struct lines){.next = text + (marked ? 3 : 0), .end = text + length};
}

bool lines_next(struct lines *lines)
{
    enum { STRETCH = 4096 }; /* looking no further keeps a file with no LF in it linear */
    if (lines->next == lines->end)
        return false;
    const char *stop = NULL;
    for (const char *from = lines->next;; from += STRETCH) {
        size_t left = (size_t)(lines->end - from);
        size_t span = left < STRETCH ? left : STRETCH;
        const char *feed = memchr(from, '\n', span);
        const char *carriage = memchr(from, '\r', feed != NULL ? (size_t)(feed - from) : span);
        stop = carriage != NULL ? carriage : feed != NULL ? feed : span == left ? lines->end : NULL;
        if (stop != NULL)
            break;
    }
    lines->text = lines->next;
    lines->length = (size_t)(stop - lines->text);
    lines->number++;
    bool both = lines->end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n';
    lines->next = stop == lines->end ? stop : stop + (both ? 2 : 1);
    return true;
}

struct phrase lines_field(const char *text, const char *name)
{
    size_t length = strlen(name);
    for (struct lines lines = lines_of(text, strlen(text)); lines_next(&lines);)
        if (lines.length > length && memcmp(lines.text, name, length) == 0 &&
            lines.text[length] == ' ')
            return phrase_of("%.*s", (int)(lines.length - length - 1), lines.text + length + 1);
    return (struct phrase){""};
}
