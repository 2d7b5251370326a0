#include "ui/art.h"

#include <string.h>

enum { LOGO_WIDTH = 39, LOGO_HEIGHT = 5, FIRST_WORD = 18 };

static const char logo[LOGO_HEIGHT][LOGO_WIDTH + 1] = {
    "### ### ##  #   #  ##  #  #   # ###  ##", " #  #   # # ## ## #   # # ## ## #   #  ",
    " #  ##  ##  # # # # # ### # # # ##   # ", " #  #   # # #   # # # # # #   # #     #",
    " #  ### # # #   #  ## # # #   # ### ## ",
};

struct rect logo_size(const struct canvas *canvas, int scale)
{
    bool possible = scale % 2 == 0 || canvas->glyphs == GLYPHS_UNICODE;
    return possible ? (struct rect){0, 0, LOGO_WIDTH * scale, (LOGO_HEIGHT * scale + 1) / 2}
                    : (struct rect){0};
}

static int logo_pixel(int column, int row)
{
    return row < LOGO_HEIGHT && logo[row][column] == '#';
}

void logo_draw(struct canvas *canvas, struct rect area)
{
    int scale = area.width / LOGO_WIDTH;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            int column = x / scale;
            int halves =
                logo_pixel(column, 2 * y / scale) + 2 * logo_pixel(column, (2 * y + 1) / scale);
            canvas_put(canvas, area.x + x, area.y + y, U" ▀▄█"[halves],
                       STYLE(column < FIRST_WORD ? INK_ACCENT : INK_YELLOW, 0));
        }
    }
}

static enum ink poster_paper(char letter)
{
    static const char letters[] = "abfgwoty123l";
    static const enum ink papers[] = {INK_BOARD, INK_BOARD_ALT, INK_FIELD,     INK_FIELD_ALT,
                                      INK_WALL,  INK_WOOD,      INK_TRAIL,     INK_WALKER,
                                      INK_SEAT,  INK_BAND,      INK_BAND_DEEP, INK_LIT};
    const char *found = strchr(letters, letter);
    return found != NULL ? papers[found - letters] : INK_DEFAULT;
}

static struct cell poster_mark(char letter)
{
    static const char letters[] = "+XO>r*E";
    static const struct cell marks[] = {
        {U'┼', {INK_WOOD_LINE, 0, 0}},   {U'●', {INK_STONE_BLACK, 0, 0}},
        {U'●', {INK_STONE_WHITE, 0, 0}}, {U'▶', {INK_INVERSE, 0, 0}},
        {U'●', {INK_RED, 0, 0}},         {U'★', {INK_BLUE, 0, 0}},
        {U'■', {INK_MAGENTA, 0, 0}},
    };
    const char *found = strchr(letters, letter);
    return found != NULL ? marks[found - letters] : (struct cell){(uint32_t)letter, STYLE_BOLD};
}

void poster_draw(struct canvas *canvas, int x, int y, const char *const rows[POSTER_HEIGHT])
{
    for (int row = 0; row < POSTER_HEIGHT; row++) {
        for (int column = 0; column < POSTER_WIDTH; column += 2) {
            enum ink paper = poster_paper(rows[row][column]);
            struct cell mark = poster_mark(rows[row][column + 1]);
            mark.style.paper = (uint8_t)paper;
            canvas_put(canvas, x + column, y + row, mark.glyph, mark.style);
            canvas_put(canvas, x + column + 1, y + row,
                       paper == INK_WOOD && mark.glyph != ' ' ? U'─' : U' ',
                       STYLE_ON(INK_WOOD_LINE, paper));
        }
    }
}

bool poster_shrinks(const char *const rows[POSTER_HEIGHT])
{
    return poster_paper(rows[0][0]) == INK_WALL;
}

static enum ink poster_pixel(const char *const rows[POSTER_HEIGHT], int column, int row)
{
    if (row >= POSTER_HEIGHT)
        return INK_DEFAULT;
    enum ink mark = (enum ink)poster_mark(rows[row][column + 1]).style.ink;
    return mark != INK_DEFAULT && mark != INK_INVERSE ? mark : poster_paper(rows[row][column]);
}

void poster_draw_small(struct canvas *canvas, int x, int y, const char *const rows[POSTER_HEIGHT])
{
    for (int row = 0; row < POSTER_HEIGHT; row += 2)
        for (int column = 0; column < POSTER_WIDTH; column += 2)
            canvas_pixels(canvas, x + column / 2, y + row / 2, poster_pixel(rows, column, row),
                          poster_pixel(rows, column, row + 1));
}
