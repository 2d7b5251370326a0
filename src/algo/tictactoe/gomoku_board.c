#include "algo/tictactoe/gomoku_board.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "algo/rng.h"

static const int steps[4] = {1, GOMOKU_STRIDE, GOMOKU_STRIDE + 1, 1 - GOMOKU_STRIDE};

/* Where a spot is kept in the board's lines. There is a side's worth of wall below the lowest bit.
 */
struct place {
    int line, bit;
};

static struct place place_of(int spot, int direction)
{
    int x = spot % GOMOKU_STRIDE - 1, y = spot / GOMOKU_STRIDE - 1;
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

static inline unsigned shape_at(const struct gomoku_board *position, uint64_t own, uint64_t blocked,
                                int bit)
{
    if (position->length > GOMOKU_TABLED)
        return shape_of(own >> (bit + 1 - position->length),
                        blocked >> (bit + 1 - position->length), position->length);
    int shift = bit + 1 - GOMOKU_TABLED;
    return position
        ->shape_table[without_middle(own >> shift) << 8 | without_middle(blocked >> shift)];
}

static void fill_tables(struct gomoku_board *position)
{
    int unused = GOMOKU_TABLED - position->length;
    for (unsigned own = 0; own < 256 && unused >= 0; own++)
        for (unsigned blocked = 0; blocked < 256; blocked++)
            if ((own & blocked) == 0)
                position->shape_table[own << 8 | blocked] = (uint8_t)shape_of(
                    with_middle(own) >> unused, with_middle(blocked) >> unused, position->length);
    for (unsigned code = 0; code < SHAPES << 12; code++) {
        const enum shape shapes[4] = {code & 15, code >> 4 & 15, code >> 8 & 15, code >> 12};
        if (shapes[0] < SHAPES && shapes[1] < SHAPES && shapes[2] < SHAPES)
            position->prospects[code] = prospect_of(shapes);
    }
}

/* Moves the totals from one set of shapes at a spot to another. All dead counts for nothing. */
static inline void recount(struct gomoku_board *position, int spot, int side, unsigned from,
                           unsigned to)
{
    const struct prospect *before = &position->prospects[from], *after = &position->prospects[to];
    struct gomoku_board_totals *totals = &position->totals;
    totals->worth[side][0] += after->worth[0] - before->worth[0];
    totals->worth[side][1] += after->worth[1] - before->worth[1];
    totals->threats[side][before->threat]--;
    totals->threats[side][after->threat]++;
    if ((before->threat >= THREAT_FOUR) != (after->threat >= THREAT_FOUR))
        flip_in_set(&totals->fours[side], spot);
}

static void flip_in_lines(struct gomoku_board *position, int spot, enum ttt_mark side)
{
    for (int direction = 0; direction < 4; direction++) {
        struct place place = place_of(spot, direction);
        position->lines[side][direction][place.line] ^= UINT64_C(1) << place.bit;
    }
}

static void judge_afresh(struct gomoku_board *position, int spot, int side)
{
    unsigned shapes = 0;
    for (int direction = 0; direction < 4; direction++) {
        struct place place = place_of(spot, direction);
        uint64_t blocked =
            position->lines[!side][direction][place.line] | position->walls[direction][place.line];
        shapes |=
            shape_at(position, position->lines[side][direction][place.line], blocked, place.bit)
            << 4 * direction;
    }
    position->shapes[spot][side] = (uint16_t)shapes;
    recount(position, spot, side, 0, shapes);
}

struct gomoku_board *gomoku_board_create(const struct ttt_board *board)
{
    struct gomoku_board *position = calloc(1, sizeof *position);
    if (position == NULL)
        return NULL;
    position->width = board->rules.width;
    position->length = board->rules.in_a_row;
    position->turn = ttt_turn(board);
    position->squares = ttt_squares(board);
    position->free = position->squares - board->count;
    fill_tables(position);
    memset(position->marks, GOMOKU_WALL, sizeof position->marks);
    memset(position->walls, 0xff, sizeof position->walls);
    for (int square = 0; square < position->squares; square++) {
        int spot = (square / position->width + 1) * GOMOKU_STRIDE + square % position->width + 1;
        position->spots[square] = (int16_t)spot;
        position->marks[spot] = board->marks[square];
        for (int direction = 0; direction < 4; direction++) {
            struct place place = place_of(spot, direction);
            position->walls[direction][place.line] ^= UINT64_C(1) << place.bit;
        }
        if (board->marks[square] != TTT_NOBODY)
            flip_in_lines(position, spot, board->marks[square]);
    }
    for (int square = 0; square < position->squares; square++)
        for (int side = 0; side < 2 && board->marks[square] == TTT_NOBODY; side++)
            judge_afresh(position, position->spots[square], side);
    return position;
}

int gomoku_board_square(const struct gomoku_board *position, int spot)
{
    return (spot / GOMOKU_STRIDE - 1) * position->width + spot % GOMOKU_STRIDE - 1;
}

uint64_t gomoku_board_key_after(const struct gomoku_board *position, int spot)
{
    return position->totals.key ^ rng_next(&(struct rng){(uint64_t)(2 * spot) + position->turn});
}

static inline void update_line(struct gomoku_board *position, struct gomoku_board_step *step,
                               int direction)
{
    const struct place place = place_of(step->spot, direction);
    const uint64_t xs = position->lines[TTT_X][direction][place.line];
    const uint64_t os = position->lines[TTT_O][direction][place.line];
    const uint64_t walls = position->walls[direction][place.line];
    const uint64_t reach = ((UINT64_C(1) << (2 * position->length - 1)) - 1)
                           << (place.bit + 1 - position->length);
    const int shift = 4 * direction;
    for (uint64_t free = reach & ~(xs | os | walls); free != 0; free &= free - 1) {
        int bit = __builtin_ctzll(free);
        int spot = step->spot + (bit - place.bit) * steps[direction];
        uint16_t *shapes = position->shapes[spot];
        step->changes[step->change_count++] =
            (struct gomoku_board_change){spot, {shapes[0], shapes[1]}};
        unsigned for_x = (shapes[TTT_X] & ~(15U << shift)) | shape_at(position, xs, os | walls, bit)
                                                                 << shift;
        unsigned for_o = (shapes[TTT_O] & ~(15U << shift)) | shape_at(position, os, xs | walls, bit)
                                                                 << shift;
        recount(position, spot, TTT_X, shapes[TTT_X], for_x);
        recount(position, spot, TTT_O, shapes[TTT_O], for_o);
        shapes[TTT_X] = (uint16_t)for_x;
        shapes[TTT_O] = (uint16_t)for_o;
    }
}

void gomoku_board_play(struct gomoku_board *position, int spot)
{
    assert(position->ply < GOMOKU_PLIES_MAX && position->marks[spot] == TTT_NOBODY);
    struct gomoku_board_step *step = &position->history[position->ply++];
    step->totals = position->totals;
    step->spot = spot;
    step->change_count = 0;
    position->totals.key = gomoku_board_key_after(position, spot);
    position->marks[spot] = (uint8_t)position->turn;
    flip_in_lines(position, spot, position->turn);
    for (int side = 0; side < 2; side++)
        recount(position, spot, side, position->shapes[spot][side], 0);
    for (int direction = 0; direction < 4; direction++)
        update_line(position, step, direction);
    position->turn = ttt_other(position->turn);
    position->free--;
}

void gomoku_board_undo(struct gomoku_board *position)
{
    const struct gomoku_board_step *step = &position->history[--position->ply];
    position->turn = ttt_other(position->turn);
    position->free++;
    position->totals = step->totals;
    position->marks[step->spot] = TTT_NOBODY;
    flip_in_lines(position, step->spot, position->turn);
    for (int i = 0; i < step->change_count; i++)
        memcpy(position->shapes[step->changes[i].spot], step->changes[i].shapes,
               sizeof *position->shapes);
}

int gomoku_board_find(const struct gomoku_board *position, enum ttt_mark side, enum threat threat)
{
    struct spot_set fours = position->totals.fours[side];
    int spot = spot_set_take(&fours);
    while (spot != 0 && gomoku_board_prospect(position, spot, side)->threat != threat)
        spot = spot_set_take(&fours);
    assert(spot != 0);
    return spot;
}

static bool makes_four(const struct gomoku_board *position, int spot, enum ttt_mark side,
                       int direction)
{
    return (position->shapes[spot][side] >> 4 * direction & 15) >= SHAPE_FOUR;
}

/* The spot itself, and the other gap in each row that it would bring to four. */
static struct spot_set spoilers_of(const struct gomoku_board *position, int spot,
                                   enum ttt_mark side)
{
    struct spot_set spoilers = {{0}};
    flip_in_set(&spoilers, spot);
    for (int way = 0; way < 8; way++) {
        int direction = way / 2, step = way % 2 == 0 ? steps[direction] : -steps[direction];
        int gap = spot + step;
        while (position->marks[gap] == side)
            gap += step;
        if (position->marks[gap] == TTT_NOBODY && makes_four(position, spot, side, direction) &&
            makes_four(position, gap, side, direction))
            flip_in_set(&spoilers, gap);
    }
    return spoilers;
}

struct spot_set gomoku_board_defenses(const struct gomoku_board *position)
{
    enum ttt_mark attacker = ttt_other(position->turn);
    struct spot_set defenses = position->totals.fours[attacker], rest = defenses;
    for (int spot; (spot = spot_set_take(&rest)) != 0;) {
        if (gomoku_board_prospect(position, spot, attacker)->threat != THREAT_OPEN_FOUR)
            continue;
        const struct spot_set spoilers = spoilers_of(position, spot, attacker);
        for (int word = 0; word < GOMOKU_WORDS; word++)
            defenses.words[word] &= spoilers.words[word];
    }
    return defenses;
}

bool gomoku_board_in_line(const struct gomoku_board *position, int spot, int other)
{
    int dx = abs(spot % GOMOKU_STRIDE - other % GOMOKU_STRIDE);
    int dy = abs(spot / GOMOKU_STRIDE - other / GOMOKU_STRIDE);
    return (dx == 0 || dy == 0 || dx == dy) && dx < position->length && dy < position->length;
}
