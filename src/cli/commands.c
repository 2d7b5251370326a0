#include "cli/commands.h"

#include <stdio.h>

#include "cli/arguments.h"
#include "cli/launch.h"

static const char *game_name(struct command_name name)
{
    return name.game != NULL ? name.game->name : NULL;
}

bool command_at(int index, struct command_name *name)
{
    for (int game = -1; game < game_count(); game++) {
        *name = (struct command_name){game >= 0 ? games[game] : NULL, NULL};
        for (const struct tool *const *tool = tools_of(game_name(*name));; name->tool = *tool++) {
            if (index-- == 0)
                return true;
            if (*tool == NULL)
                break;
        }
    }
    return false;
}

const struct option_spec *command_table(struct command_name name, int table)
{
    if (name.tool != NULL)
        return table == 0 ? name.tool->options : NULL;
    if (table == 2)
        return display_options;
    return name.game == NULL ? NULL : table == 0 ? name.game->options : deal_options;
}

struct phrase command_words(struct command_name name)
{
    return phrase_of("%s%s%s", name.game != NULL ? name.game->name : "",
                     name.game != NULL && name.tool != NULL ? " " : "",
                     name.tool != NULL ? name.tool->name : "");
}

const char *command_summary(struct command_name name)
{
    return name.tool != NULL   ? name.tool->summary
           : name.game != NULL ? name.game->motto
                               : "Games for the terminal.";
}

int command_max_operands(struct command_name name)
{
    return name.tool != NULL ? name.tool->max_operands : name.game != NULL && name.game->plays_file;
}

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
    struct command_name other;
    for (int i = 1; name.tool == NULL && command_at(i, &other); i++) {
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
