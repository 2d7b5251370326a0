/*
 * Steering by sight, one step at a time, on any field and among other snakes. It plays the rivals,
 * and the autopilot wherever that has no plan that is sure.
 */
#ifndef ALGO_SNAKE_RIVAL_H
#define ALGO_SNAKE_RIVAL_H

#include "algo/snake/field.h"

enum rival_strength { RIVAL_EASY, RIVAL_MEDIUM, RIVAL_HARD };

struct rival;

/* For fields of this one's size. Null if there is no memory. */
struct rival *rival_create(const struct field *field, enum rival_strength strength, uint64_t seed);
void rival_free(struct rival *rival);

enum direction rival_steer(struct rival *rival, const struct field *field, int which);

#endif
