#include "cli/arcade_admin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/players.h"
#include "arcade/presence.h"

/* sshd and then a shell will read the path, and each has its own idea of quoting. */
static bool make_absolute(const char *path, struct path *absolute, struct error *error)
{
    char here[PATH_LIMIT];
    if (path[0] != '/' && getcwd(here, sizeof here) == NULL)
        return file_error(error, ".");
    *absolute = path[0] == '/' ? path_of("%s", path) : path_of("%s/%s", here, path);
    struct path safe = *absolute;
    text_sanitize(safe.text);
    if (safe.text[0] == '\0' || !text_equal(safe.text, absolute->text) ||
        strpbrk(safe.text, "'\"\\#%") != NULL)
        return error_set(error, _("sshd's configuration cannot hold the path %s"),
                         phrase_cut(safe.text, 100).text);
    return true;
}

static struct path shell_word(const char *path)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-+";
    return path_of(path[strspn(path, plain)] == '\0' ? "%s" : "'%s'", path);
}

static void print_forced_command(const char *program, const char *folder,
                                 const struct choices *choices)
{
    printf("    ForceCommand %s arcade --dir %s", shell_word(program).text,
           shell_word(folder).text);
    for (const struct option_spec *spec = choices->specs; spec->name != NULL; spec++)
        if (spec->kind == OPTION_NUMBER && choice_given(choices, spec->name))
            printf(" --%s %s", spec->name, choice_text(choices, spec->name));
    putchar('\n');
}

enum exit_status admin_print_sshd_config(const struct choices *choices)
{
    const char *user = choice_text(choices, "user");
    bool invited = choice_flag(choices, "invited");
    struct error error;
    struct path program, folder;
    if (user[0] == '\0' || strpbrk(user, " \t\r\n\"'*?!,#\\") != NULL)
        return cli_fail(_("--user takes the name of one account, not '%s'"), user);

    /* Where the system does not say where the program is, the account's PATH has to find it. */
    char *self = realpath("/proc/self/exe", NULL);
    program = path_of("termgames");
    bool ok = (self == NULL || make_absolute(self, &program, &error)) &&
              make_absolute(choices->file != NULL ? choices->file : "/var/lib/termgames", &folder,
                            &error);
    free(self);
    if (!ok)
        return cli_fail("%s", error.text);

    printf("# The termgames arcade: see termgames-arcade(7).\nMatch User %s\n", user);
    print_forced_command(program.text, folder.text, choices);
    puts("    AuthenticationMethods publickey\n"
         "    PubkeyAuthentication yes\n"
         "    ExposeAuthInfo yes");
    if (invited)
        printf("    AuthorizedKeysFile \"%s/invited\"\n    AuthorizedKeysCommand none\n",
               folder.text);
    else
        puts("    AuthorizedKeysFile none\n"
             "    AuthorizedKeysCommand /bin/echo restrict,pty %t %k\n"
             "    AuthorizedKeysCommandUser nobody");
    puts("    DisableForwarding yes\n"
         "    PermitTunnel no\n"
         "    PermitUserRC no\n"
         "    PermitTTY yes\n"
         "    ClientAliveInterval 10\n"
         "    ClientAliveCountMax 3");
    return EXIT_DONE;
}

struct roll {
    const struct arcade *arcade;
};

static bool print_player(void *context, const char *id)
{
    const struct arcade *arcade = ((const struct roll *)context)->arcade;
    struct buffer key = {0};
    struct error ignored;
    if (file_read(arcade_path(arcade, "players/%s/key", id).text, 1 << 16, &key, &ignored)) {
        text_sanitize(text_trim(key.text));
        printf("%s\t%s\t%s\n", player_load(arcade, id).name,
               player_is_banned(arcade, id)     ? "banned"
               : presence_count(arcade, id) > 0 ? "here"
                                                : "away",
               key.text);
    }
    buffer_free(&key);
    return true;
}

enum exit_status admin_list_players(const struct arcade *arcade)
{
    folder_visit(arcade_path(arcade, "players").text, print_player, &(struct roll){arcade});
    return EXIT_DONE;
}

enum exit_status admin_set_banned(const struct arcade *arcade, const char *name, bool banned)
{
    struct player player;
    struct error error;
    if (!player_find(arcade, name, &player, &error) ||
        !player_set_banned(arcade, player.id, banned, &error))
        return cli_fail("%s", error.text);
    return EXIT_DONE;
}

enum exit_status admin_remove_score(const struct arcade *arcade, const char *id)
{
    /* Everyone's daily has the same id, so a score is named as PLAYER/ID. */
    struct phrase copy = phrase_of("%s", id);
    char *game = copy.text;
    const char *player = text_split(&game, '/');
    if (game == NULL)
        return cli_fail(_("--remove-score takes PLAYER/ID, as --scores prints it"));
    struct path path = arcade_path(arcade, "scores");
    struct journal journal;
    struct error error;
    if (!scores_open(&journal, path.text, &error))
        return cli_fail("%s", error.text);
    bool found = false;
    struct score score;
    while (!found && scores_next(&journal, &score))
        found = text_equal(score.player, player) && text_equal(score.id, game);
    journal_close(&journal);
    if (!found)
        return cli_fail(_("no score is called '%s'"), id);
    if (!scores_strike(path.text, &score, 1, &error))
        return cli_fail("%s", error.text);
    arcade_notify_scores(arcade);
    return EXIT_DONE;
}
