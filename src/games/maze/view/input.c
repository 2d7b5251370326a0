/* From keys and clicks to moves. */
#include "games/maze/view/view.h"

const struct binding maze_keys[] = {
    {CMD_RUN, "Tab", N_("run"), N_("run on to the next junction"), "maze-run"},
    {CMD_HINT, "i", N_("hint"), N_("show the next eight steps; again for eight more"), "hint"},
    {CMD_SHOW_WAY, "o", N_("way out"), N_("show the whole way out, or hide it"), "maze-way"},
    {CMD_LOOK_UP, "PageUp", N_("look"), N_("look up, in a maze that scrolls"), "maze-look-up"},
    {CMD_LOOK_DOWN, "PageDown", N_("look"), N_("look down"), "maze-look-down"},
    {CMD_LOOK_LEFT, "Home", N_("look"), N_("look left"), "maze-look-left"},
    {CMD_LOOK_RIGHT, "End", N_("look"), N_("look right"), "maze-look-right"},
    {0},
};

/* Onwards if there is one way on, back out of a dead end, and at a junction the obvious way. */
unsigned maze_ways_to_run(const struct maze_state *game)
{
    unsigned exits = maze_exits(&game->maze, game->room);
    unsigned onward = game->steps > 0 ? exits & ~(1U << direction_opposite(game->facing)) : exits;
    unsigned fresh = onward & ~(unsigned)game->marks[game->room];
    unsigned ways = fresh != 0 ? fresh : onward != 0 ? onward : exits;
    return (ways >> game->facing & 1) != 0 ? 1U << game->facing : ways;
}

static void run(const struct maze_state *game, struct maze_view *view, struct action *action)
{
    unsigned ways = maze_ways_to_run(game);
    if (ways_count(ways) == 1)
        action->move = move_towards(0, MAZE_RUN, ways_first(ways));
    else
        view->note = _("Choose a way with an arrow first.");
}

static void click(const struct maze_state *game, struct maze_view *view, const struct input *input,
                  struct action *action)
{
    struct rect rooms = drawing_rooms_at(&view->drawing, input->column, input->row);
    bool unseen = false;
    for (int y = rooms.y; y < rooms.y + rooms.height; y++) {
        for (int x = rooms.x; x < rooms.x + rooms.width; x++) {
            int room = maze_room(&game->maze, x, y);
            unseen |= (game->marks[room] & MARK_SEEN) == 0 && !maze_is_solid(&game->maze, room);
            if ((game->marks[room] & MARK_SEEN) == 0 || room == game->room)
                continue;
            action->move = (struct move){.verb = MAZE_WALK, .count = 2, .args = {x, y}};
            return;
        }
    }
    if (unseen)
        view->note = _("You have not had that room in sight yet.");
}

/* Asking again while a hint shows makes it longer. */
static void hint(const struct maze_state *game, struct maze_view *view, struct action *action)
{
    int distance = game->distances[game->room];
    int from = maze_hint_shows(game, view) ? view->hint_to : distance;
    action->helped = from > 1 && !view->whole_way;
    view->hint_from = distance;
    view->hint_to = max_int(from - HINT_STEPS, 1);
    view->looking = false;
}

static int look_direction(const struct maze_state *game, const struct input *input)
{
    if (input->command >= CMD_LOOK_UP && input->command <= CMD_LOOK_LEFT)
        return input->command - CMD_LOOK_UP;
    if (input->key == K_WHEEL_UP || input->key == K_WHEEL_DOWN)
        return input->key == K_WHEEL_UP ? DIR_UP : DIR_DOWN;
    return maze_is_over(game) ? command_direction(input->command) : -1;
}

static bool look_about(const struct maze_state *game, struct maze_view *view,
                       const struct input *input)
{
    struct rect *rooms = &view->drawing.rooms;
    int way = look_direction(game, input);
    if (input->kind == INPUT_CLICK && input->target == TARGET_MAP) {
        rooms->x =
            (2 * input->column + 1) * game->maze.width / input->columns / 2 - rooms->width / 2;
        rooms->y = (2 * input->row + 1) * game->maze.height / input->rows / 2 - rooms->height / 2;
    } else if (way >= 0) {
        rooms->x += direction_dx((enum direction)way) * (rooms->width / 2);
        rooms->y += direction_dy((enum direction)way) * (rooms->height / 2);
    } else {
        return false;
    }
    rooms->x = clamp_int(rooms->x, 0, game->maze.width - rooms->width);
    rooms->y = clamp_int(rooms->y, 0, game->maze.height - rooms->height);
    view->looking = true;
    view->looked_at_step = game->steps;
    return true;
}

static bool ask_for_help(const struct maze_state *game, struct maze_view *view,
                         const struct viewer *viewer, int command, struct action *action)
{
    if (command != CMD_HINT && command != CMD_SHOW_WAY)
        return false;
    if (!viewer->helps)
        view->note = _("This game has no hints.");
    else if (command == CMD_HINT)
        hint(game, view, action);
    else
        action->helped = view->whole_way = !view->whole_way;
    return true;
}

bool maze_input(const void *state, void *own_view, const struct viewer *viewer,
                const struct input *input, struct action *action)
{
    const struct maze_state *game = state;
    struct maze_view *view = own_view;
    view->note = NULL;
    if (look_about(game, view, input))
        return true;
    if (maze_is_over(game) || viewer->seat == SEAT_NONE)
        return false;

    int way = command_direction(input->command);
    bool runs = choice_is(viewer->preferences, "arrows", "run");
    if (way >= 0)
        action->move = move_towards(0, runs ? MAZE_RUN : MAZE_STEP, (enum direction)way);
    else if (input->command == CMD_RUN)
        run(game, view, action);
    else if (input->kind == INPUT_CLICK && input->target == TARGET_BOARD)
        click(game, view, input, action);
    else
        return ask_for_help(game, view, viewer, input->command, action);
    view->looking &= action->move.verb == '\0';
    return true;
}
