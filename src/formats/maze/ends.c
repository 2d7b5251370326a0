/* Where a maze starts and ends: as told, or at marks, or at two gaps, or in opposite corners. */
#include <string.h>

#include "formats/maze/reading.h"

/* Of two marks, the one that comes first here is the start: S/E, A/B, B/E, P/G, M/C, E/X, @/$. */
static const char mark_order[] = "SA@&PMRIHJKLNQUV^<OBEGFTDCYWZX$!*>+";
static const char lone_starts[] = "SA@P", lone_goals[] = "BEGF$";
static const char trails[] = "*+OX^V<>"; /* what other programs draw a solution with */

struct gap gap_at(int x, int y, enum direction side)
{
    static const int ranks[] = {[DIR_UP] = 0, [DIR_LEFT] = 1, [DIR_RIGHT] = 2, [DIR_DOWN] = 3};
    return (struct gap){x, y, ranks[side] * 2 * MAZE_TILES_MAX + x + y};
}

/* Clockwise from the top left. */
static struct gap border_tile(const struct maze *maze, int index)
{
    int right = maze->width - 1, bottom = maze->height - 1;
    if (index <= right)
        return gap_at(index, 0, DIR_UP);
    if (index < right + bottom)
        return gap_at(right, index - right, DIR_RIGHT);
    if (index <= 2 * right + bottom)
        return gap_at(2 * right + bottom - index, bottom, DIR_DOWN);
    return gap_at(0, 2 * (right + bottom) - index, DIR_LEFT);
}

static bool is_in_run(const struct maze *maze, int index, bool solid)
{
    struct gap tile = border_tile(maze, index);
    return maze_is_solid(maze, maze_room(maze, tile.x, tile.y)) == solid;
}

struct border border_runs(const struct maze *maze, bool solid)
{
    struct border border = {.length = 2 * (maze->width + maze->height - 2)};
    if (maze->width < 2 || maze->height < 2)
        return border;
    int first = 0;
    while (first < border.length && is_in_run(maze, first, solid))
        first++;
    bool running = false;
    for (int i = 0; i < border.length; i++) {
        int index = (first + i) % border.length;
        bool begins = !running;
        running = is_in_run(maze, index, solid);
        border.tiles += running;
        border.count += running && begins;
        if (!running || border.count > GAPS_KEPT)
            continue;
        struct gap tile = border_tile(maze, index), *kept = &border.gaps[border.count - 1];
        bool far_corner = kept->x == maze->width - 1 && kept->y == maze->height - 1;
        if (begins || (tile.rank < kept->rank && !far_corner) ||
            index == maze->width + maze->height - 2)
            *kept = tile;
    }
    return border;
}

/* The floor that is nearest to the top left, or to the bottom right. */
static int corner(const struct maze *maze, bool far)
{
    for (int sum = 0; sum < maze->width + maze->height - 1; sum++) {
        for (int y = max_int(0, sum - maze->width + 1); y <= min_int(sum, maze->height - 1); y++) {
            int room = far ? maze_room(maze, maze->width - 1 - (sum - y), maze->height - 1 - y)
                           : maze_room(maze, sum - y, y);
            if (!maze_is_solid(maze, room))
                return room;
        }
    }
    return MAZE_NOWHERE;
}

struct ends {
    int start, goal;
    char goal_symbol; /* every mark of this kind is a goal */
};

static struct border gaps_of(const struct reading *reading, const struct maze *maze)
{
    if (maze->tiled)
        return border_runs(maze, false);
    return (struct border){{reading->gaps[0], reading->gaps[1]}, reading->gap_count, 0, 0};
}

/* Fills in the ends that the file does not name. */
static void add_unnamed(const struct reading *reading, const struct maze *maze, struct ends *ends)
{
    struct border border = gaps_of(reading, maze);
    bool swap = border.count == 2 && border.gaps[1].rank < border.gaps[0].rank;
    int first = maze_room(maze, border.gaps[swap].x, border.gaps[swap].y);
    int last = maze_room(maze, border.gaps[!swap].x, border.gaps[!swap].y);
    int named = ends->start != MAZE_NOWHERE ? ends->start : ends->goal;
    bool unwalled = maze->tiled && !maze_is_solid(maze, 0) &&
                    !maze_is_solid(maze, maze_room(maze, maze->width - 1, maze->height - 1));
    if (border.count == 1 && named != MAZE_NOWHERE && named != first && !unwalled) {
        last = first;
    } else if (border.count != 2 || unwalled) {
        first = corner(maze, false);
        last = corner(maze, true);
    }
    if (ends->start == MAZE_NOWHERE)
        ends->start = first == named ? last : first;
    if (ends->goal == MAZE_NOWHERE)
        ends->goal = last == named ? first : last;
}

struct kind {
    const struct mark *first, *second;
};

/* The kinds of mark that are ends, in the order of mark_order. Returns how many there are. */
static int list_kinds(const struct reading *reading, struct kind kinds[sizeof mark_order])
{
    for (size_t i = 0; i < reading->mark_count; i++) {
        struct kind *kind = &kinds[strchr(mark_order, reading->marks[i].symbol) - mark_order];
        if (kind->second == NULL)
            *(kind->first == NULL ? &kind->first : &kind->second) = &reading->marks[i];
    }
    int count = 0;
    for (size_t i = 0; i < sizeof mark_order; i++)
        if (kinds[i].first != NULL &&
            (kinds[i].second == NULL || strchr(trails, mark_order[i]) == NULL))
            kinds[count++] = kinds[i];
    return count;
}

static const struct mark *odd_one_out(const struct kind *kinds, int count)
{
    for (int i = 0; i < count; i++)
        if (strchr("SEG", kinds[i].first->symbol) == NULL)
            return kinds[i].first;
    return kinds[count - 1].first;
}

static bool add_marked(const struct reading *reading, const struct maze *maze, struct ends *ends,
                       struct error *error)
{
    struct kind kinds[sizeof mark_order] = {{0}};
    int count = list_kinds(reading, kinds);
    if (count == 0)
        return true;
    const struct mark *start = kinds[0].first, *goal = kinds[count - 1].first;
    if (count == 1 && strchr(lone_starts, start->symbol) != NULL)
        goal = NULL;
    else if (count == 1 && strchr(lone_goals, goal->symbol) != NULL)
        start = NULL;
    else if (count != 2)
        return error_at(error, odd_one_out(kinds, count)->line,
                        _("unexpected '%c' in the maze; mark a start and a goal, such as S and E"),
                        odd_one_out(kinds, count)->symbol);
    if (start != NULL && kinds[0].second != NULL && reading->request.from.x < 0)
        return error_at(error, kinds[0].second->line,
                        _("a second start '%1$c'; the first is on line %2$ld"), start->symbol,
                        start->line);
    if (start != NULL)
        ends->start = maze_room(maze, start->x, start->y);
    if (goal != NULL)
        *ends = (struct ends){ends->start, maze_room(maze, goal->x, goal->y), goal->symbol};
    return true;
}

static bool take_told(const struct maze *maze, const char *option, struct maze_point point,
                      int *room, struct error *error)
{
    if (point.x < 0)
        return true;
    if (!maze_contains(maze, point.x, point.y))
        return error_set(error, _("--%1$s %2$d,%3$d lies outside the maze, which is %4$dx%5$d"),
                         option, point.x, point.y, maze->width, maze->height);
    *room = maze_room(maze, point.x, point.y);
    return !maze_is_solid(maze, *room) ||
           error_set(error, _("--%1$s %2$d,%3$d lies in a wall"), option, point.x, point.y);
}

bool ends_settle(const struct reading *reading, struct maze *maze, struct error *error)
{
    const struct maze_request *request = &reading->request;
    struct ends ends = {MAZE_NOWHERE, MAZE_NOWHERE, '\0'};
    if (reading->start.count > 0)
        ends.start = maze_room(maze, reading->start.first, reading->start.second);
    if (reading->goal.count > 0)
        ends.goal = maze_room(maze, reading->goal.first, reading->goal.second);
    if ((request->from.x < 0 || request->to.x < 0) && !add_marked(reading, maze, &ends, error))
        return false;
    if (ends.start == MAZE_NOWHERE || ends.goal == MAZE_NOWHERE)
        add_unnamed(reading, maze, &ends);
    if (ends.start == MAZE_NOWHERE || ends.goal == MAZE_NOWHERE ||
        maze_is_solid(maze, ends.start) || maze_is_solid(maze, ends.goal))
        return error_set(error, _("the maze has no floor to start and end on"));
    if (!take_told(maze, "from", request->from, &ends.start, error) ||
        !take_told(maze, "to", request->to, &ends.goal, error))
        return false;

    maze->start = ends.start;
    maze->cells[ends.goal] |= CELL_GOAL;
    for (size_t i = 0; i < reading->mark_count && request->to.x < 0; i++) {
        int room = maze_room(maze, reading->marks[i].x, reading->marks[i].y);
        if (reading->marks[i].symbol == ends.goal_symbol && !maze_is_solid(maze, room))
            maze->cells[room] |= CELL_GOAL;
    }
    return true;
}
