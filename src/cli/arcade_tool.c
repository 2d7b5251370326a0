/* termgames arcade: what sshd runs for every visitor. */
#include <stdlib.h>

#include "arcade/admission.h"
#include "arcade/players.h"
#include "arcade/rescoring.h"
#include "arcade/results.h"
#include "arcade/screens.h"
#include "cli/arcade_admin.h"
#include "cli/launch.h"
#include "shell/screens.h"
#include "store/disk.h"
#include "term/display.h"
#include "term/loop.h"

#define LIMIT(name_, placeholder_, fallback_, help_)                                            \
    {                                                                                           \
        .name = (name_), .kind = OPTION_NUMBER, .placeholder = (placeholder_), .help = (help_), \
        .fallback = (fallback_), .min = 1, .max = 1000000                                       \
    }

static const struct option_spec options[] = {
    {.name = "dir",
     .kind = OPTION_FILE,
     .placeholder = "DIR",
     .help = N_("the folder that holds the arcade")},
    {.name = "sshd-config", .kind = OPTION_FLAG, .help = N_("print the stanza for sshd")},
    {.name = "user",
     .kind = OPTION_TEXT,
     .placeholder = "ACCOUNT",
     .help = N_("in the stanza: the account that visitors connect to"),
     .fallback = "play"},
    {.name = "invited",
     .kind = OPTION_FLAG,
     .help = N_("in the stanza: admit only the keys in DIR/invited")},
    {.name = "players", .kind = OPTION_FLAG, .help = N_("list the players")},
    {.name = "ban",
     .kind = OPTION_TEXT,
     .placeholder = "NAME",
     .help = N_("shut a player's key out")},
    {.name = "unban", .kind = OPTION_TEXT, .placeholder = "NAME", .help = N_("let it in again")},
    {.name = "scores", .kind = OPTION_FLAG, .help = N_("print the leaderboards")},
    {.name = "remove-score",
     .kind = OPTION_TEXT,
     .placeholder = "PLAYER/ID",
     .help = N_("take a score off the leaderboards")},
    LIMIT("connections", "N", "256", N_("the most connections in all")),
    LIMIT("player-connections", "N", "4", N_("the most for one key")),
    LIMIT("tables", "N", "128", N_("the most tables in use")),
    LIMIT("player-tables", "N", "2", N_("the most that one key sits at")),
    LIMIT("storage", "MB", "4096", N_("the most that the arcade stores")),
    LIMIT("player-storage", "MB", "32", N_("the most for one key")),
    LIMIT("idle", "SECONDS", "1800", N_("disconnect after this long without a key")),
    LIMIT("grace", "SECONDS", "60", N_("how long a seat is kept for a player who drops out")),
    DISPLAY_OPTIONS,
    {0},
};

static struct limits chosen_limits(const struct choices *choices)
{
    return (struct limits){
        .connections = (int)choice_number(choices, "connections"),
        .player_connections = (int)choice_number(choices, "player-connections"),
        .tables = (int)choice_number(choices, "tables"),
        .player_tables = (int)choice_number(choices, "player-tables"),
        .bytes = choice_number(choices, "storage") << 20,
        .player_bytes = choice_number(choices, "player-storage") << 20,
        .idle_seconds = (int)choice_number(choices, "idle"),
        .grace_seconds = (int)choice_number(choices, "grace"),
    };
}

/* The visitor's command is only ever compared with the names of the games, and with "lines". */
static bool read_command(const char *command, const struct game_rules **game, bool *in_lines)
{
    struct phrase copy = phrase_of("%s", command != NULL ? command : "");
    for (char *rest = copy.text; rest != NULL && *rest != '\0';) {
        const char *word = text_split(&rest, ' ');
        if (text_equal(word, "lines") || text_equal(word, "--lines"))
            *in_lines = true;
        else if (*game != NULL || (*game = game_find(word)) == NULL)
            return false;
    }
    return true;
}

static enum exit_status refuse_command(void)
{
    struct phrase names = {""};
    for (int i = 0; games[i] != NULL; i++)
        phrase_append(&names, games[i]->name);
    phrase_append(&names, "lines");
    return cli_fail(_("this is an arcade; connect with no command, or with one of: %s"),
                    names.text);
}

static void open_first_screen(struct arcade *arcade, const struct game_rules *game)
{
    struct seat_news news = seat_review(arcade);
    stack_notice(&arcade->app.stack, "%s", news.missed.text);
    if (game != NULL)
        game_open(&arcade->app, game);
    else
        lobby_open(arcade);
    if (news.in_play.text[0] != '\0')
        waiting_room_open(arcade, news.in_play.text);
    else if (game == NULL && !arcade->player.asked)
        name_screen_open(arcade);
}

static enum exit_status visit(struct arcade *arcade, const struct choices *choices)
{
    const struct game_rules *game = NULL;
    bool *in_lines = &arcade->app.stack.in_lines;
    struct error error;
    if (!read_command(getenv("SSH_ORIGINAL_COMMAND"), &game, in_lines))
        return refuse_command();
    if (!*in_lines && !launch_asks_for_lines(choices) && !display_is_there(&error))
        return cli_fail("%s", error.text);

    struct buffer key = {0};
    disk_work_in_background();
    bool admitted = player_key(&key, &error) && arcade_admit(arcade, key.text, &error);
    buffer_free(&key);
    if (!admitted)
        return cli_fail("%s", error.text);
    if (!launch_open_display(&arcade->app, choices)) { /* which goes by the player's settings */
        arcade_leave(arcade);
        return EXIT_BAD_INPUT;
    }
    open_first_screen(arcade, game);
    loop_run(&arcade->app.stack);
    arcade_leave(arcade);
    if (arcade->app.stack.idled_out)
        cli_fail(arcade->app.lost_moves
                     ? _("disconnected after %s without a key")
                     : _("disconnected after %s without a key; your game is saved"),
                 phrase_clock((int64_t)arcade->limits.idle_seconds * 1000).text);
    return launch_finish(&arcade->app);
}

static enum exit_status run(const struct choices *choices, struct operands operands)
{
    (void)operands;
    if (choice_flag(choices, "sshd-config"))
        return admin_print_sshd_config(choices);
    if (choices->file == NULL)
        return cli_fail(_("arcade needs --dir, the folder that holds it"));

    struct arcade arcade = {.limits = chosen_limits(choices)};
    struct error error;
    static const char *const chores[] = {"players", "scores", "ban", "unban", "remove-score"};
    for (int i = 0; i < COUNT_OF(chores); i++)
        if (choice_given(choices, chores[i]) &&
            !file_exists(path_of("%s/arcade", choices->file).text))
            return cli_fail(_("%s: no arcade has been played there"), choices->file);
    if (!arcade_open(&arcade, choices->file, &error))
        return cli_fail("%s", error.text);
    if (choice_flag(choices, "players"))
        return admin_list_players(&arcade);
    if (choice_flag(choices, "scores")) {
        arcade_restore_leaderboards(&arcade);
        return cli_print_scores(arcade_path(&arcade, "scores").text, NULL);
    }
    if (choice_given(choices, "ban"))
        return admin_set_banned(&arcade, choice_text(choices, "ban"), true);
    if (choice_given(choices, "unban"))
        return admin_set_banned(&arcade, choice_text(choices, "unban"), false);
    if (choice_given(choices, "remove-score"))
        return admin_remove_score(&arcade, choice_text(choices, "remove-score"));
    return visit(&arcade, choices);
}

const struct tool arcade_tool = {"arcade", "", N_("host the shared lobby; this is what sshd runs"),
                                 options,  0,  run};
