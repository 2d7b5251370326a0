/* Sitting down at a table, within the arcade's limits. */
#ifndef ARCADE_JOINING_H
#define ARCADE_JOINING_H

#include "arcade/table.h"

/* The table is the caller's to close. */
struct table *seat_take(struct arcade *arcade, const char *table_id, struct error *error);

bool seat_may_open_table(const struct arcade *arcade, struct error *error);

#endif
