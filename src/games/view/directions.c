/* The words for ways and bearings on a grid. */
#include <stdlib.h>

#include "games/view/game_view.h"

static const char *const names[DIRECTIONS] = {N_("up"), N_("right"), N_("down"), N_("left")};

const char *direction_label(enum direction way)
{
    return _(names[way]);
}

int direction_typed(const struct words *words, int index)
{
    static const char *const compass[DIRECTIONS] = {N_("north"), N_("east"), N_("south"),
                                                    N_("west")};
    for (int way = 0; way < DIRECTIONS; way++)
        if (word_is(words, index, names[way]) || word_is(words, index, compass[way]))
            return way;
    return -1;
}

struct phrase bearing_label(int right, int down)
{
    struct phrase bearing = {""};
    if (down != 0)
        bearing = phrase_of(down > 0 ? _("%d down") : _("%d up"), abs(down));
    if (right != 0)
        phrase_join(&bearing, phrase_of(right > 0 ? _("%d right") : _("%d left"), abs(right)).text,
                    JOINT_AND, true);
    return bearing;
}
