#include <assert.h>

#include "fuzz/fuzz.h"
#include "fuzz/scratch.h"
#include "shell/settings.h"

static void complain(void *context, const struct error *error)
{
    (void)context;
    assert(text_after(error->text, "/dev/fd/") != NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct settings settings = settings_default();
    settings.file.path = path_of("%s", scratch_file(data, size));
    settings_load(&settings, complain, NULL);

    /* Whatever the file said, every setting is valid and every command still has a key. */
    assert(choice_index(&settings.general, "theme") >= 0 &&
           choice_index(&settings.general, "clock") >= 0);
    for (int i = 0; settings_binding(i).binding != NULL; i++) {
        assert(binding_first_key(settings_binding(i).binding) != 0);
        keys_reset(settings_binding(i).binding->name);
    }
    return 0;
}
