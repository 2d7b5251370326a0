/* The shapes of chain that players know by name. */
#include "algo/sudoku/logic/finders.h"

enum {
    BOXES = EVERY_SLOT << FIRST_BOX,
    ROWS = EVERY_SLOT << FIRST_ROW,
    COLUMNS = EVERY_SLOT << FIRST_COLUMN,
};

static unsigned shared_houses(const struct claim pair[2])
{
    return addresses[pair[0].cell].house_bits & addresses[pair[1].cell].house_bits;
}

/* The houses in which the two are their digit's only places. */
static unsigned linking_houses(const struct position *position, const struct claim pair[2])
{
    unsigned linking = 0;
    for (unsigned houses = shared_houses(pair); houses != 0;) {
        int house = bits_take(&houses);
        if (bits_count(position->places[house][pair[0].digit]) == 2)
            linking |= bit(house);
    }
    return linking;
}

static enum technique name_two_links(const struct position *position, const struct claim claims[4])
{
    unsigned first = linking_houses(position, claims), last = linking_houses(position, claims + 2);
    unsigned middle = shared_houses(claims + 1);
    if (((first & ROWS) && (last & ROWS) && (middle & COLUMNS)) ||
        ((first & COLUMNS) && (last & COLUMNS) && (middle & ROWS)))
        return SKYSCRAPER;
    if ((middle & BOXES) &&
        (((first & ROWS) && (last & COLUMNS)) || ((first & COLUMNS) && (last & ROWS))))
        return TWO_STRING_KITE;
    return TURBOT_FISH;
}

/* Two cells with the same two candidates, and a strong link on one of the two between them. */
static bool is_w_wing(const struct claim claims[6])
{
    for (int i = 2; i <= 4; i++)
        if (claims[i].digit != claims[1].digit)
            return false;
    return claims[0].cell == claims[1].cell && claims[4].cell == claims[5].cell &&
           claims[0].digit == claims[5].digit;
}

enum technique chain_name(const struct position *position, const struct step *step)
{
    const struct claim *claims = step->claims;
    bool one_digit = true, in_cells = true;
    for (int i = 0; i < step->claim_count; i++) {
        one_digit &= claims[i].digit == claims[0].digit;
        in_cells &= claims[i].cell == claims[i ^ 1].cell;
    }
    if (one_digit)
        return step->claim_count == 4 ? name_two_links(position, claims) : X_CHAIN;
    if (in_cells)
        return XY_CHAIN;
    return step->claim_count == 6 && is_w_wing(claims) ? W_WING : ALTERNATING_CHAIN;
}
