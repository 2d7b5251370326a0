/* The maze as the shell sees it. */
#include "games/maze/options.h"
#include "games/maze/view.h"

static const struct option_spec options[] = {
    MAZE_PLAN_OPTIONS(MAZE_PLAYED_ROOMS),
    {.name = "fog",
     .kind = OPTION_FLAG,
     .help = "show only what is in sight, and what has been seen",
     .label = "Fog"},
    MAZE_FILE_OPTIONS,
    {0},
};

static const struct option_value strides[] = {
    {"step", "An arrow takes one step, and Tab runs."},
    {"run", "An arrow runs to the next junction: fewer keys on a slow link."},
    {0},
};

static const struct option_spec preferences[] = {
    {.name = "arrows",
     .kind = OPTION_WORD,
     .help = "how far an arrow key goes",
     .fallback = "step",
     .values = strides,
     .label = "Arrows"},
    {.name = "trail",
     .kind = OPTION_FLAG,
     .help = "show where you have been",
     .fallback = "on",
     .label = "Trail"},
    {0},
};

static const struct extra extras[] = {
    {"Watch", "See this algorithm carve a maze, and a solver search it.", maze_watch_open, NULL},
    {0},
};

static void picture(struct canvas *canvas, int x, int y)
{
    canvas_paragraph(canvas, (struct rect){x + 1, y, 13, PICTURE_HEIGHT}, STYLE_MUTED,
                     "╷  ┌─────┬──┐\n│  ╵  ╷  ╵  │\n├─────┤  ╶──┤\n│  ╶──┴──╴  ╵\n└───────────╴");
    canvas_put(canvas, x + 2, y + 1, U'●', STYLE_ACCENT);
}

const struct game maze_game = {
    .name = "maze",
    .title = "Maze",
    .motto = "Find the way out.",
    .rules = "Walk to the exit in as little time as you can. A new maze leads from the top left to "
             "the bottom right, and always has a way out.\n\n"
             "Tab runs along a passage to the next junction. A click walks to any room that you "
             "have had in sight, which is along the straight passages from where you stood. In fog "
             "those rooms are all that shows.\n\n"
             "A maze larger than the window scrolls; click its small map to look elsewhere. At the "
             "end, your steps are compared with the shortest way. A hint or an undo marks the game "
             "as assisted.",
    .rules_version = 1,
    .options = options,
    .preferences = preferences,
    .keys = maze_keys,
    .extras = extras,
    .daily = "size=20x20",
    .moves_label = "Steps",
    .ranking = RANK_BY_TIME,
    .clock = true,
    .plays_file = true,
    .table_seats = 1,
    .racer_ms = 250,
    .deal = maze_deal,
    .init = maze_init,
    .update = maze_update,
    .status = maze_status,
    .destroy = maze_destroy,
    .view_size = sizeof(struct maze_view),
    .layout = maze_layout,
    .render = maze_render,
    .picture = picture,
    .input = maze_input,
    .think = maze_think,
};
