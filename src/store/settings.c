#include "store/settings.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"

enum { CONFIG_VERSION = 1, CONFIG_BYTES_MAX = 256 * 1024, CONFIG_LINE_MAX = 256 };

static const struct option_value clock_values[] = {
    {"shown", "The time played is in view."},
    {"hidden", "The time is kept, but shown only at the end."},
    {0},
};

const struct option_spec general_settings[] = {
    {.name = "theme",
     .kind = OPTION_WORD,
     .help = "the colours",
     .fallback = "default",
     .values = theme_names,
     .label = "Theme"},
    {.name = "clock",
     .kind = OPTION_WORD,
     .help = "whether the clock shows during play",
     .fallback = "shown",
     .values = clock_values,
     .label = "Clock"},
    {.name = "bell",
     .kind = OPTION_FLAG,
     .help = "ring the terminal's bell when a snake eats or dies",
     .label = "Bell"},
    {0},
};

struct settings settings_default(void)
{
    struct settings settings = {.general = choices_default(general_settings)};
    for (int i = 0; games[i] != NULL; i++)
        settings.games[i] = choices_default(games[i]->preferences);
    return settings;
}

static const struct binding *find_named(const struct binding *table, const char *name)
{
    for (; table != NULL && table->keys != NULL; table++)
        if (table->name != NULL && text_equal(table->name, name))
            return table;
    return NULL;
}

struct named_binding settings_binding(int index)
{
    for (int owner = -1; owner < game_count(); owner++) {
        const struct game *game = owner >= 0 ? games[owner] : NULL;
        const struct binding *each = game != NULL ? game->keys : common_keys;
        for (; each != NULL && each->keys != NULL; each++)
            if (each->name != NULL &&
                (game == NULL || find_named(common_keys, each->name) == NULL) && index-- == 0)
                return (struct named_binding){each, game};
    }
    return (struct named_binding){0};
}

static const struct binding *holder_in(const struct binding *table, const char *name, uint32_t key)
{
    for (; table != NULL && table->keys != NULL; table++)
        if (table->name == NULL
                ? binding_has(table, key)
                : !text_equal(table->name, name) &&
                      text_equal(binding_first_name(table).text, key_name(key).text))
            return table;
    return NULL;
}

const struct binding *settings_key_holder(struct named_binding wanted, uint32_t key)
{
    const struct binding *holder = holder_in(common_keys, wanted.binding->name, key);
    for (int i = 0; holder == NULL && games[i] != NULL; i++)
        if (wanted.game == NULL || wanted.game == games[i])
            holder = holder_in(games[i]->keys, wanted.binding->name, key);
    return holder;
}

static struct named_binding binding_called(const char *name)
{
    struct named_binding each = {0};
    for (int i = 0; name != NULL && (each = settings_binding(i)).binding != NULL; i++)
        if (text_equal(each.binding->name, name))
            break;
    return each;
}

static bool rebind(const char *name, const char *keys, struct error *error)
{
    return binding_called(name).binding != NULL ? keys_rebind(name, keys, error)
                                                : error_set(error, "is not a known name");
}

static bool check_version(const char *value, struct error *error)
{
    int version;
    if (!text_to_int(value, 1, INT_MAX, &version))
        return error_set(error, "takes a number, not '%.40s'", value);
    return version <= CONFIG_VERSION || error_set(error, "%d is from a newer termgames", version);
}

static bool apply(struct settings *settings, const char *name, const char *value,
                  struct error *error)
{
    struct phrase prefix = phrase_of("%.*s", (int)strcspn(name, "."), name);
    const char *rest = strchr(name, '.');
    const struct game *game = game_find(prefix.text);
    if (text_equal(name, "version"))
        return check_version(value, error);
    if (rest != NULL && text_equal(prefix.text, "key"))
        return rebind(rest + 1, value, error);
    if (rest != NULL && game != NULL)
        return choices_set(&settings->games[game_index(game)], rest + 1, value, error);
    return choices_set(&settings->general, name, value, error);
}

struct assignment {
    char text[CONFIG_LINE_MAX];
    const char *name;  /* empty in a blank line or a comment */
    const char *value; /* null if the line is not an assignment */
};

static void read_assignment(const struct lines *line, struct assignment *assignment)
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

static bool read_config(const struct settings *settings, struct buffer *text, struct error *error)
{
    buffer_add(text, "", 0);
    if (!file_exists(settings->path.text))
        return true;
    if (!file_read(settings->path.text, CONFIG_BYTES_MAX, text, error))
        return false;
    if (strlen(text->text) == text->length)
        return true;
    error_set(error, "not a text file in UTF-8");
    return error_locate(error, settings->path.text);
}

/* Undoes the line's binding if it took a key that another command needs. */
static bool check_for_clash(const struct assignment *line, struct error *error)
{
    struct named_binding changed = binding_called(text_after(line->name, "key."));
    uint32_t key;
    for (int i = 0; changed.binding != NULL && (key = binding_added_key(changed.binding, i)) != 0;
         i++) {
        const struct binding *holder = settings_key_holder(changed, key);
        if (holder != NULL && keys_rebind(changed.binding->name, NULL, error))
            return error_set(error, "takes %s, which is the key to %s", key_name(key).text,
                             holder->label);
    }
    return true;
}

static bool take_line(struct settings *settings, const struct assignment *line, bool applied,
                      struct error *error)
{
    if (applied)
        return check_for_clash(line, error);
    if (line->value != NULL)
        return apply(settings, line->name, line->value, error);
    return line->name[0] == '\0' || error_set(error, "is not of the form 'name = value'");
}

void settings_load(struct settings *settings,
                   void (*complain)(void *context, const struct error *error), void *context)
{
    struct buffer text = {0};
    struct error error, cause;
    if (!read_config(settings, &text, &error)) {
        complain(context, &error);
        text.length = 0;
    }
    /* Keys are checked in a second pass, so that two commands can swap theirs. */
    for (int pass = 0; pass < 2; pass++) {
        for (struct lines lines = lines_of(text.text, text.length); lines_next(&lines);) {
            struct assignment line;
            read_assignment(&lines, &line);
            if (take_line(settings, &line, pass > 0, &cause))
                continue;
            error_at(&error, lines.number, "%.40s %s; skipped", line.name, cause.text);
            error_locate(&error, settings->path.text);
            complain(context, &error);
        }
    }
    buffer_free(&text);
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
        read_assignment(&lines, &line);
        if (text_equal(line.name, "version") &&
            text_to_int(line.value, CONFIG_VERSION + 1, INT_MAX, &version))
            return error_set(error, "the config file is from a newer termgames");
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

bool settings_store(const struct settings *settings, const char *name, const char *value,
                    struct error *error)
{
    if (settings->path.text[0] == '\0') {
        *error = settings->problem;
        return false;
    }
    /* A config is often a link into a folder of dotfiles, and must stay one. */
    char *target = realpath(settings->path.text, NULL);
    struct buffer old = {0}, text = {0};
    bool ok = read_config(settings, &old, error) && rewrite(&old, name, value, &text, error) &&
              file_replace(target != NULL ? target : settings->path.text, &text, error);
    free(target);
    buffer_free(&old);
    buffer_free(&text);
    return ok;
}
