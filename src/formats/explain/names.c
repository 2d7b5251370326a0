#include "formats/explain/words.h"

#include <ctype.h>

enum { CELLS_NAMED_MAX = 14 }; /* as many as a phrase holds */

void words_separate(struct buffer *out, int index, int count, const char *joint)
{
    if (index > 0 && index == count - 1)
        buffer_printf(out, " %s ", joint);
    else if (index > 0)
        buffer_printf(out, ", ");
}

static struct phrase phrase_from(struct buffer *text)
{
    struct phrase phrase = phrase_of("%s", text->length > 0 ? text->text : "");
    buffer_free(text);
    return phrase;
}

struct phrase phrase_cell(int cell)
{
    return phrase_of("r%dc%d", sudoku_row(cell) + 1, sudoku_column(cell) + 1);
}

struct phrase phrase_cells(struct cells cells, const char *joint)
{
    int count = cells_count(cells);
    if (count > CELLS_NAMED_MAX)
        return phrase_of("%d cells", count);
    struct buffer text = {0};
    for (int i = 0; i < count; i++) {
        words_separate(&text, i, count, joint);
        buffer_printf(&text, "%s", phrase_cell(cells_take(&cells)).text);
    }
    return phrase_from(&text);
}

struct phrase phrase_digits(unsigned digits, const char *joint)
{
    struct buffer text = {0};
    for (int i = 0, count = bits_count(digits); i < count; i++) {
        words_separate(&text, i, count, joint);
        buffer_printf(&text, "%d", bits_take(&digits));
    }
    return phrase_from(&text);
}

struct phrase phrase_house(int house)
{
    static const char *const boxes[] = {"top left",    "top middle",    "top right",
                                        "middle left", "centre",        "middle right",
                                        "bottom left", "bottom middle", "bottom right"};
    if (house < FIRST_ROW)
        return phrase_of("the %s box", boxes[house]);
    return phrase_of("%s %d", house < FIRST_COLUMN ? "row" : "column", house % SUDOKU_SIDE + 1);
}

struct phrase phrase_houses(unsigned houses)
{
    if (bits_single(houses))
        return phrase_house(bits_first(houses));
    bool rows = bits_first(houses) < FIRST_COLUMN;
    unsigned numbers = houses >> (rows ? FIRST_ROW : FIRST_COLUMN) << 1;
    return phrase_of("%s %s", rows ? "rows" : "columns", phrase_digits(numbers, "and").text);
}

struct phrase phrase_rating(struct rating rating)
{
    return phrase_of("%d.%d%s", rating.tenths / 10, rating.tenths % 10, rating.at_least ? "+" : "");
}

struct phrase phrase_technique(enum technique technique)
{
    struct phrase name = phrase_of("%s", techniques[technique].name);
    name.text[0] = (char)toupper((unsigned char)name.text[0]);
    return name;
}
