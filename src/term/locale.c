#include "term/locale.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static bool asks_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && *name != '\0')
            return strstr(name, "UTF") != NULL || strstr(name, "utf") != NULL;
    }
    return false;
}

/* SSH forwards the client's locale, which this machine may not have. */
bool locale_choose_utf8(void)
{
    if (setlocale(LC_CTYPE, "") == NULL && asks_for_utf8())
        setlocale(LC_CTYPE, "C.UTF-8");
    return text_equal(nl_langinfo(CODESET), "UTF-8");
}
