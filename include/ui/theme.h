/*
 * Screens draw with inks, and a theme says which colour each ink is. The background is the
 * terminal's own and may be dark or light, so every ink is a middle tone that reads on both.
 */
#ifndef UI_THEME_H
#define UI_THEME_H

#include <stdint.h>

#include "base/options.h"

enum { HEAT_STEPS = 12 };

enum ink {
    INK_DEFAULT, /* the terminal's own text or background colour */
    INK_ACCENT,
    INK_MUTED, /* labels */
    INK_FAINT, /* rules and grids */
    INK_RED,
    INK_GREEN,
    INK_BLUE,
    INK_YELLOW,
    INK_MAGENTA,
    INK_BLACK, /* text on a coloured background */
    INK_HEAT,  /* the first of HEAT_STEPS, from near to far */
    INKS = INK_HEAT + HEAT_STEPS,
};

enum { ATTR_BOLD = 1, ATTR_REVERSE = 2, ATTR_UNDERLINE = 4 };

struct style {
    uint8_t ink;
    uint8_t paper; /* the background's ink */
    uint8_t attributes;
};

#define STYLE(ink_, attributes_) \
    ((struct style){(uint8_t)(ink_), INK_DEFAULT, (uint8_t)(attributes_)})
#define STYLE_ON(ink_, paper_) ((struct style){(uint8_t)(ink_), (uint8_t)(paper_), 0})
#define STYLE_PLAIN STYLE(INK_DEFAULT, 0)
#define STYLE_BOLD STYLE(INK_DEFAULT, ATTR_BOLD)
#define STYLE_MUTED STYLE(INK_MUTED, 0)
#define STYLE_FAINT STYLE(INK_FAINT, 0)
#define STYLE_ACCENT STYLE(INK_ACCENT, ATTR_BOLD)
#define STYLE_SELECTED STYLE(INK_ACCENT, ATTR_REVERSE)
#define STYLE_WARNING STYLE(INK_RED, ATTR_BOLD)

enum theme { THEME_DEFAULT, THEME_CONTRAST, THEME_COLORBLIND, THEME_MONO };

/* In the order of enum theme. */
extern const struct option_value theme_names[];

/* The ink's number on a terminal with that many colours, or -1 for the terminal's default. */
int theme_color(enum theme theme, enum ink ink, int colors);

#endif
