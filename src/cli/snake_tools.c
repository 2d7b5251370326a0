#include <stdio.h>

#include "cli/cli.h"
#include "games/snake/snake.h"

/* Game n has the seed that follows game n - 1's, so any one of them can be run again alone. */
static enum exit_status autoplay(const struct choices *choices, struct operands operands)
{
    (void)operands;
    int width, height;
    choice_size(choices, "size", &width, &height);
    uint64_t seed = cli_seed(choices);
    for (int64_t left = choice_number(choices, "games"); left > 0; left--) {
        struct snake_state *game = snake_autoplay_begin(width, height, seed++);
        void *memory = NULL;
        while (game->phase != PHASE_OVER)
            snake_autoplay_step(game, &memory);
        printf("%s %d %d\n", game->winner == 0 ? "won" : "lost", game->steps,
               game->field.snakes[0].length);
        snake_forget(memory);
        snake_destroy(game);
        if (fflush(stdout) != 0)
            break;
    }
    return EXIT_DONE;
}

static const struct option_spec autoplay_options[] = {
    {.name = "size",
     .kind = OPTION_SIZE,
     .placeholder = "WxH",
     .help = N_("the field, in cells"),
     .fallback = "30x24",
     .min = FIELD_SIDE_MIN,
     .max = FIELD_SIDE_MAX},
    {.name = "games",
     .kind = OPTION_NUMBER,
     .placeholder = "N",
     .help = N_("how many games to play"),
     .fallback = "1",
     .min = 1,
     .max = INT32_MAX},
    CLI_SEED_OPTION,
    {0},
};

static const struct tool autoplay_tool = {
    .name = "autoplay",
    .usage = "",
    .summary = N_("let the autopilot play; print won or lost, the steps and the length"),
    .options = autoplay_options,
    .run = autoplay,
};

const struct tool *const snake_tools[] = {&autoplay_tool, NULL};
