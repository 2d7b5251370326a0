/* Temporary folders, for the tests and the benchmarks. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

enum { SCRATCH_PATH_MAX = 256 };

/* Makes an empty folder under TMPDIR. Exits on failure. */
void scratch_make(char path[SCRATCH_PATH_MAX]);

/* Removes it, with all that it holds. */
void scratch_remove(const char *path);

#endif
