#include "algo/sudoku/logic/practice.h"
const struct rare_puzzle rare_puzzles[] = {{0}};
