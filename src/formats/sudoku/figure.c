#include "formats/sudoku/figure.h"

enum { BOX = 3, LEAST_CELL_MM = 7, LARGEST_CELL_MM = 20, GREY = 0x555555 };

static void draw_rules(int step, double width, struct paper *paper)
{
    paper_take_pen(paper, (struct pen){.width = width});
    for (int at = 0; at <= SUDOKU_SIDE; at += step) {
        paper_move(paper, 0, at);
        paper_line(paper, SUDOKU_SIDE, 0);
        paper_move(paper, at, 0);
        paper_line(paper, 0, SUDOKU_SIDE);
    }
    paper_lift_pen(paper);
}

/* The givens are bold, and the rest grey. */
static void draw(const void *subject, struct paper *paper)
{
    const struct sudoku_drawing *drawing = subject;
    draw_rules(1, 0.018, paper);
    draw_rules(BOX, 0.07, paper);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        bool given = drawing->givens.cells[cell] != 0;
        const struct font font = {0.64, given, ANCHOR_MIDDLE, given ? 0 : GREY};
        if (drawing->digits.cells[cell] != 0)
            paper_text(paper, sudoku_column(cell) + 0.5, sudoku_row(cell) + 0.73, font,
                       (const char[]){(char)('0' + drawing->digits.cells[cell]), '\0'});
    }
}

struct figure sudoku_figure(const struct sudoku_drawing *drawing)
{
    return (struct figure){.width = SUDOKU_SIDE,
                           .height = SUDOKU_SIDE,
                           .least_unit = LEAST_CELL_MM,
                           .largest_unit = LARGEST_CELL_MM,
                           .draw = draw,
                           .subject = drawing};
}
