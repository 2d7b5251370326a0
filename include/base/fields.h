/* The "name value" lines of a deal, checked by a table of options. */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

#include "base/options.h"

/* A field with a fallback may be left out. The error names the first that is missing or wrong. */
bool fields_read(const char *text, const struct option_spec *specs, struct choices *fields,
                 struct error *error);

#endif
