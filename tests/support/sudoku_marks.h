/* A grid of pencil marks, as forums have them, from which the easiest step is an XY-wing. */
#ifndef SUPPORT_SUDOKU_MARKS_H
#define SUPPORT_SUDOKU_MARKS_H

#define BEFORE_AN_XY_WING               \
    "689 1689 1268 5 3 1269 1289 4 7\n" \
    "3 1689 4 129 7 1269 1289 189 5\n"  \
    "7 5 12 129 4 8 3 19 6\n"           \
    "689 689 5 178 19 3 179 2 4\n"      \
    "89 2 7 18 5 4 6 3 19\n"            \
    "1 4 3 6 29 27 789 5 89\n"          \
    "4 178 9 3 12 127 5 6 128\n"        \
    "5 1367 16 1279 8 1279 4 17 123\n"  \
    "2 1378 18 4 6 5 189 1789 1389\n"

#endif
