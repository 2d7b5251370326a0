#include <stdlib.h>
#include <string.h>

#include "games/maze/maze.h"

static const struct option_value sizes[] = {{"10x10", NULL}, {"20x20", NULL}, {"40x20", NULL}, {0}};

static const struct option_spec options[] = {
    {.name = "size",
     .kind = OPTION_SIZE,
     .placeholder = "WxH",
     .help = "the size in rooms",
     .fallback = "20x20",
     .values = sizes,
     .min = 1,
     .max = MAZE_SIDE_MAX,
     .label = "Size"},
    {0},
};

static bool input(const void *state, void *view, const struct viewer *viewer,
                  const struct input *event, struct action *action)
{
    (void)state, (void)view, (void)viewer;
    int way = command_direction(event->command);
    if (way >= 0)
        action->move = (struct move){.verb = MAZE_STEP, .count = 1, .args = {way}};
    return way >= 0;
}

static void layout(const void *state, const void *view, struct layout *offers)
{
    (void)view;
    const struct maze *maze = &((const struct maze_state *)state)->maze;
    layout_offer(offers, 0, 2 * maze->width + 1, maze->height + 1, LAYOUT_ANYHOW);
}

static void mark(const struct maze *maze, const struct scene *scene, int room, uint32_t glyph)
{
    struct rect board = scene->layout->board;
    canvas_put(scene->canvas, board.x + 1 + room % maze->width * 2,
               board.y + 1 + room / maze->width, glyph,
               STYLE(INK_ACCENT, maze_is_open(maze, room, DIR_DOWN) ? 0 : ATTR_UNDERLINE));
}

static void render(const void *state, void *view, const struct scene *scene)
{
    (void)view;
    const struct maze_state *game = state;
    const struct maze *maze = &game->maze;
    struct rect board = scene->layout->board;
    canvas_fill(scene->canvas, rect_row(board, 0), '_', STYLE_PLAIN);
    canvas_fill(scene->canvas, rect_below(board, 1), '|', STYLE_PLAIN);
    for (int room = 0; room < maze->width * maze->height; room++)
        canvas_printf(scene->canvas, board.x + 1 + room % maze->width * 2,
                      board.y + 1 + room / maze->width, STYLE_PLAIN, "%c%c",
                      maze_is_open(maze, room, DIR_DOWN) ? ' ' : '_',
                      maze_is_open(maze, room, DIR_RIGHT) ? '_' : '|');
    char *path = game->resigned ? maze_solve(maze, game->room, MAZE_BREADTH_FIRST) : NULL;
    for (int i = 0, room = game->room; path != NULL && path[i] != '\0'; i++) {
        room = maze_neighbor(maze, room, (enum direction)strcspn("URDL", (char[]){path[i], 0}));
        mark(maze, scene, room, U'•');
    }
    free(path);
    mark(maze, scene, maze->goal, 'E');
    mark(maze, scene, game->room, '@');
    panel_fact(scene->panel, "Steps", STYLE_BOLD, phrase_of("%d", game->steps).text);
    keybar_add_text(scene->keybar, "←↑↓→", "walk");
}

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
    .rules = "Walk from the top left to the exit at the bottom right.",
    .rules_version = 1,
    .options = options,
    .daily = "size=20x20",
    .ranking = RANK_BY_TIME,
    .clock = true,
    .table_seats = 1,
    .deal = maze_deal,
    .init = maze_init,
    .update = maze_update,
    .status = maze_status,
    .destroy = maze_destroy,
    .layout = layout,
    .render = render,
    .picture = picture,
    .input = input,
};
