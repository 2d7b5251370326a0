/* Walk from the start to a goal. Runs and walks are many steps in one move. */
#include <stdlib.h>

#include "algo/maze/solve.h"
#include "games/maze/maze.h"

/* What has been seen decides where a walk may go, so these are part of the rules. */
enum { SIGHT_STRAIGHT = 30, SIGHT_ASLANT = 8 };

static void see(struct maze_state *game, int room, bool in_sight)
{
    if (in_sight)
        game->marks[room] |= MARK_SEEN | MARK_IN_SIGHT;
    else
        game->marks[room] &= (uint8_t)~MARK_IN_SIGHT;
}

/* Between two lines of sight, a room shows if no wall stands in the rectangle that reaches it. */
static void see_aslant(struct maze_state *game, enum direction ahead, bool in_sight)
{
    const struct maze *maze = &game->maze;
    enum direction aside = (enum direction)((ahead + 1) % DIRECTIONS);
    unsigned back = 1U << direction_opposite(ahead) | 1U << direction_opposite(aside);
    int reach = SIGHT_ASLANT;
    for (int row = 0, first = game->room; row < SIGHT_ASLANT && reach > 0; row++) {
        if (!maze_is_open(maze, first, ahead))
            return;
        int before = first;
        int room = first = maze_beside(maze, first, ahead);
        int seen = 0;
        for (; seen < reach && maze_is_open(maze, before, aside); seen++) {
            before = maze_beside(maze, before, aside);
            room = maze_beside(maze, room, aside);
            if ((maze_exits(maze, room) & back) != back)
                break;
            see(game, room, in_sight);
        }
        reach = seen;
    }
}

static void look_round(struct maze_state *game, bool in_sight)
{
    see(game, game->room, in_sight);
    for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
        int room = game->room;
        for (int i = 0; i < SIGHT_STRAIGHT && maze_is_open(&game->maze, room, way); i++) {
            room = maze_beside(&game->maze, room, way);
            see(game, room, in_sight);
        }
        see_aslant(game, way, in_sight);
    }
}

static void mark(struct maze_state *game, int room, unsigned marks)
{
    const struct maze *maze = &game->maze;
    game->marks[room] |= (uint8_t)marks;
    game->districts[maze_y(maze, room) * MAZE_DISTRICTS / maze->height]
                   [maze_x(maze, room) * MAZE_DISTRICTS / maze->width] |= (uint8_t)marks;
}

static void step(struct maze_state *game, enum direction way)
{
    look_round(game, false);
    mark(game, game->room, 1U << way);
    game->room = maze_beside(&game->maze, game->room, way);
    mark(game, game->room, 1U << direction_opposite(way));
    game->facing = way;
    game->steps += game->steps < INT32_MAX;
    look_round(game, true);
}

/* Follows a passage round its bends, and crosses a hall in a line until its sides change. */
static void run(struct maze_state *game, enum direction way)
{
    const struct maze *maze = &game->maze;
    int first = game->room;
    unsigned before = maze_exits(maze, first);
    for (step(game, way); !maze_is_over(game) && game->room != first; step(game, way)) {
        unsigned exits = maze_exits(maze, game->room);
        unsigned back = 1U << direction_opposite(way);
        if (ways_count(exits) == 2)
            way = ways_first(exits & ~back);
        else if (!maze->tiled || exits != (before | back))
            break;
        before = exits;
    }
}

/* By a shortest way through the rooms that have been seen: up, right, down or left, in a tie. */
static bool walk(struct maze_state *game, int x, int y)
{
    const struct maze *maze = &game->maze;
    int target = maze_contains(maze, x, y) ? maze_room(maze, x, y) : game->room;
    if (target == game->room || (game->marks[target] & MARK_SEEN) == 0)
        return false;
    int32_t *distances =
        maze_distances(maze, (struct maze_survey){target, game->room, game->marks, MARK_SEEN});
    maze_need_memory(distances != NULL);
    while (game->room != target && !maze_is_over(game))
        step(game, ways_first(maze_ways_nearer(maze, distances, game->room)));
    free(distances);
    return true;
}

/* Of several shortest ways, it keeps to the one that the player took. */
static void mark_shortest(struct maze_state *game)
{
    for (int room = game->maze.start;;) {
        mark(game, room, MARK_SHORTEST);
        unsigned nearer = maze_ways_nearer(&game->maze, game->distances, room);
        unsigned taken = nearer & game->marks[room];
        if (nearer == 0)
            return;
        room = maze_beside(&game->maze, room, ways_first(taken != 0 ? taken : nearer));
    }
}

static void compare_ways(struct maze_state *game)
{
    mark_shortest(game);
    for (size_t room = 0; room < maze_span(&game->maze); room++) {
        bool trodden = (game->marks[room] & MARK_TRODDEN) != 0;
        bool shortest = (game->marks[room] & MARK_SHORTEST) != 0;
        game->missed |= shortest && !trodden;
        game->strayed |= trodden && !shortest;
    }
}

static bool apply(struct maze_state *game, const struct move *move)
{
    if (move->verb == MOVE_RESIGN)
        return game->resigned = true;
    if (move->verb == MAZE_WALK)
        return move->count == 2 && walk(game, move->args[0], move->args[1]);
    if ((move->verb != MAZE_STEP && move->verb != MAZE_RUN) || !move_has_direction(move))
        return false;
    enum direction way = (enum direction)move->args[0];
    if (!maze_is_open(&game->maze, game->room, way))
        return false;
    (move->verb == MAZE_RUN ? run : step)(game, way);
    return true;
}

bool maze_update(void *state, const struct move *move)
{
    struct maze_state *game = state;
    if (maze_is_over(game) || !apply(game, move))
        return false;
    if (maze_is_over(game))
        compare_ways(game);
    return true;
}

void *maze_init(const char *deal, struct error *error)
{
    struct maze maze;
    struct maze_terms terms;
    if (!maze_deal_read(deal, &maze, &terms, error))
        return NULL;
    struct maze_state *game = xcalloc(1, sizeof *game);
    game->maze = maze;
    game->room = maze.start;
    game->facing = DIR_RIGHT;
    game->fog = terms.fog;
    game->marks = xcalloc(maze_span(&maze), 1);
    game->distances =
        maze_distances(&maze, (struct maze_survey){MAZE_NOWHERE, MAZE_NOWHERE, NULL, 0});
    maze_need_memory(game->distances != NULL);
    text_copy(game->score_key, sizeof game->score_key, maze_score_key(&maze, terms).text);
    if (maze_shortest(game) <= 0) {
        error_set(error, maze_shortest(game) < 0
                             ? _("no way leads from the maze's start to its goal")
                             : _("the maze's start is also its goal"));
        maze_destroy(game);
        return NULL;
    }
    for (game->goal = maze.start; !maze_is_goal(&maze, game->goal);)
        game->goal = maze_beside(&maze, game->goal,
                                 ways_first(maze_ways_nearer(&maze, game->distances, game->goal)));
    look_round(game, true);
    return game;
}

void maze_destroy(void *state)
{
    struct maze_state *game = state;
    maze_free(&game->maze);
    free(game->distances);
    free(game->marks);
    free(game);
}

bool maze_is_over(const struct maze_state *game)
{
    return game->resigned || maze_is_goal(&game->maze, game->room);
}

int maze_shortest(const struct maze_state *game)
{
    return game->distances[game->maze.start] - 1;
}

struct status maze_status(const void *state)
{
    const struct maze_state *game = state;
    int gained = game->distances[game->maze.start] - game->distances[game->room];
    return (struct status){
        .seats = 1,
        .over = maze_is_over(game),
        .winner = maze_is_goal(&game->maze, game->room) ? 0 : SEAT_NONE,
        .verdict = game->resigned ? VERDICT_GIVEN_UP : VERDICT_SOLVED,
        .score_key = game->score_key,
        .moves = game->steps,
        .progress = max_int(gained, 0) * 100 / maze_shortest(game),
    };
}
