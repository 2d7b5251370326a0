/*
 * Files as other systems save them, turned into UTF-8. UTF-16 and UTF-32 are known by their
 * byte-order mark, or UTF-16 by a zero in its first two bytes; anything else passes unchanged.
 * The mark is dropped.
 */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

/* Adds a whole file to the buffer, whose text is then never null. */
void encoding_to_utf8(const char *bytes, size_t length, struct buffer *out);

/* For a stream that comes in pieces, cut anywhere. It starts zeroed. */
struct encoding {
    int unit; /* bytes in a code unit; 0 until the first bytes have told */
    bool big_endian;
    uint8_t held[4];
    int held_count;
    uint32_t surrogate; /* the first half of a pair, or 0 */
};

void encoding_feed(struct encoding *encoding, const char *bytes, size_t length, struct buffer *out);
void encoding_finish(struct encoding *encoding, struct buffer *out);

#endif
