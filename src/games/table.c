#include "games/list.h"
#include "games/rules.h"

#define DECLARATION(name) extern const struct game_rules name##_rules;
#define ROW(name) &name##_rules,

EACH_GAME(DECLARATION)

const struct game_rules *const games[] = {EACH_GAME(ROW) NULL};
