/* What the player last chose on each game's new-game screen. Losing it does no harm. */
#ifndef STORE_LAST_CHOICES_H
#define STORE_LAST_CHOICES_H

#include "store/library.h"

/* Sets the options that were stored. One that is no longer known is left out. */
void last_choices_load(const struct library *library, const struct game_rules *game,
                       struct choices *choices);

/* Stores the given options. */
void last_choices_store(const struct library *library, const struct game_rules *game,
                        const struct choices *choices);

#endif
