/* The reasons of the steps that are patterns. Those of chains are in chains.c. */
#include "formats/explain/words.h"

#define ALL(cells) phrase_cells(cells, "and").text
#define ANY(cells) phrase_cells(cells, "or").text
#define ALL_OF(digits) phrase_digits(digits, "and").text
#define ANY_OF(digits) phrase_digits(digits, "or").text
#define IN(houses) phrase_houses(houses).text

static struct cells cells_with_removals(const struct step *step)
{
    struct cells cells = NO_CELLS;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (step->removed[cell] != 0)
            cells_add(&cells, cell);
    return cells;
}

static void tell_conclusion(const struct step *step, struct buffer *out)
{
    if (step_places(step)) {
        buffer_printf(out, " So %s is %d.", phrase_cell(step->cell).text, step->digit);
        return;
    }
    const char *opening = " Remove";
    for (struct cells left = cells_with_removals(step); cells_any(left); opening = ";") {
        unsigned digits = step->removed[cells_first(left)];
        struct cells alike = NO_CELLS;
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            if (step->removed[cell] == digits)
                cells_add(&alike, cell);
        buffer_printf(out, "%s %s from %s", opening, ALL_OF(digits), ALL(alike));
        left = cells_minus(left, alike);
    }
    buffer_add_char(out, '.');
}

static void tell_locked(const struct step *step, struct buffer *out)
{
    int digit = bits_first(step->digits);
    buffer_printf(out, "The %d of %s can only be in %s. That uses up the %d of %s.", digit,
                  IN(step->houses), ANY(step->cells), digit, IN(step->covers));
    if (step_places(step)) {
        int house = addresses[step->cell].houses[bits_first(step->houses) / SUDOKU_SIDE];
        buffer_printf(out, " It leaves %s one place for %d.", phrase_house(house).text, digit);
    }
}

static void tell_hidden_subset(const struct step *step, struct buffer *out)
{
    buffer_printf(out, "The %s of %s can only be in %s, so they fill those cells.",
                  ALL_OF(step->digits), IN(step->houses), ALL(step->cells));
    if (step_places(step))
        buffer_printf(out, " That leaves one place there for %d.", step->digit);
}

static void tell_wing(const struct step *step, const struct position *position, struct buffer *out)
{
    int pivot = cells_first(step->cells), digit = bits_first(step->extras);
    buffer_printf(out, "%s is %s.", phrase_cell(pivot).text, ANY_OF(position->candidates[pivot]));
    for (struct cells tips = step->helpers; cells_any(tips);) {
        int tip = cells_take(&tips);
        buffer_printf(out, " If it is %s, %s is %d.",
                      ANY_OF(position->candidates[tip] & ~step->extras), phrase_cell(tip).text,
                      digit);
    }
    buffer_printf(out, " So no cell that sees %s can be %d.",
                  step->technique == XY_WING ? "both of those" : "all three", digit);
}

/* The digit that has no place in the house but the escapes. */
static int locked_digit(const struct step *step, const struct position *position)
{
    unsigned digits = step->digits & ~step->extras;
    return bits_first(digits & ~(unsigned)step->removed[cells_first(step->escapes)] &
                      position->candidates[cells_first(step->escapes)]);
}

static unsigned digits_kept(const struct step *step, const struct position *position)
{
    unsigned digits = 0;
    for (struct cells helpers = step->helpers; cells_any(helpers);) {
        int cell = cells_take(&helpers);
        digits |= position->candidates[cell] & ~(unsigned)step->removed[cell];
    }
    return digits;
}

static void tell_escape(const struct step *step, const struct position *position,
                        struct buffer *out)
{
    buffer_printf(out, " So %s must be %s.", ANY(step->escapes), ANY_OF(step->extras));
    if (step->argument == ARGUE_NAKED_SUBSET)
        buffer_printf(out, " With %s, that uses up %s in %s.", ALL(step->helpers),
                      ALL_OF(digits_kept(step, position) | step->extras), IN(step->covers));
    else if (step->argument == ARGUE_HIDDEN_SUBSET)
        buffer_printf(out, " The %s of %s must then fill the other, and %s.",
                      ALL_OF(digits_kept(step, position) | step->digits), IN(step->covers),
                      ALL(step->helpers));
    else if (step->argument == ARGUE_LOCKED_DIGIT)
        buffer_printf(out, " The other must be %d, which has no other place in %s.",
                      locked_digit(step, position), IN(step->covers));
}

static void tell_exclusion(const struct step *step, const struct position *position,
                           struct buffer *out)
{
    int cell = cells_first(cells_with_removals(step)), other = cells_first(step->cells);
    unsigned tried = step->removed[cell];
    buffer_printf(out, "If %s is %s, then", phrase_cell(cell).text, ANY_OF(tried));
    struct cells helpers = step->helpers;
    for (int i = 0, count = cells_count(helpers); i < count; i++) {
        int helper = cells_take(&helpers);
        words_separate(out, i, count, "and");
        buffer_printf(out, "%s%s is %s", i == 0 ? " " : "", phrase_cell(helper).text,
                      ANY_OF(position->candidates[helper] & ~tried));
    }
    buffer_printf(out, ". That leaves nothing for %s, which is %s.", phrase_cell(other).text,
                  ANY_OF(position->candidates[other]));
}

static void tell_pattern(const struct step *step, const struct position *position,
                         struct buffer *out)
{
    switch (step->technique) {
    case LAST_CELL:
        buffer_printf(out, "One cell of %s is blank, and only %d is missing.", IN(step->houses),
                      step->digit);
        break;
    case BOX_SINGLE:
    case LINE_SINGLE:
        buffer_printf(out, "There is only one place left for %d in %s.", step->digit,
                      IN(step->houses));
        break;
    case NAKED_SINGLE:
        buffer_printf(out, "Every digit but %d is ruled out of %s.", step->digit, ALL(step->cells));
        break;
    case DIRECT_POINTING:
    case DIRECT_CLAIMING:
    case POINTING:
    case CLAIMING:
        tell_locked(step, out);
        break;
    case NAKED_PAIR:
    case NAKED_TRIPLE:
    case NAKED_QUAD:
        buffer_printf(out, "%s can only be %s, so they use up those digits in %s.",
                      ALL(step->cells), ANY_OF(step->digits), IN(step->houses));
        break;
    case X_WING:
    case SWORDFISH:
    case JELLYFISH:
        buffer_printf(out, "The %ss of %s can only be in %s. That uses up the %ss of those %s.",
                      ANY_OF(step->digits), IN(step->houses), IN(step->covers),
                      ANY_OF(step->digits),
                      bits_first(step->covers) < FIRST_COLUMN ? "rows" : "columns");
        break;
    case XY_WING:
    case XYZ_WING:
        tell_wing(step, position, out);
        break;
    case UNIQUE_RECTANGLE:
    case UNIQUE_LOOP:
        buffer_printf(out, "If %s were all %s, the two could swap, giving a second solution.",
                      ALL(step->cells), ANY_OF(step->digits));
        tell_escape(step, position, out);
        break;
    case UNIVERSAL_GRAVE:
        buffer_printf(out,
                      "But for %s in %s, each blank would have two candidates, each twice in its "
                      "houses: a grid with two solutions or none.",
                      ALL_OF(step->extras), ALL(step->escapes));
        tell_escape(step, position, out);
        break;
    case PAIR_EXCLUSION:
        tell_exclusion(step, position, out);
        break;
    case TRIAL:
        buffer_printf(out,
                      "No technique helps here, so this step is found by trial. %s is %s, and "
                      "only %d leads to a solution.",
                      ALL(step->cells), ANY_OF(step->digits), step->digit);
        break;
    default:
        tell_hidden_subset(step, out);
        break;
    }
}

void step_tell_why(const struct step *step, const struct position *position, struct buffer *out)
{
    if (step->claim_count > 0)
        step_tell_chain(step, position, out);
    else
        tell_pattern(step, position, out);
    tell_conclusion(step, out);
}

void step_tell_where(const struct step *step, struct buffer *out)
{
    const struct claim *first = &step->claims[0];
    bool one_digit = step->claim_count > 0;
    for (int i = 0; i < step->claim_count; i++)
        one_digit &= step->claims[i].digit == first->digit;

    if (one_digit)
        buffer_printf(out, "Follow the %ds, starting at %s.", first->digit,
                      phrase_cell(first->cell).text);
    else if (step->claim_count > 0)
        buffer_printf(out, "Follow the %d in %s.", first->digit, phrase_cell(first->cell).text);
    else if (step->houses != 0 && step->covers != 0)
        buffer_printf(out, "Look at the %ss in %s.", ANY_OF(step->digits), IN(step->houses));
    else if (step->houses != 0)
        buffer_printf(out, "Look at %s.", IN(step->houses));
    else
        buffer_printf(out, "Look at %s.", ALL(step->cells));
}
