/* The fast solver's steps for x86-64 processors with AVX2: all sixteen lanes in one vector. */
#include <stddef.h>

#include "algo/sudoku/lanes.h"

#ifdef __x86_64__

#include <immintrin.h>

#define TARGET __attribute__((target("avx2,bmi,popcnt")))
#define LANE_STEP static inline __attribute__((always_inline)) TARGET
#define VECTOR_LANES 16

#include "algo/sudoku/lanes_rules.h"

LANE_STEP unsigned lanes_set(vector flags)
{
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16(
        _mm256_castsi256_si128((__m256i)flags), _mm256_extracti128_si256((__m256i)flags, 1)));
}

LANE_STEP vector smaller(vector a, vector b)
{
    return (vector)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

/*
 * One lane of eight cells. Loading the k-th cell from k words early brings its lane to word k,
 * where a blend picks it up; that is quicker than a gather or eight inserts.
 */
LANE_STEP __m128i eight_cells(const char *first)
{
#define WORD(k) _mm_loadu_si128((const __m128i *)(first + (k) * (LANES - 1) * sizeof(uint16_t)))
    __m128i low = _mm_blend_epi16(_mm_blend_epi16(WORD(0), WORD(1), 0x02),
                                  _mm_blend_epi16(WORD(2), WORD(3), 0x08), 0x0c);
    __m128i high = _mm_blend_epi16(_mm_blend_epi16(WORD(4), WORD(5), 0x20),
                                   _mm_blend_epi16(WORD(6), WORD(7), 0x80), 0xc0);
    return _mm_blend_epi32(low, high, 0x0c);
}

LANE_STEP void extract(const struct lane_board *board, int lane, vector cells[FRAME_VECTORS])
{
    const char *first = (const char *)board + (size_t)lane * sizeof(uint16_t);
    UNROLLED
    for (int i = 0; i < FRAME_VECTORS - 1; i++, first += 16 * sizeof board->cells[0])
        cells[i] = (vector)_mm256_set_m128i(eight_cells(first + 8 * sizeof board->cells[0]),
                                            eight_cells(first));
    cells[FRAME_VECTORS - 1] = (vector){board->cells[SUDOKU_CELLS - 1][lane]};
}

static TARGET struct lane_events sweep(struct lane_board *board, unsigned busy)
{
    (void)busy;
    return sweep_from(board, 0);
}

static TARGET bool guess(struct lane_board *board, int lane, struct lane_frame *other)
{
    return guess_in(board, lane, other);
}

const struct lane_path *lanes_avx2(void)
{
    static const struct lane_path path = {"avx2", sweep, guess};
    bool able = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("popcnt");
    return able ? &path : NULL;
}

#else

const struct lane_path *lanes_avx2(void)
{
    return NULL;
}

#endif
