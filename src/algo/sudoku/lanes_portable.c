/*
 * The fast solver's steps for any processor: eight lanes at a time, which the compiler turns into
 * SSE2, NEON or plain arithmetic.
 */
/* Without SSE, gcc warns of how vectors are passed. None is passed out of this file. */
#if defined(__i386__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

#define LANE_STEP static inline __attribute__((always_inline))
#define VECTOR_LANES 8

#include "algo/sudoku/lanes_rules.h"

LANE_STEP unsigned lanes_set(vector flags)
{
    vector bits = flags & (vector){1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    /* The product adds the four lanes up in its top one. */
    return (unsigned)((halves[0] | halves[1]) * UINT64_C(0x0001000100010001) >> 48);
}

LANE_STEP vector smaller(vector a, vector b)
{
    vector least = a;
    for (int lane = 0; lane < VECTOR_LANES; lane++)
        least[lane] = (uint16_t)((int16_t)a[lane] < (int16_t)b[lane] ? a[lane] : b[lane]);
    return least;
}

LANE_STEP void extract(const struct lane_board *board, int lane, vector cells[FRAME_VECTORS])
{
    UNROLLED
    for (int i = 0; i < FRAME_VECTORS; i++) {
        vector some = {0};
        UNROLLED
        for (int k = 0; k < VECTOR_LANES; k++)
            if (i * VECTOR_LANES + k < SUDOKU_CELLS)
                some[k] = board->cells[i * VECTOR_LANES + k][lane];
        cells[i] = some;
    }
}

static struct lane_events sweep(struct lane_board *board, unsigned busy)
{
    struct lane_events events = {0};
    for (int first = 0; first < LANES; first += VECTOR_LANES) {
        if ((busy >> first & ((1U << VECTOR_LANES) - 1)) == 0)
            continue;
        struct lane_events more = sweep_from(board, first);
        events.failed |= more.failed;
        events.solved |= more.solved;
        events.stalled |= more.stalled;
    }
    return events;
}

static bool guess(struct lane_board *board, int lane, struct lane_frame *other)
{
    return guess_in(board, lane, other);
}

const struct lane_path *lanes_portable(void)
{
    static const struct lane_path path = {"portable", sweep, guess};
    return &path;
}
