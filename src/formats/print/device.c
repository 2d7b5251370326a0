#include "formats/print/device.h"

#include <math.h>
#include <stdlib.h>

enum { NUMBER_MAX = 24 };

/* To six places, without zeroes at the end. */
static char *put_number(char *at, double number)
{
    enum { PLACES = 6 };
    char digits[NUMBER_MAX];
    int count = 0, first = 0;
    long long rest = llround(number * 1e6);
    if (rest < 0)
        *at++ = '-';
    for (rest = llabs(rest); rest > 0 || count <= PLACES; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (first < PLACES && digits[first] == '0')
        first++;
    while (count-- > first) {
        if (count == PLACES - 1)
            *at++ = '.';
        *at++ = digits[count];
    }
    return at;
}

void device_put(struct paper *paper, const char *pattern, const double *numbers)
{
    char text[512], *at = text;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '$')
            at = put_number(at, *numbers++);
        else
            *at++ = *pattern;
        if (pattern[1] == '\0' || at + NUMBER_MAX > text + sizeof text) {
            paper->written += (int64_t)fwrite(text, 1, (size_t)(at - text), paper->out);
            at = text;
        }
    }
}

void device_printf(struct paper *paper, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    paper->written += max_int(0, vfprintf(paper->out, format, args));
    va_end(args);
}
