#include "games/view/game_view.h"

enum { WIDE_WINDOW = 60, PANEL_ROWS = 4 };

struct board_space board_space_in(int window_columns, int window_rows)
{
    bool narrow = window_columns < WIDE_WINDOW;
    return (struct board_space){window_columns - (narrow ? 0 : LAYOUT_PANEL_COLUMNS),
                                window_rows - LAYOUT_FRAME_ROWS - (narrow ? PANEL_ROWS : 0),
                                narrow};
}
