#include "store/log.h"

#include <assert.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { HEADER_FIELDS_MAX = 64 };

static const char *const kind_names[] = {
    [ENTRY_MOVE] = "",     [ENTRY_UNDO] = "undo",       [ENTRY_REDO] = "redo",
    [ENTRY_HELP] = "help", [ENTRY_PAUSE] = "pause",     [ENTRY_PLAY] = "play",
    [ENTRY_TIME] = "time", [ENTRY_TIMEOUT] = "timeout",
};

static void write_field(struct buffer *text, const char *name, const char *value)
{
    struct path safe = path_of("%s", value);
    text_sanitize(safe.text);
    if (safe.text[0] != '\0')
        buffer_printf(text, "%s %s\n", name, safe.text);
}

void log_write_header(const struct log_header *header, struct buffer *text)
{
    buffer_printf(text, "termgames-log %d\ngame %s\nrules %d\ncreated %" PRId64 "\n",
                  header->clock[0] != '\0' ? LOG_VERSION : 1, header->game, header->rules_version,
                  header->created_ms);
    write_field(text, "setting", header->score_key);
    write_field(text, "options", header->options);
    write_field(text, "file", header->file.text);
    if (header->file_index > 0)
        buffer_printf(text, "file-index %d\n", header->file_index);
    if (header->daily > 0)
        buffer_printf(text, "daily %d\n", header->daily);
    if (header->repeat)
        buffer_printf(text, "repeat yes\n");
    write_field(text, "table", header->table);
    write_field(text, "clock", header->clock);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        write_field(text, phrase_of("player%d", seat).text, header->players[seat]);
    for (const char *line = header->deal; *line != '\0';) {
        size_t length = strcspn(line, "\n");
        assert(length < JOURNAL_LINE_MAX); /* or the log could not be read back */
        buffer_printf(text, "|%.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
    buffer_printf(text, "check %08" PRIx32 "\n", checksum_add(0, text->text, text->length));
}

static bool read_text(char *out, size_t size, char *value)
{
    text_sanitize(value);
    return text_copy(out, size, value);
}

static bool read_field(struct log_header *header, char *line)
{
    const char *name = text_split(&line, ' ');
    int seat;
    if (line == NULL)
        return false;
    if (text_equal(name, "game"))
        return read_text(header->game, sizeof header->game, line);
    if (text_equal(name, "rules"))
        return text_to_int(line, 1, INT_MAX, &header->rules_version);
    if (text_equal(name, "created"))
        return text_to_number(line, 0, TIME_MAX_MS, &header->created_ms);
    if (text_equal(name, "setting"))
        return read_text(header->score_key, sizeof header->score_key, line);
    if (text_equal(name, "options"))
        return read_text(header->options, sizeof header->options, line);
    if (text_equal(name, "file"))
        return read_text(header->file.text, sizeof header->file.text, line);
    if (text_equal(name, "file-index"))
        return text_to_int(line, 0, INT_MAX / 2, &header->file_index);
    if (text_equal(name, "daily"))
        return text_to_int(line, 1, DAY_MAX, &header->daily);
    if (text_equal(name, "table"))
        return read_text(header->table, sizeof header->table, line);
    if (text_equal(name, "clock"))
        return read_text(header->clock, sizeof header->clock, line);
    if (text_to_int(text_after(name, "player"), 0, SEATS_MAX - 1, &seat))
        return read_text(header->players[seat], sizeof header->players[seat], line);
    header->repeat |= text_equal(name, "repeat");
    return true; /* a field that this version does not know changes nothing in the game */
}

static bool read_deal_line(struct buffer *deal, const char *line, long number, struct error *error)
{
    size_t length = strlen(line);
    if (deal->length + length >= DEAL_MAX)
        return error_at(error, number, _("the deal is larger than the limit of %d MB"),
                        DEAL_MAX >> 20);
    for (size_t i = 0; i < length; i++)
        if (line[i] < ' ' || line[i] > '~')
            return error_at(error, number, _("damaged: the deal is not plain text"));
    buffer_add(deal, line, length);
    buffer_add_char(deal, '\n');
    return true;
}

static uint32_t add_line(uint32_t sum, const char *line)
{
    return checksum_add(checksum_add(sum, line, strlen(line)), "\n", 1);
}

static bool read_header_lines(struct journal *journal, struct log_header *header,
                              struct buffer *deal, struct error *error)
{
    char *line = journal_next(journal);
    if (!line_is_format(line, "log", LOG_VERSION, error))
        return false;
    uint32_t sum = add_line(0, strstr(line, "termgames")); /* an editor may have added a BOM */
    for (int fields = 0; (line = journal_next(journal)) != NULL;) {
        long number = journal->line_number;
        const char *check = text_after(line, "check ");
        if (check != NULL)
            return text_equal(check, phrase_of("%08" PRIx32, sum).text) ||
                   error_at(error, number, _("damaged: the header does not match its checksum"));
        sum = add_line(sum, line);
        if (line[0] == '|' && deal == NULL)
            return true;
        if (line[0] == '|' && !read_deal_line(deal, line + 1, number, error))
            return false;
        if (line[0] != '|' && (++fields > HEADER_FIELDS_MAX || !read_field(header, line)))
            return error_at(error, number, _("damaged: this header line cannot be read"));
    }
    return error_at(error, journal->line_number, _("damaged: the header is cut short"));
}

bool log_read_header(struct journal *journal, bool with_deal, struct log_header *header,
                     struct error *error)
{
    struct buffer deal = {0};
    *header = (struct log_header){0};
    bool ok = read_header_lines(journal, header, with_deal ? &deal : NULL, error);
    if (ok && with_deal)
        header->deal = buffer_take(&deal);
    buffer_free(&deal);
    return ok;
}

bool log_clear_if_cut_short(const char *path)
{
    return journal_is_cut_short(path, "log", LOG_VERSION, "check ") && file_move_aside(path);
}

void log_write_entry(const struct entry *entry, struct buffer *text)
{
    size_t start = text->length;
    buffer_printf(text, "%d %d %" PRId64 " %s", entry->sequence, entry->move.seat, entry->time_ms,
                  kind_names[entry->kind]);
    if (entry->kind == ENTRY_MOVE)
        buffer_add_char(text, entry->move.verb);
    for (int i = 0; i < entry->move.count; i++)
        buffer_printf(text, " %" PRId32, entry->move.args[i]);
    line_seal(text, start, ' ');
}

static bool read_kind(const char *word, struct entry *entry)
{
    if (word == NULL)
        return false;
    if (word[0] > ' ' && word[0] <= '~' && word[1] == '\0') {
        entry->move.verb = word[0];
        return true;
    }
    for (int kind = ENTRY_UNDO; kind < COUNT_OF(kind_names); kind++)
        if (text_equal(word, kind_names[kind]))
            entry->kind = (enum entry_kind)kind;
    return entry->kind != ENTRY_MOVE;
}

bool log_read_entry(char *line, struct entry *entry)
{
    *entry = (struct entry){.kind = ENTRY_MOVE};
    if (!text_to_int(text_split(&line, ' '), 1, LOG_ENTRIES_MAX, &entry->sequence) ||
        !text_to_int(text_split(&line, ' '), 0, SEATS_MAX - 1, &entry->move.seat) ||
        !text_to_number(text_split(&line, ' '), 0, TIME_MAX_MS, &entry->time_ms) ||
        !read_kind(text_split(&line, ' '), entry))
        return false;
    for (int64_t value; line != NULL;) {
        if (entry->move.count == MOVE_ARGS_MAX ||
            !text_to_number(text_split(&line, ' '), INT32_MIN, INT32_MAX, &value))
            return false;
        entry->move.args[entry->move.count++] = (int32_t)value;
    }
    return true;
}

bool entry_equal(const struct entry *a, const struct entry *b)
{
    return a->sequence == b->sequence && a->time_ms == b->time_ms && a->kind == b->kind &&
           a->move.seat == b->move.seat && a->move.verb == b->move.verb &&
           a->move.count == b->move.count &&
           memcmp(a->move.args, b->move.args, (size_t)a->move.count * sizeof a->move.args[0]) == 0;
}
