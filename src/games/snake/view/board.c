/* Choosing a scale, scrolling, and the frame. What lies on the field is drawn in sprites.c. */
#include "games/snake/view/board.h"

#include "ui/grid.h"

/* A layout's choice. From SCALE_SQUARE up, it is the rows that a cell takes. */
enum { SCALE_PIXELS = -1, SCALE_NARROW = 0, SCALE_SQUARE = 1, SCALE_MAX = 4 };

enum { FRAME = 2, SCROLL_MIN = 8 };

static int cell_width_at(int scale)
{
    return scale >= SCALE_SQUARE ? 2 * scale : 1;
}

static void offer_whole(const struct field *field, struct layout *layout, int scale,
                        enum layout_rule rule)
{
    int rows = field->height * max_int(scale, 1);
    int width = field->width * cell_width_at(scale) + FRAME;
    layout_offer(layout, scale, width, rows + FRAME, rule);
    /* With no row to spare, the window's edges stand in for the top and bottom walls. */
    if (rule == LAYOUT_FULL_HEIGHT && layout->canvas->height - rows < FRAME)
        layout_offer(layout, scale, width, rows, rule);
}

static void offer_scrolling(const struct field *field, struct layout *layout)
{
    const struct canvas *canvas = layout->canvas;
    int beside = canvas->width - LAYOUT_PANEL_COLUMNS - FRAME;
    int scale = 2 * field->width <= beside ? SCALE_SQUARE : SCALE_NARROW;
    bool has_panel = field->width <= beside;
    int columns = has_panel ? field->width : max_int(canvas->width - FRAME, SCROLL_MIN);
    int rows = max_int(canvas->height - FRAME - (has_panel ? 0 : LAYOUT_FRAME_ROWS), SCROLL_MIN);
    layout_offer(layout, scale, min_int(field->width, columns) * cell_width_at(scale) + FRAME,
                 min_int(field->height, rows) + FRAME,
                 has_panel ? LAYOUT_FULL_HEIGHT : LAYOUT_ANYHOW);
}

void snake_board_offer(const struct field *field, struct layout *layout)
{
    for (int scale = SCALE_MAX; scale > SCALE_SQUARE; scale--)
        offer_whole(field, layout, scale, LAYOUT_WITH_PANEL);
    for (int scale = SCALE_SQUARE; scale >= SCALE_NARROW; scale--) {
        offer_whole(field, layout, scale, LAYOUT_FULL_HEIGHT);
        offer_whole(field, layout, scale, LAYOUT_ANYHOW);
    }
    if (canvas_has_pixels(layout->canvas))
        layout_offer(layout, SCALE_PIXELS, field->width + FRAME, (field->height + 1) / 2 + FRAME,
                     LAYOUT_ANYHOW);
    offer_scrolling(field, layout);
}

void snake_board_aim(struct snake_board *board, const struct field *field, int followed,
                     const struct layout *layout)
{
    struct rect area = layout->board;
    int head = field->snakes[followed].head;
    board->cell_width = cell_width_at(layout->choice);
    board->cell_height = layout->choice == SCALE_PIXELS ? 0 : max_int(layout->choice, 1);
    bool flush = layout->frameless && area.height == field->height &&
                 layout->canvas->height - area.height < FRAME;
    board->x = area.x + 1;
    board->y = area.y + (flush ? 0 : 1);

    struct rect *shown = &board->shown;
    shown->width = (area.width - FRAME) / board->cell_width;
    shown->height = flush || board->cell_height == 0 ? field->height
                                                     : (area.height - FRAME) / board->cell_height;
    shown->x =
        grid_follow(shown->x, shown->width, field->width, head % field->width, shown->width / 4);
    shown->y =
        grid_follow(shown->y, shown->height, field->height, head / field->width, shown->height / 4);
}

static struct rect inside_of(const struct snake_board *board)
{
    struct rect last = snake_board_place_at(board, board->shown.width - 1, board->shown.height - 1);
    return (struct rect){board->x, board->y, last.x + last.width - board->x,
                         last.y + last.height - board->y};
}

/* An edge that kills is a solid line. One that wraps, or hides more of the field, is dotted. */
static void draw_frame(const struct snake_board *board, const struct field *field,
                       struct canvas *canvas)
{
    struct rect inside = inside_of(board), shown = board->shown;
    const struct {
        struct rect line;
        bool is_open;
    } edges[DIRECTIONS] = {
        {{inside.x, inside.y - 1, inside.width, 1}, shown.y > 0},
        {{inside.x + inside.width, inside.y, 1, inside.height},
         shown.x + shown.width < field->width},
        {{inside.x, inside.y + inside.height, inside.width, 1},
         shown.y + shown.height < field->height},
        {{inside.x - 1, inside.y, 1, inside.height}, shown.x > 0},
    };
    frame_box(canvas, rect_inset(inside, -1, -1), STYLE_MUTED);
    for (int way = 0; way < DIRECTIONS; way++) {
        uint32_t dots = way % 2 != 0 ? U'┊' : canvas->glyphs == GLYPHS_UNICODE ? U'┈' : U'·';
        if (field->wraps || edges[way].is_open)
            canvas_fill(canvas, edges[way].line, dots, STYLE_FAINT);
    }
}

/* Food that is out of view shows on the frame, at the point nearest to it. */
static void point_to_food(const struct snake_board *board, const struct field *field,
                          struct canvas *canvas)
{
    struct rect inside = inside_of(board);
    for (int cell = 0; cell < field_cells(field); cell++) {
        if (field_at(field, cell) != TILE_FOOD || snake_board_place(board, field, cell).width > 0)
            continue;
        int kind = field->tiles[cell].which;
        struct rect place = snake_board_place_at(board, cell % field->width - board->shown.x,
                                                 cell / field->width - board->shown.y);
        canvas_put(canvas, clamp_int(place.x, inside.x - 1, inside.x + inside.width),
                   clamp_int(place.y, inside.y - 1, inside.y + inside.height),
                   sprite_food(canvas, kind), STYLE(sprite_food_ink(kind), 0));
    }
}

void snake_board_draw(const struct snake_board *board, const struct snake_state *game, int followed,
                      struct canvas *canvas)
{
    const struct field *field = &game->field;
    canvas_focus(canvas, snake_board_place(board, field, field->snakes[followed].head));
    draw_frame(board, field, canvas);
    sprites_draw(board, game, canvas);
    point_to_food(board, field, canvas);
    canvas_target(canvas, inside_of(board), TARGET_BOARD, board->cell_width,
                  max_int(board->cell_height, 1));
}
