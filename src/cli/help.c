/* What --help prints. */
#include <stdio.h>

#include "cli/arguments.h"
#include "cli/commands.h"

static void describe_usage(struct command_name name)
{
    const char *summary = command_summary(name);
    if (name.tool != NULL)
        printf("Usage: termgames %s [OPTION...]%s%s\n\n%c%s.\n", command_words(name).text,
               name.tool->usage[0] != '\0' ? " " : "", name.tool->usage, summary[0] - 'a' + 'A',
               summary + 1);
    else if (name.game != NULL)
        printf("Usage: termgames %s [OPTION...]%s\n\n%s\n"
               "Alone, it resumes the unfinished game. A game option starts a new one.\n",
               name.game->name, name.game->plays_file ? " [FILE]" : "", summary);
    else
        printf(
            "Usage: termgames [GAME] [OPTION...]\n"
            "       termgames COMMAND [OPTION...] [ARGUMENT...]\n\n%s Alone, it opens the menu.\n",
            summary);
}

/* The games, or else the tools, that belong under the command. */
static void describe_others(struct command_name name, bool tools)
{
    const char *heading = tools ? "\nCommands:\n" : "\nGames:\n";
    const struct command_list commands = command_list();
    for (int i = 1; name.tool == NULL && i < commands.count; i++) {
        struct command_name other = commands.all[i];
        if ((other.tool != NULL) == tools &&
            (name.game == NULL || (tools && other.game == name.game))) {
            fputs(heading, stdout);
            heading = "";
            arguments_row(command_words(other).text, command_summary(other));
        }
    }
}

void command_describe(struct command_name name)
{
    describe_usage(name);
    describe_others(name, false);
    describe_others(name, true);
    puts("\nOptions:");
    for (int table = 0; table < COMMAND_TABLES; table++)
        arguments_describe(command_table(name, table));
    arguments_row("--help", "print this help; every command has its own");
    if (name.game == NULL && name.tool == NULL)
        arguments_row("--version", "print the version");
    printf("\nThe manual: man termgames%s%s\n", name.game != NULL ? "-" : "",
           name.game != NULL ? name.game->name : "");
}
