/* Every claim in a hint's words is true of the position. The checks know nothing of the step. */
#include <string.h>

#include "algo/sudoku/logic/practice.h"
#include "algo/sudoku/solve.h"
#include "formats/explain/words.h"
#include "support/hint_reader.h"
#include "support/test.h"

static struct position position;
static struct sudoku solution;
static struct hint_reader words;
static const char *whole_text;

#define READS(pattern) hint_reads(&words, pattern)
#define CELL(index) cells_first(words.cells[index])
#define DIGIT(index) bits_first(words.digits[index])
#define HOLDS(claim)                                                                         \
    do {                                                                                     \
        if (!(claim))                                                                        \
            ck_abort_msg("%s, before \"%.30s\" in: %.900s", #claim, words.rest, whole_text); \
    } while (0)

static struct cells cells_in(unsigned houses)
{
    struct cells cells = NO_CELLS;
    while (houses != 0)
        cells = cells_or(cells, house_cells[bits_take(&houses)]);
    return cells;
}

static struct cells places(unsigned digits, unsigned houses)
{
    return cells_and(position_homes(&position, digits), cells_in(houses));
}

static unsigned candidates(struct cells cells)
{
    unsigned digits = 0;
    while (cells_any(cells))
        digits |= position.candidates[cells_take(&cells)];
    return digits;
}

static unsigned solved_as(struct cells cells)
{
    unsigned digits = 0;
    while (cells_any(cells))
        digits |= bit(solution.cells[cells_take(&cells)]);
    return digits;
}

static bool within(struct cells part, struct cells whole)
{
    return !cells_any(cells_minus(part, whole));
}

static bool same(struct cells a, struct cells b)
{
    return within(a, b) && within(b, a);
}

/* What is ruled out so far in a line of reasoning. */
static unsigned denied[SUDOKU_CELLS];

static void accept_claim(int cell, int digit, bool holds)
{
    denied[cell] |= holds ? ~bit(digit) : bit(digit);
    for (struct cells peers = cell_peers[cell]; holds && cells_any(peers);)
        denied[cells_take(&peers)] |= bit(digit);
}

static bool follows(int cell, int digit, bool holds)
{
    if (!bits_have(position.candidates[cell], digit))
        return false;
    if (!holds)
        return bits_have(denied[cell], digit);
    bool forced = (EVERY_DIGIT & ~denied[cell] & ~bit(digit)) == 0;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        const uint8_t *house = house_slots[addresses[cell].houses[kind]];
        bool alone = true;
        for (int slot = 0; slot < SUDOKU_SIDE; slot++)
            alone &= house[slot] == cell || bits_have(denied[house[slot]], digit);
        forced |= alone;
    }
    return forced;
}

static bool read_claim(const char *before, struct claim *claim)
{
    claim->holds = !READS(phrase_of("%s%%C is not %%D", before).text);
    if (claim->holds && !READS(phrase_of("%s%%C is %%D", before).text))
        return false;
    claim->cell = (uint8_t)CELL(0);
    claim->digit = (uint8_t)DIGIT(0);
    return true;
}

static bool claims_equal(struct claim a, struct claim b)
{
    return a.cell == b.cell && a.digit == b.digit && a.holds == b.holds;
}

/* "If A, then B, C, so D": each follows from those before. Returns the last. */
static struct claim check_inferences(struct claim claim)
{
    static const char *const joints[] = {"; then ", ", then ", ", so ", ", "};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        denied[cell] = ~(unsigned)position.candidates[cell];
    for (;;) {
        accept_claim(claim.cell, claim.digit, claim.holds);
        struct claim next = {claim.cell, .holds = true};
        bool more = READS(", it is %D");
        next.digit = more ? (uint8_t)DIGIT(0) : 0;
        for (int i = 0; i < COUNT_OF(joints) && !more; i++)
            more = read_claim(joints[i], &next);
        if (!more && !read_claim(", then so ", &next))
            return claim;
        HOLDS(follows(next.cell, next.digit, next.holds));
        claim = next;
    }
}

static void check_chain(struct claim first)
{
    struct claim last = check_inferences(first), other;
    if (READS(", and %C must be %D but cannot be.") ||
        READS(", then and %C must be %D but cannot be.")) {
        HOLDS(follows(CELL(0), DIGIT(0), true));
        accept_claim(CELL(0), DIGIT(0), true);
        HOLDS(follows(CELL(0), DIGIT(0), false));
    } else if (READS(", which closes a loop. Either all of that holds or all of its opposite, and "
                     "a digit goes from a cell that sees it both ways.")) {
        HOLDS(!first.holds && last.holds);
        HOLDS(first.cell == last.cell ||
              (first.digit == last.digit && sudoku_sees(first.cell, last.cell)));
    } else if (read_claim(". So ", &other)) {
        first.holds = !first.holds;
        HOLDS(claims_equal(other, first));
        HOLDS(read_claim(", or ", &other) && claims_equal(other, last) && READS("."));
    } else {
        while (read_claim(". If ", &other))
            HOLDS(claims_equal(check_inferences(other), last));
        HOLDS(READS(". Every case ends alike."));
        HOLDS((solution.cells[last.cell] == last.digit) == last.holds);
    }
}

static bool check_single(void)
{
    if (READS("One cell of %H is blank, and only %D is missing."))
        HOLDS(cells_count(places(EVERY_DIGIT, words.houses[0])) == 1 &&
              candidates(cells_in(words.houses[0])) == words.digits[0]);
    else if (READS("There is only one place left for %D in %H."))
        HOLDS(cells_count(places(words.digits[0], words.houses[0])) == 1);
    else if (READS("Every digit but %D is ruled out of %C."))
        HOLDS(candidates(words.cells[0]) == words.digits[0]);
    else
        return false;
    return true;
}

static bool check_locked_or_fish(void)
{
    if (READS("The %D of %H can only be in %C. That uses up the %D of %H.")) {
        struct cells ruled_out = cells_in(words.houses[1]);
        HOLDS(words.digits[0] == words.digits[1] && within(words.cells[0], ruled_out) &&
              same(places(words.digits[0], words.houses[0]), words.cells[0]));
        if (READS(" It leaves %H one place for %D."))
            HOLDS(cells_count(cells_minus(places(words.digits[0], words.houses[0]), ruled_out)) ==
                  1);
    } else if (READS("The %Ds of %H can only be in %H. That uses up the %Ds of those ")) {
        HOLDS(words.digits[0] == words.digits[1] &&
              within(places(words.digits[0], words.houses[0]), cells_in(words.houses[1])) &&
              __builtin_popcount(words.houses[0]) == __builtin_popcount(words.houses[1]));
        HOLDS(READS(bits_first(words.houses[1]) < FIRST_COLUMN ? "rows." : "columns."));
    } else {
        return false;
    }
    return true;
}

static bool check_subset(void)
{
    bool hidden = READS("The %D of %H can only be in %C, so they fill those cells.");
    if (!hidden && !READS("%C can only be %D, so they use up those digits in %H."))
        return false;
    struct cells cells = words.cells[0];
    unsigned house = words.houses[0];
    HOLDS(cells_count(cells) == bits_count(words.digits[0]) && within(cells, cells_in(house)));
    HOLDS(hidden ? same(places(words.digits[0], house), cells)
                 : candidates(cells) == words.digits[0]);
    if (READS(" That leaves one place there for %D."))
        HOLDS(cells_count(cells_minus(places(words.digits[0], house), cells)) == 1);
    return true;
}

/* After the pivot's candidates. */
static void check_wing(int pivot)
{
    unsigned left = position.candidates[pivot], ends = 0;
    while (READS(" If it is %D, %C is %D.")) {
        HOLDS(sudoku_sees(pivot, CELL(0)) &&
              candidates(words.cells[0]) == (words.digits[0] | words.digits[1]));
        left &= ~words.digits[0];
        ends |= words.digits[1];
    }
    HOLDS(READS(left == 0 ? " So no cell that sees both of those can be %D."
                          : " So no cell that sees all three can be %D."));
    HOLDS((left | ends) == words.digits[0]);
}

static void check_escape(struct cells escapes, unsigned extras)
{
    HOLDS(READS(" So %C must be %D.") && same(words.cells[0], escapes) &&
          words.digits[0] == extras && (solved_as(escapes) & extras) != 0);
    if (READS(" With %C, that uses up %D in %H."))
        HOLDS((candidates(words.cells[0]) | extras) == words.digits[0] &&
              cells_count(words.cells[0]) + 1 == bits_count(words.digits[0]) &&
              within(cells_or(words.cells[0], escapes), cells_in(words.houses[0])));
    else if (READS(" The %D of %H must then fill the other, and %C."))
        HOLDS(within(places(words.digits[0], words.houses[0]), cells_or(words.cells[0], escapes)) &&
              cells_count(words.cells[0]) + 1 == bits_count(words.digits[0]));
    else if (READS(" The other must be %D, which has no other place in %H."))
        HOLDS(within(places(words.digits[0], words.houses[0]), escapes));
}

static bool check_uniqueness(void)
{
    if (READS("If %C were all %D, the two could swap, giving a second solution.")) {
        for (int house = 0; house < HOUSES; house++)
            HOLDS((cells_count(cells_and(words.cells[0], house_cells[house])) & ~2) == 0);
        unsigned extras = candidates(words.cells[0]) & ~words.digits[0];
        check_escape(cells_and(words.cells[0], position_homes(&position, extras)), extras);
    } else if (READS("But for %D in %C, each blank would have two candidates, each twice in its "
                     "houses: a grid with two solutions or none.")) {
        HOLDS(same(
            cells_minus(position_homes(&position, EVERY_DIGIT), position_cells_with(&position, 2)),
            words.cells[0]));
        check_escape(words.cells[0], words.digits[0]);
    } else {
        return false;
    }
    return true;
}

static bool check_named_chain(void)
{
    if (READS("The %D of %H is in %C; that of %H is in %C. %C see each other, so %C is %D.")) {
        struct cells middle = words.cells[2];
        HOLDS(same(places(words.digits[0], words.houses[0]), words.cells[0]) &&
              same(places(words.digits[0], words.houses[1]), words.cells[1]) &&
              houses_holding_all(middle) != 0 && words.digits[0] == words.digits[1] &&
              same(cells_minus(cells_or(words.cells[0], words.cells[1]), middle), words.cells[3]));
    } else if (READS("%C are each %D. If both were %D, %H would have no place for %D. So one of "
                     "them is %D.")) {
        struct cells pair = words.cells[0], seen = cell_peers[cells_take(&pair)];
        HOLDS(candidates(words.cells[0]) == words.digits[0] && words.digits[1] == words.digits[2] &&
              (words.digits[1] ^ words.digits[3]) == words.digits[0] &&
              within(places(words.digits[1], words.houses[0]),
                     cells_or(seen, cell_peers[cells_first(pair)])));
    } else {
        return false;
    }
    return true;
}

static void check_exclusion(void)
{
    HOLDS(READS("If %C is %D, then"));
    unsigned tried = words.digits[0], taken = 0;
    struct cells seen = cell_peers[CELL(0)], helpers = NO_CELLS;
    if (cells_any(seen))
        helpers = words.cells[0];
    while (READS(" %C is %D") || READS(", %C is %D") || READS(" and %C is %D")) {
        HOLDS(within(words.cells[0], seen) &&
              (candidates(words.cells[0]) & ~tried) == words.digits[0]);
        taken |= words.digits[0];
    }
    HOLDS(READS(". That leaves nothing for %C, which is %D.") &&
          candidates(words.cells[0]) == words.digits[0]);
    HOLDS((words.digits[0] & ~taken & ~(within(helpers, cell_peers[CELL(0)]) ? tried : 0)) == 0);
}

static void check_reasons(void)
{
    struct claim first;
    if (check_single() || check_locked_or_fish() || check_subset() || check_uniqueness() ||
        check_named_chain())
        return;
    if (strstr(words.rest, "leaves nothing") != NULL) {
        check_exclusion();
        return;
    }
    if (READS("The %D of %H is in %C."))
        HOLDS(same(places(words.digits[0], words.houses[0]), words.cells[0]));
    else if (READS("%C is %D."))
        HOLDS(candidates(words.cells[0]) == words.digits[0]);
    if (text_after(words.rest, " If it is") != NULL) {
        check_wing(CELL(0));
        return;
    }
    HOLDS(read_claim("If ", &first) || read_claim(" If ", &first));
    check_chain(first);
}

/* Does what the words say. Returns the position that this leads to. */
static struct position follow_conclusion(void)
{
    struct position after = position;
    if (READS(" So %C is %D.")) {
        HOLDS(solved_as(words.cells[0]) == words.digits[0]);
        position_place(&after, CELL(0), DIGIT(0));
        return after;
    }
    while (READS(" Remove %D from %C") || READS("; %D from %C")) {
        HOLDS((solved_as(words.cells[0]) & words.digits[0]) == 0);
        while (cells_any(words.cells[0]))
            position_remove(&after, cells_take(&words.cells[0]), words.digits[0]);
    }
    HOLDS(READS("."));
    return after;
}

static void check_step(const struct step *step)
{
    struct buffer text = {0};
    step_tell_why(step, &position, &text);
    words.rest = whole_text = text.text;
    check_reasons();
    struct position told = follow_conclusion();
    step_apply(step, &position);
    HOLDS(*words.rest == '\0' &&
          memcmp(told.candidates, position.candidates, sizeof told.candidates) == 0);
    buffer_free(&text);
}

START_TEST(a_hint_says_only_what_is_so)
{
    struct rng rng = rng_seeded((uint64_t)_i);
    for (int i = 0; i < 6 && technique_has_practice(_i); i++) {
        practice_position(&rng, _i, &position);
        sudoku_count(&position.grid, 1, &solution);
        for (struct step step; sudoku_next_step(&position, RATING_MAX, &step);)
            check_step(&step);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_hint_says_only_what_is_so, 0, TRIAL);
}
