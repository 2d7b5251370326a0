/*
 * The fast solver's steps for any processor: eight lanes at a time, which the compiler turns into
 * SSE2, NEON or plain arithmetic.
 */
#define LANE_STEP static inline __attribute__((always_inline))
#define VECTOR_LANES 8

#include "algo/sudoku/lanes_rules.h"

LANE_STEP unsigned lanes_set(vector flags)
{
    vector bits = flags & (vector){1, 2, 4, 8, 16, 32, 64, 128};
    unsigned lanes = 0;
    for (int lane = 0; lane < VECTOR_LANES; lane++)
        lanes |= bits[lane];
    return lanes;
}

LANE_STEP vector smaller(vector a, vector b)
{
    vector least = a;
    for (int lane = 0; lane < VECTOR_LANES; lane++)
        least[lane] = (uint16_t)((int16_t)a[lane] < (int16_t)b[lane] ? a[lane] : b[lane]);
    return least;
}

/* Lane i of `spread` gathers a digit's bit from the 16 cells that start at 16 * i. */
LANE_STEP void survey(const struct lane_board *board, int lane, struct lane_frame *frame,
                      struct cell_set places[9])
{
    vector spread[16] = {{0}};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        spread[cell % 16][cell / 16] = frame->cells[cell] = board->cells[cell][lane];
    for (int digit = 0; digit < 9; digit++) {
        vector bits = {0};
        UNROLLED
        for (int i = 15; i >= 0; i--)
            bits = (bits + bits) | (spread[i] >> digit & 1);
        places[digit].low =
            bits[0] | (uint64_t)bits[1] << 16 | (uint64_t)bits[2] << 32 | (uint64_t)bits[3] << 48;
        places[digit].high = bits[4] | (uint64_t)bits[5] << 16;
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
