#include <stdio.h>

#include "algo/sudoku/solve.h"
#include "cli/cli.h"
#include "formats/sudoku.h"
#include "store/files.h"

static void print_solution(void *ending, const struct sudoku *solution)
{
    struct buffer line = {0};
    sudoku_write_line(solution, &line);
    printf("%s%s\n", line.text, *(const bool *)ending ? " multiple" : "");
    buffer_free(&line);
}

static bool solve_one(const struct sudoku *puzzle, bool all)
{
    struct sudoku first;
    bool multiple = false;
    int64_t count = all ? sudoku_enumerate(puzzle, 1000000, print_solution, &multiple)
                        : sudoku_count(puzzle, 2, &first);
    multiple = count > 1;
    if (count == 0)
        puts("none");
    else if (!all)
        print_solution(&multiple, &first);
    return count == 1;
}

static enum exit_status solve(const struct choices *choices, struct operands operands)
{
    const char *file = operands.count > 0 ? operands.words[0] : "-";
    struct buffer text = {0};
    struct error error;
    if (!file_read(file, 64 << 20, &text, &error))
        return cli_fail("%s", error.text);
    int count = sudoku_read_count(text.text, text.length, &error);
    enum exit_status status = count < 0 ? cli_report(file, &error) : EXIT_DONE;
    struct sudoku puzzle;
    for (int i = 0; i < count && sudoku_read_nth(text.text, text.length, i, &puzzle, &error); i++)
        if (!solve_one(&puzzle, choice_flag(choices, "all")))
            status = EXIT_NO_ANSWER;
    buffer_free(&text);
    return status;
}

static const struct option_spec solve_options[] = {
    {.name = "all", .kind = OPTION_FLAG, .help = "print every solution"},
    {0},
};

static const struct tool solve_tool = {"solve", "[FILE]", "solve puzzles", solve_options, 1, solve};

const struct tool *const sudoku_tools[] = {&solve_tool, NULL};
