#include "algo/sudoku/logic/techniques.h"

#include <stddef.h>

#include "algo/sudoku/logic/finders.h"

const struct technique_row techniques[] = {
    [LAST_CELL] = {"last cell", 10, 0, find_last_cell, 0},
    [BOX_SINGLE] = {"hidden single in a box", 12, 0, find_hidden_single, 0},
    [LINE_SINGLE] = {"hidden single in a line", 15, 0, find_hidden_single, 0},
    [DIRECT_POINTING] = {"direct pointing", 17, 0, find_locked, 0},
    [DIRECT_CLAIMING] = {"direct claiming", 19, 0, find_locked, 0},
    [DIRECT_HIDDEN_PAIR] = {"direct hidden pair", 20, 0, find_hidden_subset, 2},
    [NAKED_SINGLE] = {"naked single", 23, 0, find_naked_single, 0},
    [DIRECT_HIDDEN_TRIPLE] = {"direct hidden triple", 25, 0, find_hidden_subset, 3},
    [POINTING] = {"pointing", 26, 0, find_locked, 0},
    [CLAIMING] = {"claiming", 28, 0, find_locked, 0},
    [NAKED_PAIR] = {"naked pair", 30, 0, find_naked_subset, 2},
    [X_WING] = {"X-wing", 32, 0, find_fish, 2},
    [HIDDEN_PAIR] = {"hidden pair", 34, 0, find_hidden_subset, 2},
    [NAKED_TRIPLE] = {"naked triple", 36, 0, find_naked_subset, 3},
    [SWORDFISH] = {"swordfish", 38, 0, find_fish, 3},
    [HIDDEN_TRIPLE] = {"hidden triple", 40, 0, find_hidden_subset, 3},
    [XY_WING] = {"XY-wing", 42, 0, find_wing, 2},
    [XYZ_WING] = {"XYZ-wing", 44, 0, find_wing, 3},
    [UNIQUE_RECTANGLE] = {"unique rectangle", 45, 3, find_unique_loop, 0},
    [UNIQUE_LOOP] = {"unique loop", 46, 7, NULL, 0},
    [NAKED_QUAD] = {"naked quad", 50, 0, find_naked_subset, 4},
    [JELLYFISH] = {"jellyfish", 52, 0, find_fish, 4},
    [HIDDEN_QUAD] = {"hidden quad", 54, 0, find_hidden_subset, 4},
    [UNIVERSAL_GRAVE] = {"bivalue universal grave", 56, 5, find_grave, 0},
    [PAIR_EXCLUSION] = {"aligned pair exclusion", 62, 0, find_pair_exclusion, 0},
    [X_CYCLE] = {"X-cycle", 65, 4, find_chain, 0},
    [Y_CYCLE] = {"Y-cycle", 65, 6, NULL, 0},
    [SKYSCRAPER] = {"skyscraper", 66, 0, NULL, 0},
    [TWO_STRING_KITE] = {"two-string kite", 66, 0, NULL, 0},
    [TURBOT_FISH] = {"turbot fish", 66, 0, NULL, 0},
    [X_CHAIN] = {"X-chain", 66, 4, NULL, 0},
    [W_WING] = {"W-wing", 71, 0, NULL, 0},
    [XY_CHAIN] = {"XY-chain", 70, 7, NULL, 0},
    [ALTERNATING_CYCLE] = {"alternating cycle", 70, 7, NULL, 0},
    [ALTERNATING_CHAIN] = {"alternating chain", 70, 7, NULL, 0},
    [NISHIO] = {"Nishio", 75, 7, find_nishio, 0},
    [CELL_FORCING] = {"cell forcing chains", 80, 8, find_forcing_chains, 0},
    [REGION_FORCING] = {"region forcing chains", 80, 8, NULL, 0},
    [DYNAMIC_CHAIN] = {"dynamic chain", 85, 12, find_forcing_chains, 0},
    [TRIAL] = {"trial", RATING_TRIAL, 0, NULL, 0},
};

bool sudoku_next_step(const struct position *position, int ceiling, struct step *step)
{
    for (enum technique each = 0; each < TECHNIQUES && position->blank_count > 0; each++) {
        const struct technique_row *row = &techniques[each];
        if (row->find == NULL)
            continue;
        if (row->rating > ceiling)
            break;
        if (row->find(position, each, step))
            return step->rating <= ceiling;
    }
    return false;
}

void sudoku_trial_step(const struct position *position, const struct sudoku *solution,
                       struct step *step)
{
    struct cells tightest = NO_CELLS;
    for (int count = 1; count <= SUDOKU_SIDE && !cells_any(tightest); count++)
        tightest = position_cells_with(position, count);
    int cell = cells_first(tightest);
    step_begin(step, TRIAL);
    step->cells = cells_of(cell);
    step->digits = position->candidates[cell];
    step_place(step, cell, solution->cells[cell]);
}

struct rating sudoku_rate(const struct sudoku *puzzle, int ceiling)
{
    struct rating rating = {0, false, LAST_CELL};
    struct position position;
    position_start(&position, puzzle, true);
    for (struct step step; sudoku_next_step(&position, ceiling, &step);) {
        if (step.rating > rating.tenths)
            rating = (struct rating){step.rating, false, step.technique};
        step_apply(&step, &position);
    }
    if (position.blank_count == 0)
        return rating;
    int least = ceiling < RATING_TRIAL ? ceiling + 1 : RATING_TRIAL;
    return (struct rating){rating.tenths > least ? rating.tenths : least, true, TRIAL};
}

bool rating_is_on_scale(int tenths)
{
    /* Wherever claiming yields a single, so does pointing, and that comes first. */
    for (enum technique each = 0; each < TRIAL; each++)
        if (each != DIRECT_CLAIMING && tenths >= techniques[each].rating &&
            tenths <= techniques[each].rating + techniques[each].spread)
            return true;
    return false;
}
