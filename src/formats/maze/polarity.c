/* Whether a matrix has 0 or 1 for its walls. A wrong guess is worse than asking. */
#include <stdlib.h>

#include "algo/maze/solve.h"
#include "formats/maze/reading.h"

enum { UNKNOWN = -1, MAZE_LIKE_SIDE = 7 };

static int digit_at(const struct maze *maze, int x, int y)
{
    return maze_is_solid(maze, maze_room(maze, x, y));
}

static void make_solid(const struct reading *reading, struct maze *maze, int wall)
{
    for (int y = 0; wall == 0 && y < maze->height; y++) {
        uint8_t *row = &maze->cells[maze_room(maze, 0, y)];
        for (int x = 0, width = maze->width; x < width; x++)
            row[x] ^= CELL_SOLID;
    }
    for (size_t i = 0; i < reading->mark_count; i++)
        maze->cells[maze_room(maze, reading->marks[i].x, reading->marks[i].y)] = 0;
}

static bool is_solvable(const struct reading *reading, int wall)
{
    struct maze trial;
    struct maze_path path = {-1, NULL};
    struct error ignored;
    if (maze_copy(&trial, &reading->maze)) {
        make_solid(reading, &trial, wall);
        if (maze_join_tiles(&trial) && ends_settle(reading, &trial, &ignored))
            maze_solve(&trial, MAZE_DEPTH_FIRST, NULL, &path);
    }
    maze_free(&trial);
    free(path.ways);
    return path.length > 0;
}

/* The digit that runs right round the outside, but for two narrow gaps at most. */
static int frame_digit(const struct reading *reading, int *gaps)
{
    const struct maze *maze = &reading->maze;
    int marks = reading->mark_count > 0 ? 2 : 0; /* each is held as a zero */
    for (int wall = 0; wall <= 1 && maze->width >= 3 && maze->height >= 3; wall++) {
        struct border open = border_runs(maze, wall == 0);
        *gaps = open.count;
        if (open.count <= 2 + marks && open.tiles <= open.count + open.length / 16)
            return wall;
    }
    return UNKNOWN;
}

/* Rooms at every odd place and posts at every even one, as generators make them. */
static bool is_lattice(const struct reading *reading, int wall)
{
    const struct maze *maze = &reading->maze;
    size_t strays = 0;
    for (int y = 1; y < maze->height - 1 && strays <= reading->mark_count; y++)
        for (int x = 2 - y % 2; x < maze->width - 1; x += 2)
            strays += (digit_at(maze, x, y) == wall) == (y % 2 == 1);
    return maze->width % 2 == 1 && maze->height % 2 == 1 && strays <= reading->mark_count;
}

static int percent_floor_inside(const struct maze *maze, int wall)
{
    int64_t floor = 0;
    for (int y = 1; y < maze->height - 1; y++)
        for (int x = 1; x < maze->width - 1; x++)
            floor += digit_at(maze, x, y) != wall;
    return (int)(100 * floor / ((maze->width - 2) * (maze->height - 2)));
}

/* An end that is given by number stands on the floor. */
static int wall_by_ends(const struct maze *maze, struct maze_point start, struct maze_point goal)
{
    int first = maze_contains(maze, start.x, start.y) ? digit_at(maze, start.x, start.y) : UNKNOWN;
    int second = maze_contains(maze, goal.x, goal.y) ? digit_at(maze, goal.x, goal.y) : first;
    return second != UNKNOWN && (first == UNKNOWN || first == second) ? 1 - second : UNKNOWN;
}

static struct maze_point point_of(struct pair pair)
{
    return (struct maze_point){pair.count > 0 ? pair.first : -1, pair.second};
}

/* The frame may also be the open ground round a few obstacles. */
static int wall_by_frame(const struct reading *reading, int frame, int gaps)
{
    const struct maze *maze = &reading->maze;
    int floor = percent_floor_inside(maze, frame);
    bool large = min_int(maze->width, maze->height) >= MAZE_LIKE_SIDE;
    bool cornered =
        digit_at(maze, 1, 1) != frame && digit_at(maze, maze->width - 2, maze->height - 2) != frame;
    bool maze_like = (large && floor >= 40) || (gaps == 0 && (floor >= 45 || cornered)) ||
                     is_lattice(reading, frame);
    if (is_solvable(reading, frame))
        return maze_like || !is_solvable(reading, 1 - frame) ? frame : UNKNOWN;
    if (floor >= 45 && (gaps == 0 || large))
        return frame;
    return floor < 40 && is_solvable(reading, 1 - frame) ? 1 - frame : UNKNOWN;
}

/* With no frame the ends are marks, or else the corners, which must then be floor. */
static int wall_by_way(const struct reading *reading)
{
    const struct maze *maze = &reading->maze;
    if (reading->mark_count > 0) {
        bool with_ones = is_solvable(reading, 1);
        return with_ones != is_solvable(reading, 0) ? with_ones : UNKNOWN;
    }
    int floor = digit_at(maze, 0, 0);
    if (floor != digit_at(maze, maze->width - 1, maze->height - 1))
        return UNKNOWN;
    bool has_two_gaps = border_runs(maze, floor == 0).count == 2;
    bool has_rival =
        (has_two_gaps || !is_solvable(reading, 1 - floor)) && is_solvable(reading, floor);
    return has_rival ? UNKNOWN : 1 - floor;
}

static int work_out_wall(const struct reading *reading)
{
    const struct maze *maze = &reading->maze;
    int wall = wall_by_ends(maze, point_of(reading->start), point_of(reading->goal));
    if (wall != UNKNOWN)
        return wall;
    int gaps = 0;
    int frame = frame_digit(reading, &gaps);
    if (frame != UNKNOWN && (gaps == 0 || min_int(maze->width, maze->height) >= MAZE_LIKE_SIDE) &&
        is_lattice(reading, frame))
        return frame;
    wall = wall_by_ends(maze, reading->request.from, reading->request.to);
    if (wall != UNKNOWN)
        return wall;
    return frame != UNKNOWN ? wall_by_frame(reading, frame, gaps) : wall_by_way(reading);
}

bool polarity_settle(struct reading *reading)
{
    int wall = reading->request.wall;
    if (wall == UNKNOWN && !notes_place_ends(reading, true))
        return false;
    wall = wall == UNKNOWN ? work_out_wall(reading) : wall;
    if (wall == UNKNOWN)
        return error_set(reading->error, _("either 0 or 1 could be the wall in this matrix; say "
                                           "which with --wall 0 or --wall 1"));
    make_solid(reading, &reading->maze, wall);
    return true;
}
