/*
 * Each NAME_fuzz.c defines this function for libFuzzer, and has its starting inputs in
 * seeds/NAME. It aborts when a promise of the code under test is broken.
 */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
