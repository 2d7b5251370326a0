#include "ui/theme.h"

const struct option_value theme_names[] = {
    {"default", N_("default"), N_("Quiet colours that read on dark and light.")},
    {"high-contrast", N_("high-contrast"), N_("No greys, and your terminal's own colours.")},
    {"colorblind", N_("colorblind"), N_("Colours that stay apart without red and green.")},
    {"mono", N_("mono"), N_("No colour at all.")},
    {0},
};

enum { NONE = -1, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* Columns in the order of enum ink. */
static const int16_t palettes[][INK_HEAT] = {
    [THEME_DEFAULT] = {NONE, 37, 244, 242, 167, 34, 33, 172, 134, 16},
    [THEME_CONTRAST] = {NONE, CYAN, NONE, NONE, 196, GREEN, 27, 166, MAGENTA, 16},
    [THEME_COLORBLIND] = {NONE, 32, 244, 242, 202, 36, 63, 178, 175, 16},
};
static const int16_t basic[INK_HEAT] = {NONE,  CYAN, NONE,   NONE,    RED,
                                        GREEN, BLUE, YELLOW, MAGENTA, BLACK};

static const int16_t heat[HEAT_STEPS] = {27, 33, 39, 44, 43, 78, 113, 148, 184, 214, 208, 202};
static const int16_t basic_heat[] = {BLUE, CYAN, GREEN, YELLOW, RED, MAGENTA};

int theme_color(enum theme theme, enum ink ink, int colors)
{
    if (theme == THEME_MONO || colors < 8)
        return NONE;
    if (ink >= INK_HEAT) {
        int step = (int)ink - INK_HEAT;
        return colors >= 256 ? heat[step] : basic_heat[step * COUNT_OF(basic_heat) / HEAT_STEPS];
    }
    return colors >= 256 ? palettes[theme][ink] : basic[ink];
}
