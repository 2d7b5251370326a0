/*
 * How one process tells others that a file has changed. A listener keeps a FIFO named TOPIC.PID.N
 * in a shared folder, and a ring puts a byte in each FIFO of the topic without ever blocking.
 * Unlike inotify this is portable and has no limit for each user, and since a FIFO can be opened
 * only while its reader lives, it also shows who is here.
 */
#ifndef STORE_DOORBELL_H
#define STORE_DOORBELL_H

#include <stdbool.h>
#include <stdint.h>

#include "store/files.h"

struct doorbell {
    int fd; /* readable after a ring; -1 if the bell could not be hung */
    int keep_open_fd;
    struct path path;
};

/* With an empty folder or topic, the bell is one that never rings. */
void doorbell_hang(struct doorbell *bell, const char *folder, const char *topic);
void doorbell_remove(struct doorbell *bell);

/* Whether it has rung since the last call. */
bool doorbell_answer(struct doorbell *bell);

/* A listener's sign of life, and the wall time of the latest for topics with the prefix, or 0. */
void doorbell_touch(const struct doorbell *bell);
int64_t doorbell_last_touch(const char *folder, const char *prefix);

/* Rings the other processes' bells for the topic. */
void doorbell_ring(const char *folder, const char *topic);

/*
 * Counts the living listeners, this process too, whose topic starts with the prefix. If visit is
 * not null, it gets the rest of each one's topic.
 */
int doorbell_listeners(const char *folder, const char *prefix,
                       void (*visit)(void *context, const char *rest), void *context);

#endif
