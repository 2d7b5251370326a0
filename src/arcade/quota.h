/*
 * Limits on stored bytes. Adding up a big folder is slow, so each has a meter: a file that grows
 * by one byte for each block stored. A meter may read too high, as after a discard; it is checked
 * against the folder before anyone is refused.
 */
#ifndef ARCADE_QUOTA_H
#define ARCADE_QUOTA_H

#include "arcade/arcade.h"

enum { ARCADE_LOG_MAX = 8 << 20 };

/* For the player and the arcade alike. */
bool quota_has_room(const struct arcade *arcade, struct error *error);
void quota_charge(const struct arcade *arcade, int64_t bytes);

/* Charges for a log's growth. False once it is past ARCADE_LOG_MAX. */
bool quota_charge_log(const struct arcade *arcade, int64_t from_bytes, int64_t to_bytes,
                      struct error *error);

#endif
