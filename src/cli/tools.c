#include "base/text.h"
#include "cli/cli.h"

extern const struct tool *const sudoku_tools[];
extern const struct tool *const maze_tools[];
extern const struct tool *const snake_tools[];
extern const struct tool *const tictactoe_tools[];
extern const struct tool list_tool, replay_tool, scores_tool, arcade_tool, completion_tool;

const struct tool *const *tools_of(const char *game)
{
    static const struct tool *const own[] = {&list_tool,   &replay_tool,     &scores_tool,
                                             &arcade_tool, &completion_tool, NULL};
    static const struct tool *const none[] = {NULL};
    static const struct {
        const char *game;
        const struct tool *const *tools;
    } by_game[] = {
        {"sudoku", sudoku_tools},
        {"maze", maze_tools},
        {"snake", snake_tools},
        {"tictactoe", tictactoe_tools},
    };
    for (int i = 0; game != NULL && i < COUNT_OF(by_game); i++)
        if (text_equal(by_game[i].game, game))
            return by_game[i].tools;
    return game == NULL ? own : none;
}
