/* A journal's line as a record: fields, and then a checksum that seals them. */
#ifndef STORE_RECORD_H
#define STORE_RECORD_H

#include "store/journal.h"

/* CRC-32, as zlib computes it. Start from 0. */
uint32_t checksum_add(uint32_t sum, const char *bytes, size_t length);

/* Ends the line that starts at the given place in the text with a checksum and a newline. */
void line_seal(struct buffer *text, size_t start, char separator);

/* Adds a whole line of fields with tabs between, and seals it. */
void line_add(struct buffer *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Cuts the checksum off a line, and returns whether it was right. */
bool line_unseal(char *line);

/* Reads such a line field by field. After one that is missing or out of range, ok stays false. */
struct fields {
    char *rest;
    bool ok;
};

/* The next line, unsealed. At the end of the journal, rest is null. */
struct fields journal_next_fields(struct journal *journal);

void field_text(struct fields *fields, char *out, size_t size); /* made safe to show */
int64_t field_number(struct fields *fields, int64_t max);       /* from 0 */
int field_int(struct fields *fields);

#endif
