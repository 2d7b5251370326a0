/* What lies on the field: as ribbons or lines in small cells, blocks in large ones, or pixels. */
#include <uchar.h>

#include "games/snake/view/board.h"

enum { MEAL_STEPS = 4, CRASH_STEPS = 8 }; /* how long each stays marked */
enum {
    LINK_UP = 1 << DIR_UP,
    LINK_RIGHT = 1 << DIR_RIGHT,
    LINK_DOWN = 1 << DIR_DOWN,
    LINK_LEFT = 1 << DIR_LEFT,
};

/* Indexed by the sides that a cell is joined on, a bit for each direction. */
static const char32_t *const unicode_lines[SNAKES_MAX] = {U"•╹╺┗╻┃┏?╸┛━?┓", U"•║═╚║║╔?═╝═?╗",
                                                          U"•╵╶╰╷│╭?╴╯─?╮", U"•▒▒▒▒▒▒?▒▒▒?▒"};
static const char32_t *const ascii_lines[SNAKES_MAX] = {U"OH=OHHO?=O=?O", U"%%%%%%%?%%%?%",
                                                        U"ooooooo?ooo?o", U"sssssss?sss?s"};

/* One cell's look. */
struct sprite {
    enum ink ink;
    int seat;
    unsigned links; /* a bit for each side that the body goes on from */
    uint32_t mark;  /* a head's arrow, or food's glyph; 0 for none */
    uint32_t badge; /* shown where bodies are solid; 0 for none */
};

enum ink sprite_snake_ink(int seat)
{
    static const enum ink inks[SNAKES_MAX] = {INK_ACCENT, INK_YELLOW, INK_MAGENTA, INK_BLUE};
    return inks[seat];
}

enum ink sprite_food_ink(int kind)
{
    static const enum ink inks[FOOD_KINDS] = {INK_RED, INK_GREEN, INK_BLUE};
    return inks[kind];
}

uint32_t sprite_food(const struct canvas *canvas, int kind)
{
    return canvas->glyphs == GLYPHS_ASCII ? U"@$*"[kind] : U"●◆★"[kind];
}

uint32_t sprite_arrow(enum direction way)
{
    return U"▲▶▼◀"[way];
}

static uint32_t line_glyph(const struct canvas *canvas, int seat, unsigned links)
{
    /* The console draws heavy lines as double ones, so there the second snake is shaded. */
    if (canvas->glyphs == GLYPHS_CONSOLE && seat == 1)
        return U'░';
    return (canvas->glyphs == GLYPHS_ASCII ? ascii_lines : unicode_lines)[seat][links];
}

/* Without colour, large snakes are told apart by what they are filled with. */
static uint32_t block_glyph(const struct canvas *canvas, int seat)
{
    if (canvas_has_pixels(canvas))
        return U'█';
    return canvas->glyphs == GLYPHS_ASCII ? U"O%os"[seat] : U"█▒o░"[seat];
}

/* The console has no part blocks, and without colour nothing can be written on a block. */
static bool has_ribbons(const struct canvas *canvas)
{
    return canvas->color && canvas->glyphs == GLYPHS_UNICODE;
}

/* Solid snakes differ in more than colour: all but the first wear a badge. */
static uint32_t badge_of(int seat)
{
    return U"\0•=~"[seat];
}

uint32_t sprite_emblem(const struct snake_board *board, const struct canvas *canvas, int seat)
{
    if (board->cell_height == 1 && !has_ribbons(canvas))
        return line_glyph(canvas, seat, LINK_LEFT | LINK_RIGHT);
    bool badged = seat > 0 && board->cell_height > 0 && canvas_has_pixels(canvas);
    return badged ? badge_of(seat) : block_glyph(canvas, seat);
}

static bool is_fresh(const struct snake_state *game, struct event event, int steps)
{
    return event.step > 0 && game->steps - event.step < steps;
}

static bool has_crashed(const struct player *player)
{
    return player->fate != FATE_NONE && player->fate < FATE_RESIGNED;
}

/* A head faces the way of its next step, so a turn shows as soon as its key is pressed. */
static enum direction facing(const struct snake_state *game, int seat)
{
    const struct player *player = &game->players[seat];
    return player->turn_count > 0 ? player->turns[0] : game->field.snakes[seat].heading;
}

static struct sprite body_sprite(const struct snake_board *board, const struct snake_state *game,
                                 int cell)
{
    const struct tile *tile = &game->field.tiles[cell];
    const struct snake *snake = &game->field.snakes[tile->which];
    const struct player *player = &game->players[tile->which];
    struct sprite sprite = {.ink = sprite_snake_ink(tile->which), .seat = tile->which};
    if (cell != snake->tail)
        sprite.links |= 1U << direction_opposite((enum direction)tile->entered);
    if (cell != snake->head)
        sprite.links |= 1U << tile->left;

    if (cell == snake->head)
        sprite.mark = has_crashed(player) ? U'✗' : sprite_arrow(facing(game, tile->which));
    else if (cell == player->meal.cell && is_fresh(game, player->meal, MEAL_STEPS))
        sprite.mark = U'○';
    /* A narrow head has room for its arrow alone, so there the neck wears the badge. */
    bool is_neck = cell != snake->head &&
                   field_step(&game->field, cell, (enum direction)tile->left) == snake->head;
    if (board->cell_width > 1 ? cell == snake->head : is_neck)
        sprite.badge = badge_of(sprite.seat);
    if (has_crashed(player) && (board->flash || cell == snake->head))
        sprite.ink = INK_RED;
    return sprite;
}

static void draw_line(struct canvas *canvas, struct rect place, struct sprite sprite)
{
    struct style style = STYLE(sprite.ink, 0);
    canvas_put(canvas, place.x, place.y,
               sprite.mark != 0 ? sprite.mark : line_glyph(canvas, sprite.seat, sprite.links),
               style);
    if (place.width > 1 && (sprite.links & LINK_RIGHT) != 0)
        canvas_put(canvas, place.x + 1, place.y,
                   line_glyph(canvas, sprite.seat, LINK_LEFT | LINK_RIGHT), style);
}

/* A gap is left above and to the right, except where the body goes on: so coils stay apart. */
static void draw_ribbon(struct canvas *canvas, struct rect place, struct sprite sprite)
{
    struct style style = STYLE(sprite.ink, 0), on_body = STYLE_ON(INK_BLACK, sprite.ink);
    unsigned ways = sprite.links & (LINK_UP | LINK_RIGHT);
    int right = place.x + place.width - 1;
    if (place.width == 1) {
        canvas_put(canvas, right, place.y, U"▖▊▄█"[ways], style);
    } else {
        canvas_put(canvas, place.x, place.y, (ways & LINK_UP) != 0 ? U'█' : U'▆', style);
        canvas_put(canvas, right, place.y, (sprite.mark != 0 ? U"▌▌██" : U"▖▌▆█")[ways], style);
    }
    if (sprite.mark != 0)
        canvas_put(canvas, place.x, place.y, sprite.mark, on_body);
    if (sprite.badge != 0)
        canvas_put(canvas, right, place.y, sprite.badge, on_body);
}

/* Likewise, with the gap to the right and below. */
static void draw_block(struct canvas *canvas, struct rect place, struct sprite sprite)
{
    bool halves = canvas_has_pixels(canvas);
    uint32_t fill = block_glyph(canvas, sprite.seat);
    struct style style = STYLE(sprite.ink, 0);
    int width = place.width - 1, last_row = place.y + place.height - 1;
    struct rect top = {place.x, place.y, width + ((sprite.links & LINK_RIGHT) != 0),
                       place.height - 1};
    canvas_fill(canvas, top, fill, style);
    if (halves)
        canvas_fill(canvas, (struct rect){place.x, last_row, top.width, 1}, U'▀', style);
    if ((sprite.links & LINK_DOWN) != 0)
        canvas_fill(canvas, (struct rect){place.x, last_row, width, 1}, fill, style);
    if (sprite.mark != 0)
        canvas_put(canvas, place.x + width / 2, place.y + top.height / 2, sprite.mark,
                   halves ? STYLE_ON(INK_BLACK, sprite.ink) : style);
    if (sprite.badge != 0 && halves)
        canvas_put(canvas, place.x + width / 2 + 1, place.y + top.height / 2, sprite.badge,
                   STYLE_ON(INK_BLACK, sprite.ink));
}

static void draw_at_middle(struct canvas *canvas, struct rect place, uint32_t glyph,
                           struct style style)
{
    if (place.width > 0)
        canvas_put(canvas, place.x + (place.width - 1) / 2, place.y + (place.height - 1) / 2, glyph,
                   style);
}

static void draw_food(struct canvas *canvas, struct rect place, int kind)
{
    struct sprite sprite = {.ink = sprite_food_ink(kind), .mark = sprite_food(canvas, kind)};
    if (place.height > 1 && canvas_has_pixels(canvas))
        draw_block(canvas, place, sprite);
    else
        canvas_fill(canvas,
                    (struct rect){place.x, place.y, max_int(place.width - 1, 1),
                                  max_int(place.height - 1, 1)},
                    sprite.mark, STYLE(sprite.ink, 0));
}

static void draw_cell(const struct snake_board *board, const struct snake_state *game, int cell,
                      struct canvas *canvas)
{
    struct rect place = snake_board_place(board, &game->field, cell);
    enum tile_kind kind = field_at(&game->field, cell);
    bool dotted = board->cell_width > 1 || cell % game->field.width % 2 == 0; /* evenly spaced */
    if (kind == TILE_FLOOR && dotted)
        draw_at_middle(canvas, place, U'·', STYLE_FAINT);
    else if (kind == TILE_WALL)
        canvas_fill(canvas, place, U'▓', STYLE_MUTED);
    else if (kind == TILE_FOOD)
        draw_food(canvas, place, game->field.tiles[cell].which);
    else if (kind == TILE_BODY && board->cell_height > 1)
        draw_block(canvas, place, body_sprite(board, game, cell));
    else if (kind == TILE_BODY)
        (has_ribbons(canvas) ? draw_ribbon : draw_line)(canvas, place,
                                                        body_sprite(board, game, cell));
}

static enum ink pixel_ink(const struct snake_board *board, const struct snake_state *game, int cell)
{
    const struct field *field = &game->field;
    if (cell >= field_cells(field) || field_at(field, cell) == TILE_WALL)
        return INK_MUTED;
    if (field_at(field, cell) == TILE_FOOD)
        return sprite_food_ink(field->tiles[cell].which);
    if (field_at(field, cell) != TILE_BODY)
        return INK_DEFAULT;
    struct sprite sprite = body_sprite(board, game, cell);
    bool leads = cell == field->snakes[sprite.seat].head && sprite.ink != INK_RED;
    enum ink head = game->setup.seats == 1 ? INK_YELLOW : INK_MUTED; /* yellow is a rival's */
    return leads ? head : sprite.ink;
}

static void draw_pixels(const struct snake_board *board, const struct snake_state *game,
                        struct canvas *canvas)
{
    const struct field *field = &game->field;
    for (int y = 0; y < field->height; y += 2) {
        for (int x = 0; x < field->width; x++) {
            int cell = y * field->width + x;
            enum ink top = pixel_ink(board, game, cell);
            enum ink bottom = pixel_ink(board, game, cell + field->width);
            if (top == INK_DEFAULT && bottom == INK_DEFAULT && x % 2 == 0)
                canvas_put(canvas, board->x + x, board->y + y / 2, U'·', STYLE_FAINT);
            else
                canvas_pixels(canvas, board->x + x, board->y + y / 2, top, bottom);
        }
    }
}

/* Marks go on bare floor only, so that they never hide anything. */
static bool is_bare(const struct snake_board *board, const struct field *field, int cell)
{
    if (field_at(field, cell) != TILE_FLOOR)
        return false;
    enum direction other_half = cell / field->width % 2 == 0 ? DIR_DOWN : DIR_UP;
    return board->cell_height > 0 ||
           field_at(field, field_step(field, cell, other_half)) == TILE_FLOOR;
}

/* The turns that wait behind the first, each where it will be taken. */
static void draw_queued_turns(const struct snake_board *board, const struct snake_state *game,
                              int seat, struct canvas *canvas)
{
    const struct player *player = &game->players[seat];
    int cell = game->field.snakes[seat].head;
    for (int i = 1; i < player->turn_count; i++) {
        cell = field_step(&game->field, cell, player->turns[i - 1]);
        if (is_bare(board, &game->field, cell))
            draw_at_middle(canvas, snake_board_place(board, &game->field, cell),
                           U"↑→↓←"[player->turns[i]], STYLE(sprite_snake_ink(seat), 0));
    }
}

/* The points show beside the meal, at the first of a few places that has the room. */
static void draw_points(const struct snake_board *board, const struct snake_state *game,
                        struct event meal, struct canvas *canvas)
{
    enum { LABEL_WIDTH = 3 };
    const struct field *field = &game->field;
    int span = (LABEL_WIDTH + board->cell_width - 1) / board->cell_width;
    const int offsets[] = {1 - field->width, 1 + field->width, -span - field->width,
                           -span + field->width};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        int first = meal.cell + offsets[i], last = first + span - 1;
        bool fits = first >= 0 && last < field_cells(field) &&
                    last / field->width == first / field->width &&
                    field_distance(field, first, meal.cell) <= span + 1;
        for (int cell = first; fits && cell <= last; cell++)
            fits = is_bare(board, field, cell) && snake_board_place(board, field, cell).width > 0;
        if (fits) {
            struct rect place = snake_board_place(board, field, first);
            canvas_printf(canvas, place.x, place.y + (place.height - 1) / 2,
                          STYLE(sprite_food_ink(meal.points / FOOD_POINTS - 1), 0), "+%d",
                          meal.points);
            return;
        }
    }
}

void sprites_draw(const struct snake_board *board, const struct snake_state *game,
                  struct canvas *canvas)
{
    const struct field *field = &game->field;
    struct rect shown = board->shown;
    if (board->cell_height == 0)
        draw_pixels(board, game, canvas);
    for (int y = shown.y; board->cell_height > 0 && y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++)
            draw_cell(board, game, y * field->width + x, canvas);

    for (int seat = 0; seat < game->setup.seats && game->phase != PHASE_OVER; seat++) {
        const struct player *player = &game->players[seat];
        if (is_fresh(game, player->meal, MEAL_STEPS))
            draw_points(board, game, player->meal, canvas);
        if (is_fresh(game, player->crash, CRASH_STEPS) && is_bare(board, field, player->crash.cell))
            draw_at_middle(canvas, snake_board_place(board, field, player->crash.cell), U'✗',
                           STYLE(sprite_snake_ink(seat), 0));
        if (player->fate == FATE_NONE)
            draw_queued_turns(board, game, seat, canvas);
    }
}
