/*
 * What the benchmarks share. Each *_bench.c is a program that `make bench` runs from the top of
 * the tree, with TERMGAMES, CORPUS and any other variable given to make in its environment.
 */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <stddef.h>

#include "base/common.h"

/* Null if it is unset or empty. */
const char *bench_variable(const char *name);

/* An empty folder, which goes when the benchmark ends. */
const char *bench_scratch(void);

struct timing {
    double seconds; /* of wall time */
    long peak_kb;
    int status;
};

/* Runs a shell command line this many times, and returns the fastest run. */
struct timing bench_command(int runs, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sorts the values. 0.5 is the median. */
double bench_percentile(double *values, size_t count, double share);

double bench_seconds(void);

void bench_heading(const char *title);
void bench_row(const char *label, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
