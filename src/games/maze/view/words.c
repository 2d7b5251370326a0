/* The maze in line mode. */
#include "algo/maze/carving.h"
#include "algo/maze/solve.h"
#include "games/maze/view/view.h"

static struct phrase list_ways(unsigned ways)
{
    struct phrase list = {""};
    for (; ways != 0; ways &= ways - 1)
        phrase_join(&list, direction_label(ways_first(ways)), JOINT_AND, ways_count(ways) == 1);
    return list;
}

static void tell_position(const void *state, const void *view, struct talk talk)
{
    (void)view;
    const struct maze_state *game = state;
    const struct maze *maze = &game->maze;
    if (maze_is_over(game)) {
        buffer_say(talk.out,
                   plural("The shortest way has %d step.", "The shortest way has %d steps.",
                          maze_shortest(game)),
                   maze_shortest(game));
        return;
    }

    int x = maze_x(maze, game->room), y = maze_y(maze, game->room);
    unsigned exits = maze_exits(maze, game->room),
             untried = exits & ~(unsigned)game->marks[game->room];
    buffer_say(talk.out, _("Row %1$d, column %2$d."), y + 1, x + 1);
    buffer_say(talk.out, plural("Exit: %s.", "Exits: %s.", ways_count(exits)),
               list_ways(exits).text);
    if (ways_count(exits) > 2 && untried != 0)
        buffer_say(talk.out, _("Not yet tried: %s."), list_ways(untried).text);
    buffer_say(talk.out, _("The goal is %s."),
               bearing_label(maze_x(maze, game->goal) - x, maze_y(maze, game->goal) - y).text);
}

static void describe(const void *state, const void *view, struct talk talk)
{
    const struct maze_state *game = state;
    if (game->steps > 0 && !maze_is_over(game))
        buffer_say(talk.out, plural("%d step so far.", "%d steps so far.", game->steps),
                   game->steps);
    tell_position(state, view, talk);
}

/* Steps the same way are counted together: "2 down, 1 right". */
static void tell_hint(const void *state, const void *own_view, struct talk talk)
{
    const struct maze_state *game = state;
    const struct maze *maze = &game->maze;
    int until = ((const struct maze_view *)own_view)->hint_to;
    struct buffer legs = {0};
    for (int room = game->room; game->distances[room] > until;) {
        enum direction way = ways_first(maze_ways_nearer(maze, game->distances, room));
        int steps = 0;
        for (; game->distances[room] > until &&
               (maze_ways_nearer(maze, game->distances, room) >> way & 1) != 0;
             steps++)
            room = maze_beside(maze, room, way);
        buffer_append(&legs,
                      bearing_label(steps * direction_dx(way), steps * direction_dy(way)).text);
    }
    if (legs.length > 0)
        buffer_say(talk.out, _("Go %s."), legs.text);
    buffer_free(&legs);
}

static bool command(const void *state, void *view, const struct words *words, struct talk talk,
                    struct action *action)
{
    (void)view;
    const struct maze_state *game = state;
    bool runs = word_is(words, 0, N_("run"));
    int way = direction_typed(words, runs);
    if (words->count != runs + (way >= 0) || words->count == 0)
        return false;
    if (maze_is_over(game) || talk.viewer->seat == SEAT_NONE)
        return true;

    unsigned ways =
        way >= 0 ? maze_exits(&game->maze, game->room) & 1U << way : maze_ways_to_run(game);
    if (ways == 0)
        buffer_say(talk.out, _("A wall is in the way."));
    else if (ways_count(ways) > 1)
        buffer_say(talk.out, _("Say which way, such as: run %s"),
                   direction_label(ways_first(ways)));
    else
        action->move = move_towards(0, runs ? MAZE_RUN : MAZE_STEP, ways_first(ways));
    return true;
}

const struct game_words maze_words = {
    .takes = N_("Type up, down, left, right or run."),
    .help = N_("up, down, left and right take one step.\n"
               "run goes on to the next junction or dead end; run left sets off to the left."),
    .command = command,
    .describe = describe,
    .tell_position = tell_position,
    .tell_hint = tell_hint,
};
