#include "cli/launch.h"

#include <signal.h>
#include <stdlib.h>

#include "shell/screens.h"
#include "term/display.h"
#include "term/loop.h"
#include "term/signals.h"

const struct option_spec display_options[] = {
    {.name = "ascii", .kind = OPTION_FLAG, .help = "draw with ASCII characters only"},
    {.name = "no-color", .kind = OPTION_FLAG, .help = "use no colour"},
    {.name = "theme",
     .kind = OPTION_WORD,
     .placeholder = "NAME",
     .help = "the colours",
     .values = theme_names},
    {0},
};

const struct option_spec deal_options[] = {
    CLI_SEED_OPTION,
    {0},
};

void launch_prepare(struct app *app)
{
    app_init(app);
    display_size(&app->stack.columns, &app->stack.rows);
}

bool launch_open_display(struct app *app, const struct choices *display)
{
    const char *no_color = getenv("NO_COLOR");
    bool themed = choice_given(display, "theme");
    const struct display_options options = {
        .ascii = choice_flag(display, "ascii"),
        .no_color =
            choice_flag(display, "no-color") || (no_color != NULL && *no_color != '\0' && !themed),
    };
    if (themed)
        app->stack.theme = (enum theme)choice_index(display, "theme");

    struct error error;
    signals_install();
    if (display_open(options, &error))
        return true;
    cli_fail("%s", error.text);
    return false;
}

enum exit_status launch_run(struct app *app)
{
    loop_run(&app->stack);
    /* Dying of the signal, and not merely exiting, tells the parent what happened. */
    int ending = signals_ending();
    if (ending != 0 && signal(ending, SIG_DFL) != SIG_ERR)
        raise(ending);
    return EXIT_DONE;
}

enum exit_status launch_menu(const struct choices *display)
{
    struct app app;
    launch_prepare(&app);
    if (!launch_open_display(&app, display))
        return EXIT_BAD_INPUT;
    menu_open(&app);
    return launch_run(&app);
}

static bool any_given(const struct choices *choices)
{
    for (int i = 0; i < OPTIONS_MAX; i++)
        if (choices->given[i])
            return true;
    return false;
}

enum exit_status launch_game(struct recipe *recipe, const struct choices *deal,
                             const struct choices *display)
{
    struct app app;
    struct match *match = NULL;
    launch_prepare(&app);
    if (any_given(&recipe->choices) || any_given(deal) || recipe->file != NULL) {
        struct error error;
        recipe->seed = cli_seed(deal);
        match = app_deal(&app, recipe, &error);
        if (match == NULL)
            return cli_fail("%s", error.text);
    }
    if (!launch_open_display(&app, display)) {
        match_close(match);
        return EXIT_BAD_INPUT;
    }
    if (match != NULL)
        play_open(&app, match);
    else
        game_open(&app, recipe->game);
    return launch_run(&app);
}
