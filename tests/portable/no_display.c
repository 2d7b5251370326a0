/* Takes the place of term/display.c where there is no curses, so that the tools can still run. */
#include <stdlib.h>

#include "term/display.h"

void display_size(int *columns, int *rows)
{
    *columns = 80;
    *rows = 24;
}

bool display_is_there(struct error *error)
{
    return error_set(error, "this build has no curses");
}

bool display_open(struct display_options options, struct error *error)
{
    (void)options;
    return display_is_there(error);
}

void display_rescue(void)
{
}

/* The loop never runs without a display. */
#define UNREACHED(declaration) \
    declaration                \
    {                          \
        abort();               \
    }
#define UNUSED __attribute__((unused))

UNREACHED(void display_take(void))
UNREACHED(void display_release(void))
UNREACHED(void display_teach_keys(struct decoder *decoder UNUSED))
UNREACHED(void display_prepare(struct canvas *canvas UNUSED, enum theme theme UNUSED,
                               bool light UNUSED, bool resized UNUSED))
UNREACHED(void display_copy(const char *text UNUSED))
UNREACHED(bool display_ask_background(void))
UNREACHED(void display_draw(const struct canvas *canvas UNUSED, bool cursor_shown UNUSED))
UNREACHED(bool display_ask_width(void))
UNREACHED(enum glyph_set display_glyphs(const enum glyph_set *chosen UNUSED))
UNREACHED(void display_bell(void))
UNREACHED(void display_ask_position(void))
