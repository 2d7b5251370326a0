/*
 * Pointing and claiming: where all of a house's places for a digit lie in a second house, the
 * digit goes from the rest of that one.
 */
#include "algo/sudoku/logic/finders.h"

enum { FIRST_THREE = 0x7, EVERY_THIRD = 0x49 };

/* The other house that holds all these slots, of which there are two or more; or -1. */
static int crossing(int house, unsigned slots)
{
    int first = bits_first(slots);
    const uint8_t *houses = addresses[house_slots[house][first]].houses;
    if ((slots >> first / 3 * 3 & ~(unsigned)FIRST_THREE) == 0)
        return houses[house < FIRST_ROW ? 1 : 0];
    if (house < FIRST_ROW && (slots >> first % 3 & ~(unsigned)EVERY_THIRD) == 0)
        return houses[2];
    return -1;
}

/* Whether the removal leaves one place in another house of the same kind as the first. */
static bool yields_single(const struct position *position, int house, struct cells doomed,
                          struct step *step)
{
    int digit = bits_first(step->digits);
    while (cells_any(doomed)) {
        int other = addresses[cells_take(&doomed)].houses[house / SUDOKU_SIDE];
        struct cells left = cells_minus(cells_and(position->homes[digit], house_cells[other]),
                                        house_cells[bits_first(step->covers)]);
        if (cells_count(left) == 1)
            return step_place(step, cells_first(left), digit);
    }
    return false;
}

bool find_locked(const struct position *position, enum technique technique, struct step *step)
{
    bool in_box = technique == POINTING || technique == DIRECT_POINTING;
    bool direct = technique < POINTING;
    for (int house = in_box ? FIRST_BOX : FIRST_ROW; house < (in_box ? FIRST_ROW : HOUSES);
         house++) {
        unsigned few = 0;
        for (int digit = 1; digit < DIGITS_END; digit++)
            few |= (unsigned)(bits_count(position->places[house][digit]) / 2 == 1) << digit;
        while (few != 0) {
            int digit = bits_take(&few);
            int cover = crossing(house, position->places[house][digit]);
            if (cover < 0)
                continue;
            struct cells homes = cells_and(position->homes[digit], house_cells[cover]);
            struct cells doomed = cells_minus(homes, house_cells[house]);
            if (!cells_any(doomed))
                continue;
            step_begin(step, technique);
            step->houses = bit(house);
            step->covers = bit(cover);
            step->cells = cells_minus(homes, doomed);
            step->digits = bit(digit);
            if ((!direct || yields_single(position, house, doomed, step)) &&
                step_remove(step, position, doomed, bit(digit)) && step_is_wished(step, position))
                return true;
        }
    }
    return false;
}
