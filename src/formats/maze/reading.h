/* What the readers of the several kinds of maze file share. Those that fail set the error. */
#ifndef FORMATS_MAZE_READING_H
#define FORMATS_MAZE_READING_H

#include "formats/maze/line_source.h"

/* A letter or sign in the drawing. */
struct mark {
    int x, y;
    char symbol; /* in upper case */
    long line;
};

/* Two numbers from a line beside the drawing, in the order in which they were written. */
struct pair {
    int first, second;
    int count;
    long line;
};

/* A way in from outside. The lower rank is the entrance. */
struct gap {
    int x, y;
    int rank;
};

enum { GAPS_KEPT = 2, PAIRS_MAX = 3 };

struct reading {
    struct line_source input;
    struct maze_request request;
    struct error *error;
    enum maze_format format;

    struct maze maze; /* it grows by a row at a time */
    size_t capacity;
    int spare_rows; /* past the limit: half blocks may end with half a line that is not used */
    struct mark *marks;
    size_t mark_count, mark_capacity;
    struct gap gaps[GAPS_KEPT]; /* of a thin-wall maze */
    int gap_count;
    bool trimmable; /* its floor is spaces, which an editor may have cut off */
    long ended;     /* the line that ended the drawing, or 0 */

    struct pair unnamed[PAIRS_MAX];
    struct pair size, start, goal;
    bool x_first; /* the size line gave the width first, so start and goal do too */
    bool placed;  /* start and goal have been turned into x and y */
};

/* rows.c: the maze as it grows. A new row is all floor; null on failure. */
uint8_t *rows_add(struct reading *reading, size_t width);
bool rows_widen(struct reading *reading, size_t width);
bool rows_check_size(struct reading *reading, int64_t side);
bool rows_add_mark(struct reading *reading, int x, int y, uint32_t character);
bool rows_close(struct reading *reading); /* lays the padding */
bool rows_refuse(struct reading *reading, uint32_t character);
bool rows_out_of_memory(struct reading *reading);

/* notes.c: the lines round the drawing. */
bool notes_read_opening(struct reading *reading);              /* up to the drawing's first line */
bool notes_is_note(const char *text, size_t length);           /* the line is empty, or words */
bool notes_take(struct reading *reading);                      /* such a line, under the drawing */
bool notes_allow_row(struct reading *reading);                 /* fails if the drawing has ended */
const char *notes_list_start(const char *text, size_t length); /* its bracket, or null */

/* Turns the start and goal lines into x and y. With either_floor, both need only be alike. */
bool notes_place_ends(struct reading *reading, bool either_floor);

/* The drawings. Each leaves closed rows, whose tiles are not yet joined. */
bool read_tiles(struct reading *reading);
bool read_walls(struct reading *reading);
bool read_matrix(struct reading *reading);
bool read_pbm(struct reading *reading);
bool read_moving_ai(struct reading *reading);

/* polarity.c: a matrix is read with its ones solid. This swaps them if the zeroes are the walls. */
bool polarity_settle(struct reading *reading);

/* ends.c: sets the start and goals of the reading's maze, or of a copy of it. */
bool ends_settle(const struct reading *reading, struct maze *maze, struct error *error);
struct gap gap_at(int x, int y, enum direction side);

/* The runs of border tiles that are, or are not, solid. It keeps the first two, and counts all. */
struct border {
    struct gap gaps[GAPS_KEPT];
    int count;
    int tiles, length; /* in those runs, and in all */
};

struct border border_runs(const struct maze *maze, bool solid);

#endif
