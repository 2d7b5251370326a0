#include "formats/maze/feed.h"

#include <string.h>

enum { CHUNK = 32 << 10, AHEAD = 256 << 10, DOS_END_OF_FILE = 0x1a };

static size_t unread(const struct feed *feed)
{
    return feed->buffer.length - feed->used;
}

static void fill(struct feed *feed, size_t wanted)
{
    if (feed->drained || unread(feed) >= wanted)
        return;
    buffer_add(&feed->buffer, "", 0);
    memmove(feed->buffer.text, feed->buffer.text + feed->used, unread(feed) + 1);
    feed->buffer.length -= feed->used;
    feed->used = 0;
    while (!feed->drained && unread(feed) < wanted) {
        char chunk[CHUNK];
        size_t length = feed->source.read(feed->source.context, chunk, sizeof chunk);
        feed->drained = length == 0;
        if (feed->drained)
            encoding_finish(&feed->encoding, &feed->buffer);
        else
            encoding_feed(&feed->encoding, chunk, length, &feed->buffer);
    }
}

static struct lines buffered(const struct feed *feed)
{
    return (struct lines){.next = feed->buffer.text + feed->used,
                          .end = feed->buffer.text + feed->buffer.length};
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == DOS_END_OF_FILE;
}

bool feed_next(struct feed *feed)
{
    fill(feed, 1);
    struct lines lines = buffered(feed);
    /* A line that ends with the buffer may go on, or have a CR whose LF is yet to come. */
    while (lines_next(&lines) && lines.next == lines.end && !feed->drained) {
        feed->overlong = lines.length > FEED_LINE_MAX;
        if (feed->overlong)
            return false;
        fill(feed, unread(feed) + unread(feed) / 2 + 1);
        lines = buffered(feed);
    }
    if (lines.number == 0)
        return false;
    feed->text = lines.text;
    feed->length = lines.length;
    feed->used = (size_t)(lines.next - feed->buffer.text);
    feed->number++;
    while (feed->length > 0 && is_blank(feed->text[feed->length - 1]))
        feed->length--;
    return true;
}

void feed_put_back(struct feed *feed)
{
    feed->used = (size_t)(feed->text - feed->buffer.text);
    feed->number--;
}

struct lines feed_ahead(struct feed *feed)
{
    if (unread(feed) < AHEAD / 2)
        fill(feed, AHEAD);
    return buffered(feed);
}

int feed_byte(struct feed *feed)
{
    if (unread(feed) == 0)
        fill(feed, 1);
    return unread(feed) > 0 ? (uint8_t)feed->buffer.text[feed->used++] : -1;
}

void feed_free(struct feed *feed)
{
    buffer_free(&feed->buffer);
}
