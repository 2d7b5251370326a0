/* A maze for printing. One unit is a room, and the drawing fits both A4 and US Letter. */
#include "formats/maze/write.h"

enum { PAGE_WIDTH_MM = 180, PAGE_HEIGHT_MM = 250, LARGEST_ROOM_MM = 15, MARGIN = 1 };
enum { STROKES_A_LINE = 12, STROKES_A_PATH = 6000 }; /* parsers refuse a very long attribute */

struct pen {
    FILE *out;
    int strokes;
};

static void begin_stroke(struct pen *pen)
{
    if (pen->strokes == STROKES_A_PATH) {
        fputs("\"/>\n<path d=\"", pen->out);
        pen->strokes = 0;
    }
    if (pen->strokes++ % STROKES_A_LINE == 0)
        putc('\n', pen->out);
}

/* The outer wall is left open beside a start on the top or left, and a goal on the bottom or right.
 */
static bool is_doorway(const struct maze *maze, int x, int y, enum direction side)
{
    int room = maze_room(maze, min_int(x, maze->width - 1), min_int(y, maze->height - 1));
    if (side == DIR_UP)
        return y == 0 ? room == maze->start : maze_is_goal(maze, room);
    return x == 0 ? room == maze->start && y > 0 : maze_is_goal(maze, room) && y < maze->height - 1;
}

/* On the top or left side of the room at x, y, which may lie just past the maze. */
static bool has_wall(const struct maze *maze, int x, int y, enum direction side)
{
    if (maze->tiled)
        return maze_is_solid(maze, maze_room(maze, x, y));
    bool outer = side == DIR_UP ? y == 0 || y == maze->height : x == 0 || x == maze->width;
    return outer ? !is_doorway(maze, x, y, side) : !maze_is_open(maze, maze_room(maze, x, y), side);
}

/* Each unbroken wall along the line is one stroke. */
static void draw_line(const struct maze *maze, struct pen *pen, int line, enum direction side)
{
    bool level = side == DIR_UP;
    int length = level ? maze->width : maze->height;
    for (int at = 0, run = 0; at <= length; at++) {
        if (at < length && has_wall(maze, level ? at : line, level ? line : at, side)) {
            run++;
            continue;
        }
        if (run > 0) {
            begin_stroke(pen);
            fprintf(pen->out, "M%d %d%c%d", level ? at - run : line, level ? line : at - run,
                    level ? 'h' : 'v', run);
        }
        if (run > 0 && maze->tiled)
            fprintf(pen->out, "v1h-%dz", run);
        run = 0;
    }
}

static void draw_walls(const struct maze *maze, FILE *out)
{
    struct pen pen = {out, 0};
    fprintf(out, "<g id=\"walls\" stroke=\"#000\" stroke-linecap=\"square\" %s>\n<path d=\"",
            maze->tiled ? "stroke-width=\".04\"" : "stroke-width=\".12\" fill=\"none\"");
    for (int y = 0; y < maze->height + !maze->tiled; y++)
        draw_line(maze, &pen, y, DIR_UP);
    for (int x = 0; x <= maze->width && !maze->tiled; x++)
        draw_line(maze, &pen, x, DIR_LEFT);
    if (maze->tiled)
        fprintf(out, "\"/>\n<path fill=\"none\" d=\"M0 0h%dv%dH0z", maze->width, maze->height);
    fputs("\"/>\n</g>\n", out);
}

static void draw_path(const struct maze *maze, const struct maze_path *path, FILE *out)
{
    struct pen pen = {out, 0};
    int x = maze_x(maze, maze->start), y = maze_y(maze, maze->start);
    fputs("<g id=\"solution\" fill=\"none\" stroke=\"#d33\" stroke-width=\".26\" "
          "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<path d=\"",
          out);
    for (int i = 0, run = 1; i < path->length; i++, run++) {
        enum direction way = (enum direction)path->ways[i];
        if (i + 1 < path->length && path->ways[i + 1] == way)
            continue;
        begin_stroke(&pen);
        if (pen.strokes == 1)
            fprintf(out, "M%d.5 %d.5", x, y);
        int dx = direction_dx(way) * run, dy = direction_dy(way) * run;
        fprintf(out, "%c%d", dx != 0 ? 'h' : 'v', dx + dy);
        x += dx;
        y += dy;
        run = 0;
    }
    fputs("\"/>\n</g>\n", out);
}

/* A disc and a ring, which stay apart in black and white. */
static void draw_ends(const struct maze *maze, FILE *out)
{
    fprintf(out, "<circle cx=\"%d.5\" cy=\"%d.5\" r=\".28\" fill=\"#06c\"/>\n",
            maze_x(maze, maze->start), maze_y(maze, maze->start));
    for (int room = 0; room < (int)maze_span(maze); room++)
        if (maze_is_goal(maze, room))
            fprintf(out,
                    "<circle cx=\"%d.5\" cy=\"%d.5\" r=\".23\" fill=\"#fff\" stroke=\"#06c\" "
                    "stroke-width=\".12\"/>\n",
                    maze_x(maze, room), maze_y(maze, room));
}

void maze_write_svg(const struct maze *maze, const struct maze_path *path, FILE *out)
{
    int width = maze->width + 2 * MARGIN, height = maze->height + 2 * MARGIN;
    int room_um = min_int(min_int(PAGE_WIDTH_MM * 1000 / width, PAGE_HEIGHT_MM * 1000 / height),
                          LARGEST_ROOM_MM * 1000);
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d.%03dmm\" height=\"%d.%03dmm\" "
            "viewBox=\"-%d -%d %d %d\">\n<title>Maze, %dx%d</title>\n"
            "<rect x=\"-%d\" y=\"-%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
            width * room_um / 1000, width * room_um % 1000, height * room_um / 1000,
            height * room_um % 1000, MARGIN, MARGIN, width, height, maze->width, maze->height,
            MARGIN, MARGIN, width, height);
    draw_walls(maze, out);
    if (path != NULL && path->length > 0)
        draw_path(maze, path, out);
    draw_ends(maze, out);
    fputs("</svg>\n", out);
}
