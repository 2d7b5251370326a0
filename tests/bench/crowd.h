/*
 * Many players in one arcade, each on a pseudo-terminal of this machine: half in snake matches, a
 * quarter at tic-tac-toe, and a quarter in the lobby. ARCADE_SECONDS sets how long they play, and
 * ARCADE_SNAKES how many stay at snake: the others of that half go to tic-tac-toe.
 */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include "arcade/arcade.h"
#include "support/pty.h"

#define CROWD_LIMITS "--connections 2000 --tables 1000"

struct crowd {
    int players; /* a multiple of four */
    struct path folder;
    struct phrase (*key_of)(int index);
    struct pty (*connect)(const struct crowd *crowd, int index);
    bool is_direct; /* each terminal's process is the program itself */
};

void crowd_measure(const struct crowd *crowd);

/* A way in with no sshd, and the keys that go with it. */
struct pty crowd_connect_directly(const struct crowd *crowd, int index);
struct phrase crowd_plain_key(int index);

/* Lets in the player with that number, under the name playerNUMBER. */
void crowd_enrol(const struct crowd *crowd, int index, struct arcade *arcade);

void crowd_check(bool ok, const struct error *error); /* ends the benchmark on a failure */

#endif
