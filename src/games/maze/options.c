#include "games/maze/options.h"

#include "base/text.h"
#include "games/maze/maze.h"

enum { SIZE_FIT = 4 };

const struct option_value maze_sizes[] = {
    {"small", N_("small"), N_("10x10 rooms.")},
    {"medium", N_("medium"), N_("20x20 rooms.")},
    {"large", N_("large"), N_("50x50 rooms. It scrolls, with a small map.")},
    {"huge", N_("huge"), N_("150x150 rooms. --size goes up to 500x500.")},
    [SIZE_FIT] = {"fit", N_("fit"), N_("As many rooms as this window shows.")},
    {0},
};

static const int preset_sides[SIZE_FIT] = {10, 20, 50, 150};

const struct option_value maze_generators[] = {
    {"backtracker", N_("backtracker"),
     N_("Digs on until it is stuck, then backs up. Long, winding passages.")},
    {"hunt-and-kill", N_("hunt-and-kill"),
     N_("Digs on until it is stuck, then hunts for a new start. Few dead ends.")},
    {"division", N_("division"),
     N_("Splits each hall with a wall and one door. Long, straight walls.")},
    {"binary-tree", N_("binary-tree"),
     N_("Opens every room up or left. It leans, and is easy backwards.")},
    {"sidewinder", N_("sidewinder"),
     N_("Opens each run of rooms upwards once. One long passage on top.")},
    {"wilson", N_("wilson"), N_("Random walks with their loops erased. Every maze is as likely.")},
    {"aldous-broder", N_("aldous-broder"), N_("One long random walk. Every maze is as likely.")},
    {"eller", N_("eller"), N_("One row at a time, remembering only which rooms are joined.")},
    {"kruskal", N_("kruskal"),
     N_("Opens walls at random, unless that makes a loop. Short dead ends.")},
    {"prim", N_("prim"), N_("Grows from the middle, like a crystal. The most dead ends.")},
    {0},
};

const struct option_value maze_solvers[] = {
    {"bfs", N_("bfs"), N_("Breadth-first: spreads evenly, and finds a shortest way.")},
    {"dfs", N_("dfs"), N_("Depth-first: follows each passage to its end, then backs up.")},
    {"astar", N_("astar"), N_("A*: tries first what looks nearest, and finds a shortest way.")},
    {0},
};

const struct option_value maze_loops[] = {
    {"0", NULL, N_("A perfect maze: one way between any two rooms.")},
    {"10", NULL, N_("A tenth of the dead ends are opened.")},
    {"25", NULL, N_("A quarter of the dead ends are opened.")},
    {"50", NULL, N_("Half of the dead ends are opened.")},
    {"100", NULL, N_("No dead ends: the puzzle is to find the shortest way.")},
    {0},
};

bool maze_never_applies(const struct choices *choices)
{
    (void)choices;
    return false;
}

const char *maze_size_label(int width, int height)
{
    int size = 0;
    while (size + 1 < SIZE_FIT && width * height > preset_sides[size] * preset_sides[size + 1])
        size++;
    return _(maze_sizes[size].label);
}

void maze_fit(struct board_space space, struct maze_plan *plan)
{
    /* At its smallest a maze's room is two columns by one row. The rim's signs need a margin. */
    int margin = space.narrow ? 2 : 1;
    plan->width = clamp_int((space.columns - margin - 1) / 2, 2, MAZE_PLAYED_ROOMS);
    plan->height = clamp_int(space.rows - 1, 2, MAZE_PLAYED_ROOMS);
}

bool maze_chosen_plan(const struct choices *choices, struct board_space space,
                      struct maze_plan *plan, struct error *error)
{
    *plan = (struct maze_plan){
        .generator = (enum maze_generator)choice_index(choices, "algorithm"),
        .loops = (int)choice_number(choices, "loops"),
    };
    int preset = choice_index(choices, "size");
    if (preset == SIZE_FIT)
        maze_fit(space, plan);
    else if (preset >= 0)
        plan->width = plan->height = preset_sides[preset];
    else
        choice_size(choices, "size", &plan->width, &plan->height);
    return plan->width * plan->height > 1 ||
           error_set(error, _("--size needs at least two rooms, such as 1x2"));
}

bool maze_point_read(const char *text, struct maze_point *point)
{
    struct phrase copy = phrase_of("%s", text);
    char *rest = copy.text;
    return text_to_int(text_split(&rest, ','), 0, INT32_MAX, &point->x) &&
           text_to_int(rest, 0, INT32_MAX, &point->y);
}

static bool chosen_point(const struct choices *choices, const char *name, struct maze_point *point,
                         struct error *error)
{
    if (!choice_given(choices, name) || maze_point_read(choice_text(choices, name), point))
        return true;
    return error_set(error, _("--%1$s takes X,Y counted from 0, not '%2$s'"), name,
                     choice_text(choices, name));
}

bool maze_chosen_request(const struct choices *choices, struct maze_request *request,
                         struct error *error)
{
    *request = MAZE_REQUEST_DEFAULT;
    request->wall = choice_given(choices, "wall") ? choice_text(choices, "wall") : NULL;
    return chosen_point(choices, "from", &request->from, error) &&
           chosen_point(choices, "to", &request->to, error);
}
