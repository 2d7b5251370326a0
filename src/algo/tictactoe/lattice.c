#include "algo/tictactoe/lattice.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "algo/rng.h"

static const int steps[4] = {1, LATTICE_STRIDE, LATTICE_STRIDE + 1, 1 - LATTICE_STRIDE};

/* Where a spot is kept in lattice->lines. There is a side's worth of wall below the lowest bit. */
struct place {
    int line, bit;
};

static struct place place_of(int spot, int direction)
{
    int x = spot % LATTICE_STRIDE - 1, y = spot / LATTICE_STRIDE - 1;
    const int lines[4] = {y, x, x - y + TTT_SIDE_MAX, x + y};
    return (struct place){lines[direction], TTT_SIDE_MAX + (direction == 1 ? y : x)};
}

static void flip_in_set(struct spot_set *set, int spot)
{
    set->words[(unsigned)spot / 64] ^= UINT64_C(1) << (unsigned)spot % 64;
}

/* The four bits on either side of bit 4. */
static unsigned without_middle(uint64_t bits)
{
    return (unsigned)((bits & 0x0f) | (bits >> 1 & 0xf0));
}

static uint64_t with_middle(unsigned bits)
{
    return (bits & 0x0f) | (bits & 0xf0) << 1;
}

static inline unsigned shape_at(const struct lattice *lattice, uint64_t own, uint64_t blocked,
                                int bit)
{
    if (lattice->length > LATTICE_TABLED)
        return shape_of(own >> (bit + 1 - lattice->length), blocked >> (bit + 1 - lattice->length),
                        lattice->length);
    int shift = bit + 1 - LATTICE_TABLED;
    return lattice
        ->shape_table[without_middle(own >> shift) << 8 | without_middle(blocked >> shift)];
}

static void fill_tables(struct lattice *lattice)
{
    int unused = LATTICE_TABLED - lattice->length;
    for (unsigned own = 0; own < 256 && unused >= 0; own++)
        for (unsigned blocked = 0; blocked < 256; blocked++)
            if ((own & blocked) == 0)
                lattice->shape_table[own << 8 | blocked] = (uint8_t)shape_of(
                    with_middle(own) >> unused, with_middle(blocked) >> unused, lattice->length);
    for (unsigned code = 0; code < SHAPES << 12; code++) {
        const enum shape shapes[4] = {code & 15, code >> 4 & 15, code >> 8 & 15, code >> 12};
        if (shapes[0] < SHAPES && shapes[1] < SHAPES && shapes[2] < SHAPES)
            lattice->prospects[code] = prospect_of(shapes);
    }
}

/* Moves the totals from one set of shapes at a spot to another. All dead counts for nothing. */
static inline void recount(struct lattice *lattice, int spot, int side, unsigned from, unsigned to)
{
    const struct prospect *before = &lattice->prospects[from], *after = &lattice->prospects[to];
    struct lattice_totals *totals = &lattice->totals;
    totals->worth[side][0] += after->worth[0] - before->worth[0];
    totals->worth[side][1] += after->worth[1] - before->worth[1];
    totals->threats[side][before->threat]--;
    totals->threats[side][after->threat]++;
    if ((before->threat >= THREAT_FOUR) != (after->threat >= THREAT_FOUR))
        flip_in_set(&totals->fours[side], spot);
}

static void flip_in_lines(struct lattice *lattice, int spot, enum ttt_mark side)
{
    for (int direction = 0; direction < 4; direction++) {
        struct place place = place_of(spot, direction);
        lattice->lines[side][direction][place.line] ^= UINT64_C(1) << place.bit;
    }
}

static void judge_afresh(struct lattice *lattice, int spot, int side)
{
    unsigned shapes = 0;
    for (int direction = 0; direction < 4; direction++) {
        struct place place = place_of(spot, direction);
        uint64_t blocked =
            lattice->lines[!side][direction][place.line] | lattice->walls[direction][place.line];
        shapes |= shape_at(lattice, lattice->lines[side][direction][place.line], blocked, place.bit)
                  << 4 * direction;
    }
    lattice->shapes[spot][side] = (uint16_t)shapes;
    recount(lattice, spot, side, 0, shapes);
}

struct lattice *lattice_create(const struct ttt_board *board)
{
    struct lattice *lattice = calloc(1, sizeof *lattice);
    if (lattice == NULL)
        return NULL;
    lattice->width = board->rules.width;
    lattice->length = board->rules.in_a_row;
    lattice->turn = ttt_turn(board);
    lattice->squares = ttt_squares(board);
    lattice->free = lattice->squares - board->count;
    fill_tables(lattice);
    memset(lattice->marks, LATTICE_WALL, sizeof lattice->marks);
    memset(lattice->walls, 0xff, sizeof lattice->walls);
    for (int square = 0; square < lattice->squares; square++) {
        int spot = (square / lattice->width + 1) * LATTICE_STRIDE + square % lattice->width + 1;
        lattice->spots[square] = (int16_t)spot;
        lattice->marks[spot] = board->marks[square];
        for (int direction = 0; direction < 4; direction++) {
            struct place place = place_of(spot, direction);
            lattice->walls[direction][place.line] ^= UINT64_C(1) << place.bit;
        }
        if (board->marks[square] != TTT_NOBODY)
            flip_in_lines(lattice, spot, board->marks[square]);
    }
    for (int square = 0; square < lattice->squares; square++)
        for (int side = 0; side < 2 && board->marks[square] == TTT_NOBODY; side++)
            judge_afresh(lattice, lattice->spots[square], side);
    return lattice;
}

int lattice_square(const struct lattice *lattice, int spot)
{
    return (spot / LATTICE_STRIDE - 1) * lattice->width + spot % LATTICE_STRIDE - 1;
}

uint64_t lattice_key_after(const struct lattice *lattice, int spot)
{
    return lattice->totals.key ^ rng_next(&(struct rng){(uint64_t)(2 * spot) + lattice->turn});
}

static inline void update_line(struct lattice *lattice, struct lattice_step *step, int direction)
{
    const struct place place = place_of(step->spot, direction);
    const uint64_t xs = lattice->lines[TTT_X][direction][place.line];
    const uint64_t os = lattice->lines[TTT_O][direction][place.line];
    const uint64_t walls = lattice->walls[direction][place.line];
    const uint64_t reach = ((UINT64_C(1) << (2 * lattice->length - 1)) - 1)
                           << (place.bit + 1 - lattice->length);
    const int shift = 4 * direction;
    for (uint64_t free = reach & ~(xs | os | walls); free != 0; free &= free - 1) {
        int bit = __builtin_ctzll(free);
        int spot = step->spot + (bit - place.bit) * steps[direction];
        uint16_t *shapes = lattice->shapes[spot];
        step->changes[step->change_count++] = (struct lattice_change){spot, {shapes[0], shapes[1]}};
        unsigned for_x = (shapes[TTT_X] & ~(15U << shift)) | shape_at(lattice, xs, os | walls, bit)
                                                                 << shift;
        unsigned for_o = (shapes[TTT_O] & ~(15U << shift)) | shape_at(lattice, os, xs | walls, bit)
                                                                 << shift;
        recount(lattice, spot, TTT_X, shapes[TTT_X], for_x);
        recount(lattice, spot, TTT_O, shapes[TTT_O], for_o);
        shapes[TTT_X] = (uint16_t)for_x;
        shapes[TTT_O] = (uint16_t)for_o;
    }
}

void lattice_play(struct lattice *lattice, int spot)
{
    assert(lattice->ply < LATTICE_PLIES_MAX && lattice->marks[spot] == TTT_NOBODY);
    struct lattice_step *step = &lattice->history[lattice->ply++];
    step->totals = lattice->totals;
    step->spot = spot;
    step->change_count = 0;
    lattice->totals.key = lattice_key_after(lattice, spot);
    lattice->marks[spot] = (uint8_t)lattice->turn;
    flip_in_lines(lattice, spot, lattice->turn);
    for (int side = 0; side < 2; side++)
        recount(lattice, spot, side, lattice->shapes[spot][side], 0);
    for (int direction = 0; direction < 4; direction++)
        update_line(lattice, step, direction);
    lattice->turn = ttt_other(lattice->turn);
    lattice->free--;
}

void lattice_undo(struct lattice *lattice)
{
    const struct lattice_step *step = &lattice->history[--lattice->ply];
    lattice->turn = ttt_other(lattice->turn);
    lattice->free++;
    lattice->totals = step->totals;
    lattice->marks[step->spot] = TTT_NOBODY;
    flip_in_lines(lattice, step->spot, lattice->turn);
    for (int i = 0; i < step->change_count; i++)
        memcpy(lattice->shapes[step->changes[i].spot], step->changes[i].shapes,
               sizeof *lattice->shapes);
}

int lattice_find(const struct lattice *lattice, enum ttt_mark side, enum threat threat)
{
    struct spot_set fours = lattice->totals.fours[side];
    int spot = spot_set_take(&fours);
    while (spot != 0 && lattice_prospect(lattice, spot, side)->threat != threat)
        spot = spot_set_take(&fours);
    assert(spot != 0);
    return spot;
}

static bool makes_four(const struct lattice *lattice, int spot, enum ttt_mark side, int direction)
{
    return (lattice->shapes[spot][side] >> 4 * direction & 15) >= SHAPE_FOUR;
}

/* The spot itself, and the other gap in each row that it would bring to four. */
static struct spot_set spoilers_of(const struct lattice *lattice, int spot, enum ttt_mark side)
{
    struct spot_set spoilers = {{0}};
    flip_in_set(&spoilers, spot);
    for (int way = 0; way < 8; way++) {
        int direction = way / 2, step = way % 2 == 0 ? steps[direction] : -steps[direction];
        int gap = spot + step;
        while (lattice->marks[gap] == side)
            gap += step;
        if (lattice->marks[gap] == TTT_NOBODY && makes_four(lattice, spot, side, direction) &&
            makes_four(lattice, gap, side, direction))
            flip_in_set(&spoilers, gap);
    }
    return spoilers;
}

struct spot_set lattice_defenses(const struct lattice *lattice)
{
    enum ttt_mark attacker = ttt_other(lattice->turn);
    struct spot_set defenses = lattice->totals.fours[attacker], rest = defenses;
    for (int spot; (spot = spot_set_take(&rest)) != 0;) {
        if (lattice_prospect(lattice, spot, attacker)->threat != THREAT_OPEN_FOUR)
            continue;
        const struct spot_set spoilers = spoilers_of(lattice, spot, attacker);
        for (int word = 0; word < LATTICE_WORDS; word++)
            defenses.words[word] &= spoilers.words[word];
    }
    return defenses;
}

bool lattice_in_line(const struct lattice *lattice, int spot, int other)
{
    int dx = abs(spot % LATTICE_STRIDE - other % LATTICE_STRIDE);
    int dy = abs(spot / LATTICE_STRIDE - other / LATTICE_STRIDE);
    return (dx == 0 || dy == 0 || dx == dy) && dx < lattice->length && dy < lattice->length;
}
