/* The sudoku tools that stand on the techniques. */
#ifndef CLI_SUDOKU_TEACHING_H
#define CLI_SUDOKU_TEACHING_H

#include "cli/cli.h"

extern const struct tool sudoku_generate_tool, sudoku_rate_tool, sudoku_explain_tool;

#endif
