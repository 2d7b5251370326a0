#include "base/fields.h"

#include "base/lines.h"

bool fields_read(const char *text, const struct option_spec *specs, struct choices *fields,
                 struct error *error)
{
    *fields = choices_default(specs);
    for (const struct option_spec *spec = specs; spec->name != NULL; spec++) {
        struct phrase value = lines_field(text, spec->name);
        bool left_out = value.text[0] == '\0' && spec->fallback != NULL;
        if (!left_out && !choices_set(fields, spec->name, value.text, error))
            return error_locate(error, spec->name);
    }
    return true;
}
