#include "games/game.h"

extern const struct game sudoku_game, maze_game, snake_game, tictactoe_game;

const struct game *const games[] = {&sudoku_game, &maze_game, &snake_game, &tictactoe_game, NULL};
