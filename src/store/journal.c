#include "store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "base/text.h"
#include "store/files.h"

enum { CHECKSUM_DIGITS = 8 };

void journal_init(struct journal *journal)
{
    journal->read_fd = journal->write_fd = -1;
    journal->offset = journal->line_number = 0;
    journal->start = journal->end = 0;
    journal->overlong = false;
}

bool journal_create(const char *path, const char *kind, int version, struct error *error)
{
    struct buffer head = {0};
    buffer_printf(&head, "termgames-%s %d\n", kind, version);
    bool ok = file_exists(path) || file_create(path, &head, error) || errno == EEXIST;
    buffer_free(&head);
    return ok;
}

bool journal_open(struct journal *journal, const char *path, struct error *error)
{
    journal_init(journal);
    journal->read_fd = text_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (journal->read_fd < 0)
        return file_error(error, path);
    struct stat info;
    if (fstat(journal->read_fd, &info) != 0 || !S_ISDIR(info.st_mode))
        return true;
    journal_close(journal);
    errno = EISDIR;
    return file_error(error, path);
}

bool journal_open_to_append(struct journal *journal, const char *path, struct error *error)
{
    journal->write_fd = open(path, O_WRONLY | O_APPEND);
    return journal->write_fd >= 0 || file_error(error, path);
}

void journal_close(struct journal *journal)
{
    if (journal->read_fd >= 0)
        close(journal->read_fd);
    if (journal->write_fd >= 0)
        close(journal->write_fd);
    journal_init(journal);
}

static bool refill(struct journal *journal)
{
    size_t held = journal->end - journal->start;

    memmove(journal->bytes, journal->bytes + journal->start, held);
    journal->start = 0;
    journal->end = held;
    ssize_t length =
        read(journal->read_fd, journal->bytes + held, sizeof journal->bytes - held - 1);
    journal->end += length > 0 ? (size_t)length : 0;
    return length > 0;
}

static char *take_line(struct journal *journal, size_t length, size_t ending)
{
    char *line = journal->bytes + journal->start;
    journal->start += length + ending;
    journal->offset += (int64_t)(length + ending);
    journal->line_number++;
    if (journal->overlong || length > JOURNAL_LINE_MAX || memchr(line, '\0', length) != NULL) {
        static char unreadable[2];
        journal->overlong = false;
        return memcpy(unreadable, "?", sizeof unreadable);
    }
    line[length > 0 && line[length - 1] == '\r' ? length - 1 : length] = '\0';
    return line;
}

char *journal_next(struct journal *journal)
{
    do {
        const char *start = journal->bytes + journal->start;
        const char *newline = memchr(start, '\n', journal->end - journal->start);
        if (newline != NULL)
            return take_line(journal, (size_t)(newline - start), 1);
        /* Said at once, since the line may never end. Its rest is skipped in the same way. */
        if (journal->end - journal->start > JOURNAL_LINE_MAX) {
            char *unreadable = take_line(journal, journal->end - journal->start, 0);
            journal->overlong = true;
            return unreadable;
        }
    } while (refill(journal));
    return NULL;
}

char *journal_rest(struct journal *journal)
{
    size_t length = journal->end - journal->start;
    return length > 0 ? take_line(journal, length, 0) : NULL;
}

void journal_seek(struct journal *journal, int64_t offset)
{
    lseek(journal->read_fd, (off_t)offset, SEEK_SET);
    journal->offset = offset;
    journal->start = journal->end = 0;
    journal->overlong = false;
}

int64_t journal_size(const struct journal *journal)
{
    struct stat info;
    return fstat(journal->read_fd, &info) == 0 ? (int64_t)info.st_size : 0;
}

bool journal_has_news(const struct journal *journal)
{
    size_t held = journal->end - journal->start;
    return memchr(journal->bytes + journal->start, '\n', held) != NULL ||
           journal_size(journal) > journal->offset + (int64_t)held;
}

bool journal_append(struct journal *journal, const struct buffer *text)
{
    char newline = '\n', last = '\n';
    bool torn =
        pread(journal->read_fd, &last, 1, (off_t)(journal_size(journal) - 1)) == 1 && last != '\n';
    const struct iovec parts[] = {{&newline, torn ? 1 : 0}, {text->text, text->length}};
    ssize_t written = writev(journal->write_fd, parts, COUNT_OF(parts));
    if (written == (ssize_t)(parts[0].iov_len + parts[1].iov_len))
        return true;
    if (written >= 0)
        errno = ENOSPC;
    return false;
}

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
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    size_t start = text->length;
    buffer_add(text, line, strlen(line));
    line_seal(text, start, '\t');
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

bool line_is_format(const char *line, const char *kind, int version, struct error *error)
{
    int found;
    const char *number = line != NULL ? strstr(line, phrase_of("termgames-%s ", kind).text) : NULL;
    if (number == NULL || !text_to_int(strchr(number, ' ') + 1, 1, INT_MAX, &found))
        return error_at(error, 1, "not a termgames %s file, or a damaged one", kind);
    if (found > version)
        return error_at(error, 1, "written by a newer termgames (%s format %d)", kind, found);
    return true;
}
