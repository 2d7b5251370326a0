#include "algo/tictactoe/shapes.h"

#include <stdbool.h>

/*
 * Fitted by logistic regression to the outcomes of self-play, with 200 points as one unit of
 * log-odds. Two threes and a four-three were set by judgement: quiet positions seldom hold them.
 */
static const int16_t shape_worth[2][SHAPES] = {
    {0, 0, 0, 3, 2, 4, 11, 41, 43, 65, 0, 0},
    {0, 0, 0, 2, 3, 3, 9, 35, 31, 61, 167, 0},
};
static const int16_t threat_worth[2][THREATS] = {
    {0, 17, 20, 0, 33, 60, 0, 38, 60, 0, 0},
    {0, 14, 15, 0, 24, 10, 0, 39, 67, 0, 0},
};

static const int16_t shape_urgency[SHAPES] = {0, 1, 2, 4, 12, 16, 14, 34, 40, 26, 0, 0};
static const int16_t threat_urgency[THREATS] = {0, 6, 8, 0, 20, 120, 0, 30, 250, 900, 8000};

enum shape shape_of(uint64_t own, uint64_t blocked, int length)
{
    const uint64_t row = (UINT64_C(1) << length) - 1;
    own |= UINT64_C(1) << (length - 1);
    int fewest = length, open = 0;
    uint64_t completions = 0, previous_gaps = 0;
    for (int start = 0; start < length; start++) {
        uint64_t gaps = row << start & ~own;
        int missing = (gaps & blocked) != 0 ? length + 1 : __builtin_popcountll(gaps);
        if (missing < fewest) {
            fewest = missing;
            open = 0;
        }
        if (missing == 1)
            completions |= gaps;
        /* Two rows a step apart, each of which lacks its outer end. */
        if (missing == fewest && previous_gaps != 0 && (gaps >> (start + length - 1) & 1) != 0 &&
            (previous_gaps >> (start - 1) & 1) != 0)
            open++;
        previous_gaps = missing <= length ? gaps : 0;
    }
    if (fewest == length)
        return SHAPE_DEAD;
    if (fewest <= 1)
        return fewest == 0                              ? SHAPE_FIVE
               : (completions & (completions - 1)) != 0 ? SHAPE_OPEN_FOUR
                                                        : SHAPE_FOUR;
    if (fewest <= 3)
        return (enum shape)((fewest == 2 ? SHAPE_THREE : SHAPE_TWO) + (open < 2 ? open : 2));
    /* Where rows are longer than five, any company is worth more than none. */
    return fewest < length - 1 || (open > 0 && fewest == 4) ? SHAPE_OPEN_ONE : SHAPE_ONE;
}

static enum threat threat_of(const int counts[SHAPES])
{
    int threes = counts[SHAPE_OPEN_THREE] + counts[SHAPE_WIDE_THREE];
    int lesser = counts[SHAPE_OPEN_TWO] + counts[SHAPE_WIDE_TWO] + counts[SHAPE_THREE];
    if (counts[SHAPE_FIVE] > 0)
        return THREAT_FIVE;
    if (counts[SHAPE_OPEN_FOUR] > 0 || counts[SHAPE_FOUR] > 1)
        return THREAT_OPEN_FOUR;
    if (counts[SHAPE_FOUR] > 0)
        return threes > 0 ? THREAT_FOUR_THREE : lesser > 0 ? THREAT_FOUR_PLUS : THREAT_FOUR;
    if (threes > 0)
        return threes > 1   ? THREAT_TWO_THREES
               : lesser > 0 ? THREAT_OPEN_THREE_PLUS
                            : THREAT_OPEN_THREE;
    if (lesser > 1)
        return counts[SHAPE_THREE] > 0 ? THREAT_THREE_PLUS : THREAT_TWO_TWOS;
    return THREAT_NONE;
}

struct prospect prospect_of(const enum shape shapes[4])
{
    int counts[SHAPES] = {0};
    for (int line = 0; line < 4; line++)
        counts[shapes[line]]++;
    enum threat threat = threat_of(counts);
    int with = threat_worth[0][threat], without = threat_worth[1][threat];
    int urgency = threat_urgency[threat];
    for (int line = 0; line < 4; line++) {
        with += shape_worth[0][shapes[line]];
        without += shape_worth[1][shapes[line]];
        urgency += shape_urgency[shapes[line]];
    }
    return (struct prospect){{(int16_t)with, (int16_t)without}, (int16_t)urgency, (uint8_t)threat};
}
