/* Timing a program by what it sends to its pseudo-terminal. */
#ifndef BENCH_WATCHING_H
#define BENCH_WATCHING_H

#include <stdbool.h>

#include "support/pty.h"

/* Reads until the text has come. Ends the benchmark if it does not within ten seconds. */
void watch_for(const struct pty *pty, const char *text);

/* Reads until there has been silence for this long, and returns the number of bytes. */
long watch_drain(const struct pty *pty, int quiet_ms);

/* Whether output came within the time. It is not read. */
bool watch_output(const struct pty *pty, int ms);

void watch_send(const struct pty *pty, const char *keys);
void watch_end(const struct pty *pty);

long watch_wakeups(const struct pty *pty);

/* Memory that is the process's alone, in KB: what it has written to, and nothing from a file. */
long watch_private_kb(const struct pty *pty);

/* Fills a score file and a folder of logs, as that many finished games would. */
void store_finished_games(const char *scores, const char *folder, int count, int players);

#endif
