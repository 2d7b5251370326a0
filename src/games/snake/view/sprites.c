/* What lies on the field: as ribbons or lines in small cells, blocks in large ones, or pixels. */
#include <stdlib.h>

#include "games/snake/view/board.h"

enum {
    LINK_UP = 1 << DIR_UP,
    LINK_RIGHT = 1 << DIR_RIGHT,
    LINK_DOWN = 1 << DIR_DOWN,
    LINK_LEFT = 1 << DIR_LEFT,
};

/* Indexed by the sides that a cell is joined on, a bit for each direction. */
static const uint32_t *const unicode_lines[SNAKES_MAX] = {U"•╹╺┗╻┃┏?╸┛━?┓", U"•║═╚║║╔?═╝═?╗",
                                                          U"•╵╶╰╷│╭?╴╯─?╮", U"•▒▒▒▒▒▒?▒▒▒?▒"};
static const uint32_t *const ascii_lines[SNAKES_MAX] = {U"OH=OHHO?=O=?O", U"%%%%%%%?%%%?%",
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
    return (enum ink)(INK_SEAT + seat);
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
    bool badged = seat > 0 && !snake_board_is_tiny(board) && canvas_has_pixels(canvas);
    return badged ? badge_of(seat) : block_glyph(canvas, seat);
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

/* A cell keeps the shade that it was entered with, so the bands cost no bytes as the snake moves.
 */
static enum ink band_ink(const struct snake_state *game, int behind_head)
{
    static const enum ink bands[] = {INK_SEAT, INK_BAND, INK_BAND_DEEP, INK_BAND};
    enum { BAND_CELLS = 3, PERIOD = 4 * BAND_CELLS };
    return bands[(game->steps + PERIOD - behind_head % PERIOD) % PERIOD / BAND_CELLS];
}

static struct sprite body_sprite(const struct snake_board *board, const struct snake_state *game,
                                 int cell, int behind_head, bool effects)
{
    const struct tile *tile = &game->field.tiles[cell];
    const struct snake *snake = &game->field.snakes[tile->which];
    const struct player *player = &game->players[tile->which];
    struct sprite sprite = {.ink = sprite_snake_ink(tile->which), .seat = tile->which};
    if (sprite.seat == 0)
        sprite.ink = band_ink(game, behind_head);
    if (cell != snake->tail)
        sprite.links |= 1U << direction_opposite((enum direction)tile->entered);
    if (cell != snake->head)
        sprite.links |= 1U << tile->left;

    if (cell == snake->head)
        sprite.mark = has_crashed(player) ? U'✗' : sprite_arrow(facing(game, tile->which));
    else if (effects && cell == player->meal.cell && event_is_fresh(game, player->meal, MEAL_STEPS))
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
    struct style style = STYLE(sprite.ink, 0), on_body = STYLE_ON(INK_INVERSE, sprite.ink);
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

/* On a chequer, bands keep the coils apart. Blanks on a paper take the fewest bytes. */
static void draw_solid(struct canvas *canvas, struct rect place, struct sprite sprite)
{
    struct style style = STYLE_ON(INK_INVERSE, sprite.ink);
    canvas_fill(canvas, place, ' ', style);
    if (sprite.mark != 0)
        canvas_put(canvas, place.x + (place.width - 1) / 2, place.y, sprite.mark, style);
    if (sprite.badge != 0)
        canvas_put(canvas, place.x + place.width - 1, place.y, sprite.badge, style);
}

/* As a ribbon, with the gap to the right and below. */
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
                   halves ? STYLE_ON(INK_INVERSE, sprite.ink) : style);
    if (sprite.badge != 0 && halves)
        canvas_put(canvas, place.x + width / 2 + 1, place.y + top.height / 2, sprite.badge,
                   STYLE_ON(INK_INVERSE, sprite.ink));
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
    if (kind == TILE_FLOOR && dotted && !canvas->shades)
        canvas_put(canvas, place.x + (place.width - 1) / 2, place.y + (place.height - 1) / 2, U'·',
                   STYLE_FAINT);
    else if (kind == TILE_WALL)
        canvas_fill(canvas, place, U'▓', STYLE(INK_WALL, 0));
    else if (kind == TILE_FOOD)
        draw_food(canvas, place, game->field.tiles[cell].which);
}

static enum ink ground_ink(const struct snake_board *board, const struct field *field, int cell,
                           const struct canvas *canvas)
{
    if (field_at(field, cell) == TILE_WALL)
        return INK_WALL;
    if (field_at(field, cell) == TILE_FOOD)
        return sprite_food_ink(field->tiles[cell].which);
    return canvas->shades && !snake_board_is_tiny(board)
               ? chequer_paper(cell % field->width, cell / field->width)
               : INK_DEFAULT;
}

static void draw_pixels(const struct snake_board *board, const struct field *field,
                        const uint8_t *inks, struct canvas *canvas)
{
    int side = board->cell_width;
    for (int y = 0; y < field->height * side; y += 2) {
        for (int x = 0; x < field->width * side; x++) {
            int lower = (y + 1) / side * field->width + x / side;
            enum ink top = (enum ink)inks[y / side * field->width + x / side];
            enum ink bottom = lower < field_cells(field) ? (enum ink)inks[lower] : INK_WALL;
            if (top == INK_DEFAULT && bottom == INK_DEFAULT && x % 2 == 0 && !canvas->shades)
                canvas_put(canvas, board->x + x, board->y + y / 2, U'·', STYLE_FAINT);
            else
                canvas_pixels(canvas, board->x + x, board->y + y / 2, top, bottom);
        }
    }
}

static void draw_body(const struct snake_board *board, struct canvas *canvas, struct rect place,
                      struct sprite sprite)
{
    if (board->cell_height > 1)
        draw_block(canvas, place, sprite);
    else if (board->cell_height == 0 || (canvas->shades && canvas_has_pixels(canvas)))
        draw_solid(canvas, place, sprite);
    else
        (has_ribbons(canvas) ? draw_ribbon : draw_line)(canvas, place, sprite);
}

/* Draws the snakes; or, given a list of inks for the cells, only notes theirs in it. */
static void trace_snakes(const struct snake_board *board, const struct snake_state *game,
                         struct canvas *canvas, uint8_t *inks)
{
    const struct field *field = &game->field;
    for (int seat = 0; seat < game->setup.seats; seat++) {
        int cell = field->snakes[seat].tail;
        for (int behind = field->snakes[seat].length - 1; behind >= 0; behind--) {
            struct sprite sprite = body_sprite(board, game, cell, behind, canvas->effects);
            struct rect place = snake_board_place(board, field, cell);
            bool bright_head = behind == 0 && snake_board_is_tiny(board) && sprite.ink != INK_RED;
            if (inks != NULL)
                inks[cell] = (uint8_t)(!bright_head     ? sprite.ink
                                       : canvas->shades ? INK_TEXT
                                                        : INK_SEAT + 3);
            else if (place.width > 0)
                draw_body(board, canvas, place, sprite);
            cell = field_toward_head(field, cell);
        }
    }
}

static void draw_in_pixels(const struct snake_board *board, const struct snake_state *game,
                           struct canvas *canvas)
{
    const struct field *field = &game->field;
    uint8_t *inks = xcalloc((size_t)field_cells(field), 1);
    for (int cell = 0; cell < field_cells(field); cell++)
        inks[cell] = (uint8_t)ground_ink(board, field, cell, canvas);
    trace_snakes(board, game, canvas, inks);
    draw_pixels(board, field, inks, canvas);
    for (int cell = 0; cell < field_cells(field) && !snake_board_is_tiny(board); cell++)
        if (field_at(field, cell) == TILE_FOOD)
            draw_solid(canvas, snake_board_place(board, field, cell),
                       (struct sprite){.ink = (enum ink)inks[cell],
                                       .mark = sprite_food(canvas, field->tiles[cell].which)});
    free(inks);
}

void sprites_draw(const struct snake_board *board, const struct snake_state *game,
                  struct canvas *canvas)
{
    struct rect shown = board->shown;
    if (board->cell_height == 0)
        draw_in_pixels(board, game, canvas);
    for (int y = shown.y; board->cell_height > 0 && y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++)
            draw_cell(board, game, y * game->field.width + x, canvas);
    if (!snake_board_is_tiny(board))
        trace_snakes(board, game, canvas, NULL);
}
