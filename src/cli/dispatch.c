#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/launch.h"

/* A command as the words before its options name it. Either part may be null. */
struct command_name {
    const struct game *game;
    const struct tool *tool;
};

static const struct tool *find_tool(const char *game, const char *name)
{
    for (const struct tool *const *tool = tools_of(game); *tool != NULL; tool++)
        if (text_equal((*tool)->name, name))
            return *tool;
    return NULL;
}

static void describe_tools(const char *game)
{
    for (const struct tool *const *tool = tools_of(game); *tool != NULL; tool++)
        arguments_row(
            phrase_of("%s%s%s", game != NULL ? game : "", game != NULL ? " " : "", (*tool)->name)
                .text,
            (*tool)->summary);
}

static void describe_program(void)
{
    puts("Usage: termgames [GAME] [OPTION...]\n"
         "       termgames COMMAND [OPTION...] [ARGUMENT...]\n\n"
         "Games for the terminal. Alone, it opens the menu.\n\nGames:");
    for (const struct game *const *game = games; *game != NULL; game++)
        arguments_row((*game)->name, (*game)->motto);
    puts("\nCommands:");
    describe_tools(NULL);
    for (const struct game *const *game = games; *game != NULL; game++)
        describe_tools((*game)->name);
    puts("\nOptions:");
    arguments_describe(display_options);
    arguments_row("--version", "print the version");
}

static void describe_game(const struct game *game)
{
    printf("Usage: termgames %s [OPTION...]%s\n\n%s\n"
           "Alone, it resumes the unfinished game. A game option starts a new one.\n\nOptions:\n",
           game->name, game->plays_file ? " [FILE]" : "", game->motto);
    arguments_describe(game->options);
    arguments_describe(deal_options);
    arguments_describe(display_options);
}

static void describe(struct command_name name)
{
    const char *game = name.game != NULL ? name.game->name : NULL;
    if (name.tool != NULL) {
        printf("Usage: termgames %s%s%s [OPTION...]%s%s\n\n%c%s.\n\nOptions:\n",
               game != NULL ? game : "", game != NULL ? " " : "", name.tool->name,
               name.tool->usage[0] != '\0' ? " " : "", name.tool->usage,
               name.tool->summary[0] - 'a' + 'A', name.tool->summary + 1);
        arguments_describe(name.tool->options);
    } else if (game != NULL) {
        describe_game(name.game);
    } else {
        describe_program();
    }
    arguments_row("--help", "print this help");
    if (name.tool == NULL && game != NULL && *tools_of(game) != NULL) {
        puts("\nCommands:");
        describe_tools(game);
    }
    printf("\nEvery command has --help. The manual: man termgames%s%s\n", game != NULL ? "-" : "",
           game != NULL ? game : "");
}

/* Takes the command's words out of argv. Display options may stand before them. */
static struct command_name take_name(int *argc, char **argv)
{
    struct command_name name = {0};
    int at = 1;
    while (at < *argc && text_after(argv[at], "--") != NULL && argv[at][2] != '\0') {
        const struct option_spec *spec = option_find(display_options, argv[at] + 2);
        at += spec != NULL && spec->kind != OPTION_FLAG ? 2 : 1;
    }
    int end = at;
    if (end < *argc && (name.game = game_find(argv[end])) != NULL)
        end++;
    if (end < *argc &&
        (name.tool = find_tool(name.game != NULL ? name.game->name : NULL, argv[end])) != NULL)
        end++;
    if (end > at) {
        memmove(argv + at, argv + end, (size_t)(*argc - end + 1) * sizeof *argv);
        *argc -= end - at;
    }
    return name;
}

static enum exit_status run(struct command_name name, const struct choices *own,
                            const struct choices *deal, const struct choices *display,
                            struct operands operands)
{
    int most =
        name.tool != NULL ? name.tool->max_operands : name.game != NULL && name.game->plays_file;
    if (operands.count > most && name.game == NULL && name.tool == NULL)
        return cli_fail("unknown game or command '%s'; try --help", operands.words[0]);
    if (operands.count > most)
        return cli_fail("unexpected argument '%s'; try --help", operands.words[most]);
    if (name.tool != NULL)
        return name.tool->run(own, operands);
    if (name.game == NULL)
        return launch_menu(display);
    struct recipe recipe = {
        .game = name.game, .choices = *own, .file = operands.count > 0 ? operands.words[0] : NULL};
    return launch_game(&recipe, deal, display);
}

enum exit_status cli_main(int argc, char **argv)
{
    struct command_name name = take_name(&argc, argv);
    bool plays = name.tool == NULL;
    struct choices own = choices_default(!plays              ? name.tool->options
                                         : name.game != NULL ? name.game->options
                                                             : NULL);
    struct choices deal = choices_default(plays && name.game != NULL ? deal_options : NULL);
    struct choices display = choices_default(plays ? display_options : NULL);

    struct operands operands;
    enum exit_status status = EXIT_DONE;
    switch (arguments_parse(argc, argv, (struct choices *const[]){&own, &deal, &display, NULL},
                            &operands)) {
    case PARSE_RUN:
        status = run(name, &own, &deal, &display, operands);
        break;
    case PARSE_HELP:
        describe(name);
        break;
    case PARSE_VERSION:
        puts("termgames " TERMGAMES_VERSION);
        break;
    case PARSE_FAILED:
        status = EXIT_BAD_INPUT;
        break;
    }
    free(operands.words);
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_fail("cannot write the output: %s", strerror(errno));
    return status;
}
