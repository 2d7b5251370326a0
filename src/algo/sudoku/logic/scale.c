/* Each technique's name, and its place on the scale of ratings. */
#include "algo/sudoku/logic/techniques.h"

const struct technique_row techniques[] = {
    [LAST_CELL] = {"last cell", 10, 0, 0},
    [BOX_SINGLE] = {"hidden single in a box", 12, 0, 0},
    [LINE_SINGLE] = {"hidden single in a line", 15, 0, 0},
    [DIRECT_POINTING] = {"direct pointing", 17, 0, 0},
    [DIRECT_CLAIMING] = {"direct claiming", 19, 0, 0},
    [DIRECT_HIDDEN_PAIR] = {"direct hidden pair", 20, 0, 2},
    [NAKED_SINGLE] = {"naked single", 23, 0, 0},
    [DIRECT_HIDDEN_TRIPLE] = {"direct hidden triple", 25, 0, 3},
    [POINTING] = {"pointing", 26, 0, 0},
    [CLAIMING] = {"claiming", 28, 0, 0},
    [NAKED_PAIR] = {"naked pair", 30, 0, 2},
    [X_WING] = {"X-wing", 32, 0, 2},
    [HIDDEN_PAIR] = {"hidden pair", 34, 0, 2},
    [NAKED_TRIPLE] = {"naked triple", 36, 0, 3},
    [SWORDFISH] = {"swordfish", 38, 0, 3},
    [HIDDEN_TRIPLE] = {"hidden triple", 40, 0, 3},
    [XY_WING] = {"XY-wing", 42, 0, 2},
    [XYZ_WING] = {"XYZ-wing", 44, 0, 3},
    [UNIQUE_RECTANGLE] = {"unique rectangle", 45, 3, 0},
    [UNIQUE_LOOP] = {"unique loop", 46, 7, 0},
    [NAKED_QUAD] = {"naked quad", 50, 0, 4},
    [JELLYFISH] = {"jellyfish", 52, 0, 4},
    [HIDDEN_QUAD] = {"hidden quad", 54, 0, 4},
    [UNIVERSAL_GRAVE] = {"bivalue universal grave", 56, 5, 0},
    [PAIR_EXCLUSION] = {"aligned pair exclusion", 62, 0, 0},
    [X_CYCLE] = {"X-cycle", 65, 4, 0},
    [Y_CYCLE] = {"Y-cycle", 65, 6, 0},
    [SKYSCRAPER] = {"skyscraper", 66, 0, 0},
    [TWO_STRING_KITE] = {"two-string kite", 66, 0, 0},
    [TURBOT_FISH] = {"turbot fish", 66, 0, 0},
    [X_CHAIN] = {"X-chain", 66, 4, 0},
    [W_WING] = {"W-wing", 71, 0, 0},
    [XY_CHAIN] = {"XY-chain", 70, 7, 0},
    [ALTERNATING_CYCLE] = {"alternating cycle", 70, 7, 0},
    [ALTERNATING_CHAIN] = {"alternating chain", 70, 7, 0},
    [NISHIO] = {"Nishio", 75, 7, 0},
    [CELL_FORCING] = {"cell forcing chains", 80, 8, 0},
    [REGION_FORCING] = {"region forcing chains", 80, 8, 0},
    [DYNAMIC_CHAIN] = {"dynamic chain", 85, 12, 0},
    [TRIAL] = {"trial", RATING_TRIAL, 0, 0},
    [REMOTE_PAIRS] = {"remote pairs", 65, 32, 0},
    [EMPTY_RECTANGLE] = {"empty rectangle", 65, 32, 0},
    [FINNED_X_WING] = {"finned X-wing", 65, 32, 2},
    [SIMPLE_COLOURING] = {"simple colouring", 65, 32, 0},
    [FINNED_SWORDFISH] = {"finned swordfish", 65, 32, 3},
    [ALS_XZ] = {"ALS-XZ", 65, 32, 0},
    [PATTERN_CHAIN] = {"dynamic chain with patterns", 90, 14, 0},
    [NESTED_CHAIN] = {"nested chain", 95, 24, 0},
};

bool rating_is_on_scale(int tenths)
{
    /* Wherever claiming yields a single, so does pointing, and that comes first. */
    for (enum technique each = 0; each < TRIAL; each++)
        if (each != DIRECT_CLAIMING && tenths >= techniques[each].rating &&
            tenths <= techniques[each].rating + techniques[each].spread)
            return true;
    return false;
}
