/* A way to start and to play a little of each game, for tests that treat them all alike. */
#ifndef SUPPORT_SAMPLES_H
#define SUPPORT_SAMPLES_H

#include "support/terminal.h"

struct sample {
    const char *name;
    const char *options;
    const char *keys;        /* some moves, which leave the game unfinished */
    const char *cursor_home; /* and the keys that then put the cursor back where it began */
};

enum { SAMPLES = 4 };
extern const struct sample samples[SAMPLES];

/* Starts the sample with this before the program's name ("env TERM=vt100"), and waits for it. */
struct terminal *sample_start(const struct sample *sample, const char *prefix, int columns,
                              int rows);

/* Makes the moves and waits for them to show. A snake is then paused. */
void sample_play(struct terminal *terminal, const struct sample *sample);

/* The path of the game that `termgames list` shows first, and a field of that line, from 0. */
const char *newest_log(void);
const char *newest_listed(int field);

/* What `replay --check` says of a log, less the time played. */
const char *log_result(const char *path);

void write_config(const char *text);
int count_occurrences(const char *text, const char *part);

#endif
