/* Where the cells of the field are on the canvas. */
#include "games/snake/view/board.h"

struct rect snake_board_place_at(const struct snake_board *board, int column, int row)
{
    int y = board->cell_height == 0 ? (row * board->cell_width + board->cell_width / 2) / 2
                                    : row * board->cell_height;
    return (struct rect){board->x + column * board->cell_width, board->y + y, board->cell_width,
                         max_int(board->cell_height, 1)};
}

struct rect snake_board_place(const struct snake_board *board, const struct field *field, int cell)
{
    int column = cell % field->width - board->shown.x;
    int row = cell / field->width - board->shown.y;
    if (cell == NOWHERE || column < 0 || row < 0 || column >= board->shown.width ||
        row >= board->shown.height)
        return (struct rect){0};
    return snake_board_place_at(board, column, row);
}
