/*
 * The computer in a race. It knows the way, but takes wrong turns as a person would, and follows
 * them further in fog. It strays only into new rooms, so it always arrives.
 */
#include "algo/maze/carving.h"
#include "algo/maze/solve.h"
#include "games/maze/maze.h"

enum { STRAY_ONE_IN = 3, STRAY_IN_FOG_ONE_IN = 2, STRAY_STEPS = 4, STRAY_IN_FOG_STEPS = 16 };

static unsigned ways_to_new_rooms(const struct maze_state *game, unsigned ways)
{
    for (enum direction way = DIR_UP; way <= DIR_LEFT; way++)
        if ((ways >> way & 1) != 0 &&
            (game->marks[maze_beside(&game->maze, game->room, way)] & MARK_TRODDEN) != 0)
            ways &= ~(1U << way);
    return ways;
}

/* How far it must go back before there is new ground that leads to the goal, up to the limit. */
static int steps_astray(const struct maze_state *game, int limit)
{
    int steps = 0;
    for (int room = game->room; steps < limit; steps++) {
        unsigned back = maze_ways_nearer(&game->maze, game->distances, room) & game->marks[room];
        if (back == 0)
            break;
        room = maze_beside(&game->maze, room, ways_first(back));
    }
    return steps;
}

bool maze_think(const void *state, int seat, void **memory, const struct budget *budget,
                struct move *move)
{
    (void)memory, (void)budget;
    const struct maze_state *game = state;
    if (maze_is_over(game))
        return false;
    struct rng rng = rng_seeded((uint64_t)game->room << 32 | (uint64_t)game->steps);
    unsigned right = maze_ways_nearer(&game->maze, game->distances, game->room);
    unsigned wrong = ways_to_new_rooms(game, maze_exits(&game->maze, game->room) & ~right);
    int limit = game->fog ? STRAY_IN_FOG_STEPS : STRAY_STEPS;
    int astray = steps_astray(game, limit);
    bool strays = astray > 0 ? astray < limit
                             : rng_below(&rng, game->fog ? STRAY_IN_FOG_ONE_IN : STRAY_ONE_IN) == 0;
    enum direction way = ways_pick(strays && wrong != 0 ? wrong : right, &rng);
    *move = move_towards(seat, MAZE_STEP, way);
    return true;
}
