/*
 * Random numbers that are the same on every machine. Saved games replay them, so the sequence
 * that a seed gives must never change.
 */
#ifndef ALGO_RNG_H
#define ALGO_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state;
};

struct rng rng_seeded(uint64_t seed);

/* SplitMix64 (Steele, Lea and Flood): a counter, passed through a mixing function. */
static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t mixed = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* From 0 to bound - 1. Scaling in place of division is off by at most bound / 2^32. */
static inline int rng_below(struct rng *rng, int bound)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

/* Fills order with the numbers 0 to count - 1, shuffled. */
void rng_permutation(struct rng *rng, int *order, int count);

#endif
