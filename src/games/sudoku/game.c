#include <stdlib.h>

#include "games/sudoku/enter.h"
#include "games/sudoku/view.h"

static const struct option_spec options[] = {
    SUDOKU_LEVEL_OPTION,
    SUDOKU_SYMMETRY_OPTION,
    {.name = "practice",
     .kind = OPTION_TEXT,
     .placeholder = "TECHNIQUE",
     .help = "a position whose next step is this, such as x-wing",
     .solo = true},
    {0},
};

static const struct option_value mistake_names[] = {
    [MISTAKES_CONFLICTS] = {"conflicts", "Show a digit that stands twice in a row, column or box."},
    [MISTAKES_SOLUTION] = {"solution", "Show every wrong digit. The game counts as assisted."},
    [MISTAKES_OFF] = {"off", "Show nothing, as on paper."},
    {0},
};

static const struct option_spec preferences[] = {
    {.name = "mistakes",
     .kind = OPTION_WORD,
     .help = "how mistakes are shown",
     .fallback = "conflicts",
     .values = mistake_names,
     .label = "Mistakes"},
    {.name = "highlight",
     .kind = OPTION_FLAG,
     .help = "light up a digit everywhere when you type it or come to it",
     .fallback = "on",
     .label = "Highlight"},
    {0},
};

static const struct extra extras[] = {
    {"Enter a puzzle", "Type one from a newspaper, or paste it.", sudoku_enter_open, NULL},
    {"Practice", "Pick a technique, and get a position in which it is the next step.",
     sudoku_practice_open, NULL},
    {0},
};

const struct game sudoku_game = {
    .name = "sudoku",
    .title = "Sudoku",
    .motto = "Nine digits, one solution.",
    .rules = "Fill the grid so that each row, column and box holds the digits 1 to 9. The bold "
             "digits are given. Every deal has one solution, and needs no guessing.\n\n"
             "Notes are pencil marks for the digits that a cell could still be. A digit that you "
             "place takes its mark from the cells that it sees.\n\n"
             "A hint says where to look; asked again, why; and then it takes the step. In its "
             "words, r3c5 is the cell in row 3 and column 5. A × shows the marks to go.",
    .rules_version = 1,
    .options = options,
    .preferences = preferences,
    .keys = sudoku_keys,
    .extras = extras,
    .daily = "level=medium",
    .ranking = RANK_BY_TIME,
    .clock = true,
    .plays_file = true,
    .table_seats = 1,
    .racer_ms = 9000,
    .deal = sudoku_deal,
    .init = sudoku_init,
    .update = sudoku_update,
    .status = sudoku_status,
    .destroy = free,
    .view_size = sizeof(struct sudoku_view),
    .layout = sudoku_layout,
    .render = sudoku_render,
    .picture = sudoku_picture,
    .input = sudoku_input,
    .think = sudoku_think,
    .analyse = sudoku_analyse,
    .apply_analysis = sudoku_apply_analysis,
};
