/* A digit with one place left, or a cell with one digit left. */
#include "algo/sudoku/logic/finders.h"

static bool single(struct step *step, enum technique technique, unsigned houses, int cell,
                   int digit)
{
    step_begin(step, technique);
    step->houses = houses;
    step->cells = cells_of(cell);
    step->digits = bit(digit);
    return step_place(step, cell, digit);
}

bool find_last_cell(const struct position *position, enum technique technique, struct step *step)
{
    for (int house = 0; house < HOUSES; house++) {
        if (bits_count(position->blanks[house]) != 1)
            continue;
        int cell = house_slots[house][bits_first(position->blanks[house])];
        return single(step, technique, bit(house), cell, bits_first(position->candidates[cell]));
    }
    return false;
}

bool find_hidden_single(const struct position *position, enum technique technique,
                        struct step *step)
{
    int end = technique == BOX_SINGLE ? FIRST_ROW : HOUSES;
    for (int house = technique == BOX_SINGLE ? FIRST_BOX : FIRST_ROW; house < end; house++) {
        const uint16_t *places = position->places[house];
        for (int digit = 1; digit < DIGITS_END; digit++)
            if (bits_count(places[digit]) == 1)
                return single(step, technique, bit(house),
                              house_slots[house][bits_first(places[digit])], digit);
    }
    return false;
}

bool find_naked_single(const struct position *position, enum technique technique, struct step *step)
{
    struct cells cells = position_cells_with(position, 1);
    if (!cells_any(cells))
        return false;
    int cell = cells_first(cells);
    return single(step, technique, 0, cell, bits_first(position->candidates[cell]));
}
