/* Helvetica, which every PDF reader has: which characters it shows, and how wide they are. */
#include "formats/print/device.h"

/* In thousandths of the size, for printable ASCII: plain, and then bold. */
static const uint16_t widths[2]['~' - ' ' + 1] = {
    {278,  278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
     556,  556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
     1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
     667,  778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
     333,  556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
     556,  556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584},
    {278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
     556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
     611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
     667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
     278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584},
};

/* Windows-1252: Latin-1, with these in place of its control characters. */
uint8_t font_code(uint32_t character)
{
    static const uint32_t extras[] = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    if ((character >= ' ' && character <= '~') || (character >= 0xa0 && character <= 0xff))
        return (uint8_t)character;
    for (int i = 0; extras[i] != 0; i++)
        if (character == extras[i])
            return (uint8_t)(0x80 + i);
    return 0;
}

/* Beyond ASCII it is near enough to centre a title: a capital as wide as an O, the rest as an o. */
double paper_text_width(struct font font, const char *text)
{
    int sum = 0;
    while (*text != '\0') {
        uint32_t character = utf8_next(&text);
        if (character < ' ' || character > '~')
            character = character >= U'À' && character <= U'Þ' ? 'O' : 'o';
        sum += widths[font.bold][character - ' '];
    }
    return sum * font.size / 1000;
}
