/* The one list of games. Each NAME defines NAME_rules and NAME_view. */
#ifndef GAMES_LIST_H
#define GAMES_LIST_H

#define EACH_GAME(game) game(sudoku) game(maze) game(snake) game(tictactoe)

#endif
