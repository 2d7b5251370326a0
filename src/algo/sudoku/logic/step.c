#include "algo/sudoku/logic/step.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "algo/sudoku/logic/techniques.h"

void step_apply(const struct step *step, struct position *position)
{
    if (step_places(step)) {
        position_place(position, step->cell, step->digit);
        return;
    }
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (step->removed[cell] != 0)
            position_remove(position, cell, step->removed[cell]);
}

void step_begin(struct step *step, enum technique technique)
{
    memset(step, 0, offsetof(struct step, claims));
    step->technique = technique;
    step->rating = techniques[technique].rating;
}

bool step_place(struct step *step, int cell, int digit)
{
    step->cell = cell;
    step->digit = digit;
    return true;
}

bool step_remove(struct step *step, const struct position *position, struct cells cells,
                 unsigned digits)
{
    cells = cells_and(cells, position_homes(position, digits));
    bool any = cells_any(cells);
    while (cells_any(cells)) {
        int cell = cells_take(&cells);
        step->removed[cell] |= (uint16_t)(position->candidates[cell] & digits);
    }
    return any;
}

void step_claim(struct step *step, struct claim claim)
{
    assert(step->claim_count < CLAIMS_MAX);
    step->claims[step->claim_count++] = claim;
}
