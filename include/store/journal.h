/*
 * An append-only file of lines that several processes share without a lock. Each line is one
 * write. A line torn by a crash is never cut off: its checksum, in record.h, gives it away.
 */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

enum { JOURNAL_LINE_MAX = 4096 };

struct journal {
    int read_fd, write_fd; /* -1 where not open */
    int64_t offset;        /* in the file, of the next line to be returned */
    long line_number;      /* of the last one returned */
    size_t start, end;     /* the bytes in hand that are not yet returned */
    bool overlong;
    char bytes[2 * JOURNAL_LINE_MAX];
};

/* Sets up a journal with no file: it reads nothing, and cannot be written. */
void journal_init(struct journal *journal);

/* Makes the file, with its first line, unless there is one. */
bool journal_create(const char *path, const char *kind, int version, struct error *error);

bool journal_open(struct journal *journal, const char *path, struct error *error);
bool journal_open_to_append(struct journal *journal, const char *path, struct error *error);
void journal_close(struct journal *journal);

/*
 * The next whole line without its ending, good until the next call; or null if there is none yet.
 * One that is too long, or holds a NUL, comes back as "?".
 */
char *journal_next(struct journal *journal);

/* After journal_next has run out: a last line that has no newline, or null. */
char *journal_rest(struct journal *journal);

void journal_seek(struct journal *journal, int64_t offset);
int64_t journal_size(const struct journal *journal);
bool journal_ends_whole(const struct journal *journal); /* and not in the middle of a line */
bool journal_has_news(const struct journal *journal);

/* Writes the text at the end, in one piece, after closing any torn line. Sets errno. */
bool journal_append(struct journal *journal, const struct buffer *text);

/* Whether the file ends before its head does: that is, before a line that starts with head_end. */
bool journal_is_cut_short(const char *path, const char *kind, int version, const char *head_end);

/* These read a first line of the form "termgames-KIND VERSION". Any other has version 0. */
int line_version(const char *line, const char *kind);
bool line_is_format(const char *line, const char *kind, int version, struct error *error);

#endif
