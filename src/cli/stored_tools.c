/* list, replay and scores. */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "cli/launch.h"
#include "shell/screens.h"

static bool list_one(const struct library *library, const struct listed_game *listed)
{
    struct error error;
    struct path path = library_log(library, listed->shelf, listed->id);
    struct match *match = match_open(path.text, MATCH_READ, &error);
    struct phrase id = phrase_of("%s", listed->id);
    text_sanitize(id.text);
    text_sanitize(path.text);
    if (match == NULL)
        cli_fail("%s", error.text);
    printf("%s\t%s\t%s\t%d\t%s\t%s\n", id.text, match != NULL ? match->game->name : "-",
           match != NULL ? outcome_name(match_outcome(match, 0)) : "unreadable",
           match != NULL ? match->status.moves : 0, phrase_date(listed->changed_ns / 1000000).text,
           path.text);
    bool readable = match != NULL;
    match_close(match);
    return readable;
}

static enum exit_status list(const struct choices *choices, struct operands operands)
{
    (void)choices, (void)operands;
    struct library library = library_for_user();
    struct listing listing = {0};
    library_list(&library, SHELF_PLAYING, &listing);
    library_list(&library, SHELF_FINISHED, &listing);
    enum exit_status status = EXIT_DONE;
    for (int i = 0; i < listing.count; i++)
        if (!list_one(&library, &listing.games[i]))
            status = EXIT_BAD_INPUT;
    listing_free(&listing);
    return status;
}

static void print_result(const struct match *match)
{
    struct phrase score_key = phrase_of("%s", match->status.score_key);
    struct phrase verdict =
        phrase_of("%s", match->status.over ? match->status.verdict : "Unfinished");
    text_sanitize(score_key.text);
    text_sanitize(verdict.text);
    printf("%s\t%s\t%s\t%d\t%s\t%d\t%s\t%s\n", match->game->name, score_key.text,
           outcome_name(match_outcome(match, 0)), match->status.moves,
           phrase_clock(match->time_ms).text, match->status.score,
           match_is_assisted(match) ? "assisted" : "alone", verdict.text);
}

static enum exit_status replay(const struct choices *choices, struct operands operands)
{
    if (operands.count == 0)
        return cli_fail("replay needs a game's id or file; termgames list shows them");
    const char *wanted = operands.words[0];
    struct library library = library_for_user();
    struct path stored;
    if (library_find(&library, wanted, &stored))
        wanted = stored.text;
    else if (!file_exists(wanted) && !text_equal(wanted, "-"))
        return cli_fail("%s: no stored game or file has that name", wanted);

    struct error error;
    struct match *match = match_open(wanted, MATCH_READ, &error);
    if (match == NULL)
        return cli_fail("%s", error.text);
    if (choice_flag(choices, "check")) {
        print_result(match);
        match_close(match);
        return EXIT_DONE;
    }
    struct app app;
    launch_prepare(&app);
    if (!launch_open_display(&app, choices)) {
        match_close(match);
        return EXIT_BAD_INPUT;
    }
    replay_open(&app, match);
    return launch_run(&app);
}

static void print_board(const struct leaderboard *board)
{
    char *statistics = leaderboard_statistics(board);
    printf("%s\t%s\t%s\n", board->game->name, leaderboard_name(board).text, statistics);
    free(statistics);
    for (int i = 0; i < board->top_count; i++) {
        const struct score *score = &board->top[i];
        printf("\t%d\t%s\t%s\t%s%s%s\n", i + 1, score_phrase(score).text,
               phrase_date(score->ended_ms).text, score->player,
               score->player[0] != '\0' ? "/" : "", score->id);
    }
}

enum exit_status cli_print_scores(const char *path, const struct game *game)
{
    struct standings standings;
    struct error error;
    if (!standings_load(&standings, path, &error))
        return cli_fail("%s", error.text);
    for (int i = 0; i < standings.count; i++)
        if (game == NULL || standings.boards[i].game == game)
            print_board(&standings.boards[i]);
    standings_free(&standings);
    return EXIT_DONE;
}

static enum exit_status scores(const struct choices *choices, struct operands operands)
{
    (void)choices;
    const struct game *game = operands.count > 0 ? game_find(operands.words[0]) : NULL;
    if (operands.count > 0 && game == NULL)
        return cli_fail("unknown game '%s'; try --help", operands.words[0]);
    struct library library = library_for_user();
    return cli_print_scores(library_scores(&library).text, game);
}

static const struct option_spec replay_options[] = {
    {.name = "check", .kind = OPTION_FLAG, .help = "only verify the game, and print its result"},
    DISPLAY_OPTIONS,
    {0},
};

const struct tool list_tool = {"list", "", "list the stored games", NULL, 0, list};
const struct tool replay_tool = {"replay",       "ID|FILE", "step through a stored game",
                                 replay_options, 1,         replay};
const struct tool scores_tool = {"scores", "[GAME]", "print best results and statistics",
                                 NULL,     1,        scores};
