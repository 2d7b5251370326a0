#include "base/fields.h"

#include "base/lines.h"

static bool is_among(const char *name, const char *const *names)
{
    while (names != NULL && *names != NULL && !text_equal(*names, name))
        names++;
    return names != NULL && *names != NULL;
}

bool fields_read(const char *text, size_t length, const struct option_spec *specs,
                 const char *const *others, struct choices *fields, struct error *error)
{
    *fields = choices_default(specs);
    for (struct lines lines = lines_of(text, length); lines_next(&lines);) {
        struct phrase line = phrase_of("%.*s", (int)lines.length, lines.text);
        char *value = line.text;
        const char *name = text_split(&value, ' ');
        if (lines.length == 0 || is_among(name, others))
            continue;
        if (option_find(specs, name) == NULL)
            return error_at(error, lines.number,
                            _("these rules do not know the line '%s'; a newer termgames may"),
                            phrase_excerpt(name).text);
        if (choice_given(fields, name))
            return error_at(error, lines.number, _("the line '%s' stands twice"), name);
        if (!choices_set(fields, name, value != NULL ? value : "", error))
            return false;
    }
    for (const struct option_spec *spec = specs; spec != NULL && spec->name != NULL; spec++)
        if (spec->fallback == NULL && !choice_given(fields, spec->name))
            return error_set(error, _("%s: this line is missing"), spec->name);
    return true;
}
