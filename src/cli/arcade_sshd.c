/* The stanza that makes sshd the arcade's server. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/arcade_admin.h"
#include "cli/launch.h"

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
    for (const struct option_spec *spec = choices->specs; spec->name != NULL; spec++) {
        bool for_visits = spec->kind == OPTION_NUMBER || spec->kind == OPTION_WORD ||
                          option_find(display_options, spec->name) != NULL;
        if (for_visits && choice_given(choices, spec->name))
            printf(" --%s", spec->name);
        if (for_visits && choice_given(choices, spec->name) && spec->kind != OPTION_FLAG)
            printf(" %s", choice_text(choices, spec->name));
    }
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
        printf("    AuthorizedKeysFile \"%s/invited\"\n    AuthorizedKeysCommand none\n"
               "    TrustedUserCAKeys none\n",
               folder.text);
    else
        puts("    AuthorizedKeysFile none\n"
             "    AuthorizedKeysCommand /bin/echo restrict,pty %t %k\n"
             "    AuthorizedKeysCommandUser nobody");
    puts("    DisableForwarding yes\n"
         "    AllowAgentForwarding no\n"
         "    X11Forwarding no\n"
         "    PermitTunnel no\n"
         "    PermitUserRC no\n"
         "    PermitTTY yes\n"
         "    AcceptEnv LANG LANGUAGE LC_* NO_COLOR\n"
         "    ClientAliveInterval 4\n"
         "    ClientAliveCountMax 2");
    return EXIT_DONE;
}
