#include "ui/glyphs.h"

#include <uchar.h>
#include <wchar.h>

#include "base/common.h"
#include "base/text.h"

/* In each row, the three strings line up character by character. */
static const struct {
    const char32_t *unicode;
    const char32_t *console;
    const char *ascii;
} stand_ins[] = {
    {U"─│┌┐└┘├┤┬┴┼╭╮╰╯┊┈╴╵╶╷", U"─│┌┐└┘├┤┬┴┼┌┐└┘:-─│─│", "-|+++++++++++++:--|-|"},
    {U"━┃┏┓┗┛┣┫┳┻╋┯┷┿┠┨╂╸╹╺╻", U"═║╔╗╚╝╠╣╦╩╬══╪║║║═║═║", "=##########===###=#=#"},
    {U"═║╔╗╚╝╠╣╦╩╬╱╲╳", U"═║╔╗╚╝╠╣╦╩╬/\\X", "=##########/\\X"},
    {U"█▀▄▌▐░▒▓■□▪", U"█▀▄▌▐░▒█■o■", "#\",##.:##o#"},
    {U"·•●○◆◇★✓✗×…–—’“”", U"·•●o♦o*+xx.--'\"\"", ".*@o*o*+xx.--'\"\""},
    {U"‹›←↑→↓▲▼◀▶", U"<>←↑→↓▲▼◀▶", "<><^>v^v<>"},
    {U"¹²³⁴⁵⁶⁷⁸⁹", U"123456789", "123456789"},
};

uint32_t glyph_for(uint32_t character, enum glyph_set set)
{
    if (!text_is_safe(character))
        return '?';
    if (character < 0x80)
        return character;
    if (set == GLYPHS_UNICODE)
        return wcwidth((wchar_t)character) < 0 ? '?' : character;
    for (int row = 0; row < COUNT_OF(stand_ins); row++)
        for (int i = 0; stand_ins[row].unicode[i] != 0; i++)
            if (stand_ins[row].unicode[i] == character)
                return set == GLYPHS_CONSOLE ? stand_ins[row].console[i]
                                             : (uint32_t)stand_ins[row].ascii[i];
    return set == GLYPHS_CONSOLE && wcwidth((wchar_t)character) == 1 ? character : '?';
}

int glyph_width(uint32_t character)
{
    int width = character < 0x80 ? 1 : wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}
