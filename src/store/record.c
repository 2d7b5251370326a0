#include "store/record.h"

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { CHECKSUM_DIGITS = 8 };

uint32_t checksum_add(uint32_t sum, const char *bytes, size_t length)
{
    static uint32_t table[256];
    for (uint32_t byte = table[1] == 0 ? 255 : 0; byte > 0; byte--) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xedb88320 : 0);
    }
    sum = ~sum;
    for (size_t i = 0; i < length; i++)
        sum = table[(sum ^ (unsigned char)bytes[i]) & 0xff] ^ sum >> 8;
    return ~sum;
}

void line_seal(struct buffer *text, size_t start, char separator)
{
    buffer_printf(text, "%c%08" PRIx32 "\n", separator,
                  checksum_add(0, text->text + start, text->length - start));
}

void line_add(struct buffer *text, const char *format, ...)
{
    char line[JOURNAL_LINE_MAX - CHECKSUM_DIGITS];
    va_list args;
    va_start(args, format);
    text_vformat(line, sizeof line, format, args);
    va_end(args);
    size_t start = text->length;
    buffer_add(text, line, strlen(line));
    line_seal(text, start, '\t');
}

bool line_unseal(char *line)
{
    size_t length = strlen(line);
    if (length <= CHECKSUM_DIGITS)
        return false;
    length -= CHECKSUM_DIGITS + 1;
    const char *digits = line + length + 1;
    line[length] = '\0';
    return strspn(digits, "0123456789abcdef") == CHECKSUM_DIGITS &&
           strtoul(digits, NULL, 16) == checksum_add(0, line, length);
}

struct fields journal_next_fields(struct journal *journal)
{
    char *line = journal_next(journal);
    return (struct fields){line, line != NULL && line_unseal(line)};
}

void field_text(struct fields *fields, char *out, size_t size)
{
    const char *field = text_split(&fields->rest, '\t');
    fields->ok &= text_copy(out, size, field != NULL ? field : "") && field != NULL;
    text_sanitize(out);
}

int64_t field_number(struct fields *fields, int64_t max)
{
    int64_t number = 0;
    fields->ok &= text_to_number(text_split(&fields->rest, '\t'), 0, max, &number);
    return number;
}

int field_int(struct fields *fields)
{
    return (int)field_number(fields, INT_MAX);
}
