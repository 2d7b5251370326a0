#include "games/list.h"
#include "games/view/game_view.h"

#define DECLARATION(name) extern const struct game_view name##_view;
#define ROW(name) &name##_view,

EACH_GAME(DECLARATION)

const struct game_view *const game_views[] = {EACH_GAME(ROW)};
