#include <stdlib.h>

#include "algo/sudoku/generate.h"
#include "formats/sudoku.h"
#include "games/sudoku/sudoku.h"

static const struct option_value levels[] = {{"easy", NULL}, {"medium", NULL}, {"hard", NULL}, {0}};

static const struct option_spec options[] = {
    {.name = "level",
     .kind = OPTION_WORD,
     .placeholder = "LEVEL",
     .help = "how hard the puzzle is",
     .fallback = "easy",
     .values = levels,
     .label = "Level"},
    {0},
};

static char *deal(const struct order *order, struct error *error)
{
    static const char *const settings[] = {"Easy", "Medium", "Hard"};
    static const int givens[] = {38, 32, 24};
    int level = choice_index(order->choices, "level");
    struct sudoku puzzle;
    if (order->file == NULL)
        puzzle = sudoku_generate(order->rng, givens[level]);
    else if (!sudoku_read_nth(order->file, order->file_length, order->file_index, &puzzle, error))
        return NULL;
    struct buffer text = {0};
    buffer_printf(&text, "%s\n", order->file == NULL ? settings[level] : "Own puzzle");
    sudoku_write_line(&puzzle, &text);
    return buffer_take(&text);
}

const struct game sudoku_game = {
    .name = "sudoku",
    .title = "Sudoku",
    .motto = "Nine digits, one solution.",
    .rules = "Fill the grid so that each row, column and box holds the digits 1 to 9.",
    .rules_version = 1,
    .options = options,
    .keys = sudoku_keys,
    .daily = "level=medium",
    .ranking = RANK_BY_TIME,
    .clock = true,
    .plays_file = true,
    .table_seats = 1,
    .deal = deal,
    .init = sudoku_init,
    .update = sudoku_update,
    .status = sudoku_status,
    .destroy = free,
    .view_size = sizeof(struct sudoku_view),
    .layout = sudoku_layout,
    .render = sudoku_render,
    .picture = sudoku_picture,
    .input = sudoku_input,
};
