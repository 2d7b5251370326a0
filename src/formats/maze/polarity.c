/* Which of two symbols, such as 0 and 1, is the wall. A wrong guess is worse than asking. */
#include "formats/maze/reading.h"

enum { UNKNOWN = -1, MAZE_LIKE_SIDE = 7 };

struct contest {
    const struct reading *reading;
    const struct maze *tiles;
    uint8_t one, other;
};

static int symbol_at(const struct contest *contest, int x, int y)
{
    return grid_row(&contest->reading->grid, y)[x];
}

static int rival_of(const struct contest *contest, int symbol)
{
    return symbol == contest->one     ? contest->other
           : symbol == contest->other ? contest->one
                                      : UNKNOWN;
}

static bool is_solvable(const struct contest *contest, int wall)
{
    bool walls[SYMBOLS];
    memcpy(walls, contest->reading->walls, sizeof walls);
    walls[wall] = true;
    return trial_steps(contest->reading, walls) > 0;
}

/* The symbol that runs right round the outside, but for two narrow gaps and the marks. */
static int frame_symbol(const struct contest *contest, int *gaps)
{
    int marks = contest->reading->marks.count > 0 ? 2 : 0;
    for (int i = 0; i < 2 && min_int(contest->tiles->width, contest->tiles->height) >= 3; i++) {
        uint8_t wall = i == 0 ? contest->one : contest->other;
        struct border open = border_gaps(contest->tiles, wall);
        *gaps = open.count;
        if (open.count <= 2 + marks && open.tiles <= open.count + open.length / 16)
            return wall;
    }
    return UNKNOWN;
}

/* Rooms at every odd place and posts at every even one, as generators make them. */
static bool is_lattice(const struct contest *contest, int wall)
{
    const struct maze *tiles = contest->tiles;
    size_t strays = 0, marks = contest->reading->marks.count;
    for (int y = 1; y < tiles->height - 1 && strays <= marks; y++)
        for (int x = 2 - y % 2; x < tiles->width - 1; x += 2)
            strays += (symbol_at(contest, x, y) == wall) == (y % 2 == 1);
    return tiles->width % 2 == 1 && tiles->height % 2 == 1 && strays <= marks;
}

static int percent_floor_inside(const struct contest *contest, int wall)
{
    const struct maze *tiles = contest->tiles;
    int64_t floor = 0;
    for (int y = 1; y < tiles->height - 1; y++)
        for (int x = 1; x < tiles->width - 1; x++)
            floor += symbol_at(contest, x, y) != wall;
    return (int)(100 * floor / ((tiles->width - 2) * (tiles->height - 2)));
}

static int wall_by_end(const struct contest *contest, struct maze_point end)
{
    return maze_contains(contest->tiles, end.x, end.y)
               ? rival_of(contest, symbol_at(contest, end.x, end.y))
               : UNKNOWN;
}

/* An end that is given by number stands on the floor. */
static int wall_by_ends(const struct contest *contest, struct maze_point start,
                        struct maze_point goal)
{
    int first = wall_by_end(contest, start), second = wall_by_end(contest, goal);
    return first == UNKNOWN ? second : second == UNKNOWN || second == first ? first : UNKNOWN;
}

static struct maze_point point_of(struct pair pair)
{
    return (struct maze_point){pair.count > 0 ? pair.first : -1, pair.second};
}

/* The frame may also be the open ground round a few obstacles. */
static int wall_by_frame(const struct contest *contest, int frame, int gaps)
{
    const struct maze *tiles = contest->tiles;
    int floor = percent_floor_inside(contest, frame), rival = rival_of(contest, frame);
    bool large = min_int(tiles->width, tiles->height) >= MAZE_LIKE_SIDE;
    bool cornered = symbol_at(contest, 1, 1) != frame &&
                    symbol_at(contest, tiles->width - 2, tiles->height - 2) != frame;
    bool maze_like = (large && floor >= 40) || (gaps == 0 && (floor >= 45 || cornered)) ||
                     is_lattice(contest, frame);
    if (is_solvable(contest, frame))
        return maze_like || !is_solvable(contest, rival) ? frame : UNKNOWN;
    if (floor >= 45 && (gaps == 0 || large))
        return frame;
    return floor < 40 && is_solvable(contest, rival) ? rival : UNKNOWN;
}

/* With no frame the ends are marks, or else the corners, which must then be floor. */
static int wall_by_way(const struct contest *contest)
{
    const struct maze *tiles = contest->tiles;
    int floor = symbol_at(contest, 0, 0), wall = rival_of(contest, floor);
    if (contest->reading->marks.count > 0 || wall == UNKNOWN) {
        bool with_one = is_solvable(contest, contest->one);
        if (with_one == is_solvable(contest, contest->other))
            return UNKNOWN;
        return with_one ? contest->one : contest->other;
    }
    if (floor != symbol_at(contest, tiles->width - 1, tiles->height - 1))
        return UNKNOWN;
    bool has_two_gaps = border_gaps(tiles, (uint8_t)floor).count == 2;
    bool has_rival = (has_two_gaps || !is_solvable(contest, wall)) && is_solvable(contest, floor);
    return has_rival ? UNKNOWN : wall;
}

static int work_out_wall(const struct contest *contest)
{
    const struct reading *reading = contest->reading;
    int wall =
        wall_by_ends(contest, point_of(reading->stated.start), point_of(reading->stated.goal));
    if (wall != UNKNOWN)
        return wall;
    int gaps = 0;
    int frame = frame_symbol(contest, &gaps);
    bool large = min_int(contest->tiles->width, contest->tiles->height) >= MAZE_LIKE_SIDE;
    if (frame != UNKNOWN && (gaps == 0 || large) && is_lattice(contest, frame))
        return frame;
    wall = wall_by_ends(contest, reading->request.from, reading->request.to);
    if (wall != UNKNOWN)
        return wall;
    return frame != UNKNOWN ? wall_by_frame(contest, frame, gaps) : wall_by_way(contest);
}

bool polarity_settle(struct reading *reading, uint8_t one, uint8_t other)
{
    const struct grid *grid = &reading->grid;
    if (!stated_place_ends(reading, &grid->tiles, EITHER_WALL))
        return false;
    int wall = work_out_wall(&(struct contest){reading, &grid->tiles, one, other});
    if (wall != UNKNOWN)
        return reading->walls[wall] = true;
    if (reading->wrapping == WRAPPED_AS_PICTURE)
        return error_set(reading->error, _("either colour could be the wall; say --wall 1 for the "
                                           "darker or --wall 0 for the lighter"));
    return error_set(
        reading->error,
        _("either %1$s or %2$s could be the wall; say which with --wall %1$s or --wall %2$s"),
        grid_name(grid, one).text, grid_name(grid, other).text);
}
