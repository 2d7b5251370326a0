/* The reasons of the steps that are chains. */
#include "formats/explain/words.h"

#define CELL(claim) phrase_cell((claim).cell).text

static struct phrase phrase_claim(struct claim claim)
{
    return phrase_of("%s is %s%d", CELL(claim), claim.holds ? "" : "not ", claim.digit);
}

/* A house in which the two claims have their digit's only places. */
static struct phrase linking_house(const struct position *position, const struct claim pair[2])
{
    int house = 0;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        int each = addresses[pair[0].cell].houses[kind];
        if (cells_have(house_cells[each], pair[1].cell) &&
            bits_count(position->places[each][pair[0].digit]) == 2)
            house = each;
    }
    return phrase_house(house);
}

static void tell_two_links(const struct claim claims[4], const struct position *position,
                           struct buffer *out)
{
    buffer_printf(out, "The %d of %s is in %s or %s; that of %s is in %s or %s.", claims[0].digit,
                  linking_house(position, claims).text, CELL(claims[0]), CELL(claims[1]),
                  linking_house(position, claims + 2).text, CELL(claims[2]), CELL(claims[3]));
    buffer_printf(out, " %s and %s see each other, so %s or %s is %d.", CELL(claims[1]),
                  CELL(claims[2]), CELL(claims[0]), CELL(claims[3]), claims[0].digit);
}

static void tell_w_wing(const struct claim claims[6], const struct position *position,
                        struct buffer *out)
{
    buffer_printf(out, "%s and %s are each %s.", CELL(claims[0]), CELL(claims[5]),
                  phrase_digits(position->candidates[claims[0].cell], "or").text);
    buffer_printf(out, " If both were %d, %s would have no place for %d. So one of them is %d.",
                  claims[1].digit, linking_house(position, claims + 2).text, claims[1].digit,
                  claims[0].digit);
}

static void tell_links(const struct step *step, struct buffer *out)
{
    const struct claim *claims = step->claims;
    buffer_printf(out, "If %s", phrase_claim(claims[0]).text);
    for (int i = 1; i < step->claim_count; i += 2) {
        bool in_cell = claims[i].cell == claims[i - 1].cell;
        if (i == 1 && in_cell)
            buffer_printf(out, ", it is %d", claims[i].digit);
        else if (i == 1)
            buffer_printf(out, ", %s", phrase_claim(claims[i]).text);
        else if (in_cell)
            buffer_printf(out, "; then %s", phrase_claim(claims[i]).text);
        else
            buffer_printf(out, "; then %s, so %s", phrase_claim(claims[i - 1]).text,
                          phrase_claim(claims[i]).text);
    }
    struct claim first = claims[0], last = claims[step->claim_count - 1];
    if (step->technique == X_CYCLE || step->technique == Y_CYCLE ||
        step->technique == ALTERNATING_CYCLE)
        buffer_printf(out, ", which closes a loop. Either all of that holds or all of its "
                           "opposite, and a digit goes from a cell that sees it both ways.");
    else
        buffer_printf(out, ". So %s is %d, or %s.", CELL(first), first.digit,
                      phrase_claim(last).text);
}

/* The denials on the way go without saying; what it comes to is left to the caller. */
static void tell_consequences(const struct claim *claims, int count, struct buffer *out)
{
    struct claim last = claims[count - 1];
    buffer_printf(out, "If %s, then ", phrase_claim(claims[0]).text);
    for (int i = 1; i < count; i++)
        if (claims[i].holds && (claims[i].cell != last.cell || claims[i].digit != last.digit))
            buffer_printf(out, "%s, ", phrase_claim(claims[i]).text);
}

static void tell_contradiction(const struct step *step, struct buffer *out)
{
    struct claim last = step->claims[step->claim_count - 1];
    tell_consequences(step->claims, step->claim_count, out);
    buffer_printf(out, "and %s must be %d but cannot be.", CELL(last), last.digit);
}

static void tell_cases(const struct step *step, const struct position *position, struct buffer *out)
{
    const struct claim *claims = step->claims;
    if (step->argument == ARGUE_EVERY_DIGIT) {
        buffer_printf(out, "%s is %s. ", CELL(claims[0]),
                      phrase_digits(position->candidates[claims[0].cell], "or").text);
    } else if (step->argument == ARGUE_EVERY_PLACE) {
        int house = bits_first(step->houses);
        struct cells places = cells_at(house, position->places[house][claims[0].digit]);
        buffer_printf(out, "The %d of %s is in %s. ", claims[0].digit, phrase_house(house).text,
                      phrase_cells(places, "or").text);
    }
    for (int start = 0, end = 1; start < step->claim_count; start = end++) {
        while (end < step->claim_count && !claims[end].assumed)
            end++;
        if (end == start + 1)
            continue; /* the assumption is the conclusion */
        tell_consequences(claims + start, end - start, out);
        buffer_printf(out, "%s%s. ", end > start + 2 ? "so " : "",
                      phrase_claim(claims[end - 1]).text);
    }
    buffer_printf(out, "Every case ends alike.");
}

void step_tell_chain(const struct step *step, const struct position *position, struct buffer *out)
{
    enum technique technique = step->technique;
    if (technique == SKYSCRAPER || technique == TWO_STRING_KITE || technique == TURBOT_FISH)
        tell_two_links(step->claims, position, out);
    else if (technique == W_WING)
        tell_w_wing(step->claims, position, out);
    else if (step->argument == ARGUE_PLAINLY)
        tell_links(step, out);
    else if (step->argument == ARGUE_CONTRADICTION)
        tell_contradiction(step, out);
    else
        tell_cases(step, position, out);
}
