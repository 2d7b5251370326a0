/* What stands in a corner of a cell: a link's number, the letter of a colour, a plus if selected.
 */
#ifndef GAMES_SUDOKU_VIEW_TAGS_H
#define GAMES_SUDOKU_VIEW_TAGS_H

#include "games/sudoku/view/board.h"

/* After all the cells, since it may reach over a cell's edge. */
void draw_tag(struct canvas *canvas, const struct layout *layout, int cell,
              const struct square *square);

#endif
