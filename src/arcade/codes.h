/* The one-time codes by which a player brings in another key. */
#ifndef ARCADE_CODES_H
#define ARCADE_CODES_H

#include "arcade/arcade.h"

enum { CODE_MINUTES = 10 };

/* A new code for this connection's player, in place of any before. On failure it is "". */
struct phrase code_issue(const struct arcade *arcade, struct error *error);

/* Uses the code up, and finds whose it was. Case, spaces and hyphens make no difference. */
bool code_redeem(const struct arcade *arcade, const char *typed, struct player *owner,
                 struct error *error);

#endif
