#include "store/config.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CONFIG_VERSION = 1, CONFIG_BYTES_MAX = 256 * 1024 };

bool config_check_version(const char *value, struct error *error)
{
    int version;
    if (!text_to_int(value, 1, INT_MAX, &version))
        return error_set(error, _("version takes a number, not '%s'"), phrase_excerpt(value).text);
    return version <= CONFIG_VERSION ||
           error_set(error, _("version %d is from a newer termgames"), version);
}

void config_read_line(const struct lines *line, struct assignment *assignment)
{
    bool whole =
        text_format(assignment->text, CONFIG_LINE_MAX, "%.*s", (int)line->length, line->text) &&
        strlen(assignment->text) == line->length;
    /* A '#' starts a comment at the start of the line or after a value, but may be a key. */
    char *value = text_trim(assignment->text);
    if (*value == '#')
        *value = '\0';
    assignment->name = text_trim(text_split(&value, '='));
    assignment->value = NULL;
    if (value == NULL || !whole)
        return;
    value = text_trim(value);
    for (char *at = value; *at != '\0'; at++)
        if (at > value && *at == '#' && (at[-1] == ' ' || at[-1] == '\t'))
            at[0] = at[1] = '\0';
    assignment->value = text_trim(value);
}

bool config_read(const struct config *config, struct buffer *text, struct error *error)
{
    buffer_add(text, "", 0);
    if (!file_exists(config->path.text))
        return true;
    if (!file_read(config->path.text, CONFIG_BYTES_MAX, text, error))
        return false;
    if (strlen(text->text) == text->length)
        return true;
    error_set(error, _("not a text file in UTF-8"));
    return error_locate(error, config->path.text);
}

/* Copies the config with one line changed. Fails if it is a newer version's. */
static bool rewrite(const struct buffer *old, const char *name, const char *value,
                    struct buffer *text, struct error *error)
{
    if (old->length == 0)
        buffer_printf(text, "# Settings for termgames: see termgames-formats(5).\nversion = %d\n",
                      CONFIG_VERSION);
    for (struct lines lines = lines_of(old->text, old->length); lines_next(&lines);) {
        struct assignment line;
        int version;
        config_read_line(&lines, &line);
        if (text_equal(line.name, "version") &&
            text_to_int(line.value, CONFIG_VERSION + 1, INT_MAX, &version))
            return error_set(error, _("the config file is from a newer termgames"));
        if (!text_equal(line.name, name)) {
            buffer_printf(text, "%.*s\n", (int)lines.length, lines.text);
        } else if (value != NULL) {
            buffer_printf(text, "%s = %s\n", name, value);
            value = NULL;
        }
    }
    if (value != NULL)
        buffer_printf(text, "%s = %s\n", name, value);
    return true;
}

bool config_store(const struct config *config, const char *name, const char *value,
                  struct error *error)
{
    if (config->path.text[0] == '\0') {
        *error = config->problem;
        return false;
    }
    /* A config is often a link into a folder of dotfiles, and must stay one. */
    char *target = realpath(config->path.text, NULL);
    struct buffer old = {0}, text = {0};
    bool ok = config_read(config, &old, error) && rewrite(&old, name, value, &text, error) &&
              file_replace(target != NULL ? target : config->path.text, &text, error);
    free(target);
    buffer_free(&old);
    buffer_free(&text);
    return ok;
}
