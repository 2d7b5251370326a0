/*
 * Each solver marks a room with the way by which it came in. That mark says that the room has been
 * seen, takes the place of a stack, and leads back from the goal at the end.
 */
#include "algo/maze/solve.h"

#include <string.h>

#include "algo/maze/list.h"

enum { OUT_OF_MEMORY = -2 };

/* Passed by value, to stay in registers. A search returns the goal, or why it has none. */
struct search {
    struct maze maze;
    int steps[DIRECTIONS];
    const struct maze_observer *observer;
};

/* The exits of a marked room, without the one that it was entered by. */
static unsigned ways_onward(unsigned cell)
{
    static const uint8_t allowed[] = {0xf, 0xf, 0xf, 0xf, 0xb, 0x7, 0xe, 0xd};
    return cell & allowed[cell >> 5];
}

/* An entry is a room times 256, plus the mark that it will get unless another comes first. */
struct queue {
    int64_t *entries;
    int64_t *head, *tail, *limit;
};

/* Moves what waits to the front, so that the memory is that of the frontier alone. */
static struct queue make_room(struct queue queue)
{
    size_t count = 0, capacity = 0;
    if (queue.entries != NULL) {
        count = (size_t)(queue.tail - queue.head);
        capacity = (size_t)(queue.limit - queue.entries) + DIRECTIONS;
        memmove(queue.entries, queue.head, count * sizeof *queue.entries);
    }
    int64_t *entries =
        list_reserve(queue.entries, &capacity, 2 * count + 2 * DIRECTIONS, sizeof *entries);
    if (entries == NULL)
        return (struct queue){0};
    return (struct queue){entries, entries, entries + count, entries + capacity - DIRECTIONS};
}

static void tell_expanded(const struct search *search, int room)
{
    maze_tell(search->observer, MAZE_REACHED, room, -1);
    maze_tell(search->observer, MAZE_DROPPED, room, -1);
    for (enum direction way = DIR_UP; way <= DIR_LEFT; way++)
        if (maze_is_open(&search->maze, room, way) &&
            (search->maze.cells[room + search->steps[way]] & CELL_MARK) == 0)
            maze_tell(search->observer, MAZE_HELD, room + search->steps[way], (int)way);
}

/* A maze's forks cannot be predicted, so all four neighbours are written, and the open ones kept. */
static int breadth_first(struct search search)
{
    uint8_t *cells = search.maze.cells;
    const int64_t row = (int64_t)search.maze.stride * 256;
    struct queue queue = make_room((struct queue){0});
    int found = MAZE_NOWHERE;
    if (queue.entries == NULL)
        return OUT_OF_MEMORY;
    *queue.tail++ = (int64_t)search.maze.start * 256 + CELL_FLAG;
    cells[search.maze.start] &= CELL_EXITS | CELL_GOAL;
    while (queue.head < queue.tail) {
        int64_t entry = *queue.head++;
        int64_t room = entry >> 8;
        unsigned cell = cells[room];
        if ((cell & CELL_MARK) != 0)
            continue;
        cell |= (uint8_t)entry;
        cells[room] = (uint8_t)cell;
        if (search.observer != NULL)
            tell_expanded(&search, (int)room);
        if ((cell & CELL_GOAL) != 0) {
            found = (int)room;
            break;
        }
        unsigned ways = ways_onward(cell);
        entry = room * 256;
        *queue.tail = entry - row + cell_arrow(DIR_UP);
        queue.tail += ways >> DIR_UP & 1;
        *queue.tail = entry + 256 + cell_arrow(DIR_RIGHT);
        queue.tail += ways >> DIR_RIGHT & 1;
        *queue.tail = entry + row + cell_arrow(DIR_DOWN);
        queue.tail += ways >> DIR_DOWN & 1;
        *queue.tail = entry - 256 + cell_arrow(DIR_LEFT);
        queue.tail += ways >> DIR_LEFT;
        if (queue.tail > queue.limit && (queue = make_room(queue)).entries == NULL)
            return OUT_OF_MEMORY;
    }
    free(queue.entries);
    return found;
}

static int depth_first(struct search search)
{
    uint8_t *cells = search.maze.cells;
    int room = search.maze.start;
    unsigned ways = ways_onward(cells[room]);
    maze_tell(search.observer, MAZE_REACHED, room, -1);
    while ((cells[room] & CELL_GOAL) == 0) {
        while (ways != 0 && (cells[room + search.steps[ways_first(ways)]] & CELL_MARK) != 0)
            ways &= ways - 1;
        if (ways != 0) {
            enum direction way = ways_first(ways);
            room += search.steps[way];
            ways = ways_onward(cells[room] |= cell_arrow(way));
            maze_tell(search.observer, MAZE_REACHED, room, -1);
            maze_tell(search.observer, MAZE_HELD, room, (int)way);
        } else if (room != search.maze.start) {
            enum direction tried = cell_arrow_way(cells[room]);
            maze_tell(search.observer, MAZE_DROPPED, room, -1);
            room -= search.steps[tried];
            ways = ways_onward(cells[room]) & ~1U << tried;
            maze_tell(search.observer, MAZE_REACHED, room, -1);
        } else {
            return MAZE_NOWHERE;
        }
    }
    return room;
}

/* A* estimates by the distance to the box round the goals, which is never too much. */
struct box {
    int left, top, right, bottom;
};

static struct box box_goals(const struct maze *maze)
{
    struct box box = {maze->width, maze->height, -1, -1};
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++) {
            if (!maze_is_goal(maze, maze_room(maze, x, y)))
                continue;
            box.left = x < box.left ? x : box.left;
            box.top = y < box.top ? y : box.top;
            box.right = x > box.right ? x : box.right;
            box.bottom = y;
        }
    }
    return box;
}

static int outside(int at, int low, int high)
{
    return (at < low ? low - at : 0) + (at > high ? at - high : 0);
}

static int estimate(struct box box, int x, int y)
{
    return outside(x, box.left, box.right) + outside(y, box.top, box.bottom);
}

struct lead {
    uint16_t x, y;
    uint8_t mark;
};

struct pile {
    struct lead *leads;
    size_t count, capacity;
};

/* A step adds 0, 1 or 2 to steps taken plus estimate, so three piles serve as the priority queue.
 */
enum { PILES = 3 };

static bool add_lead(struct pile *pile, int x, int y, uint8_t mark)
{
    pile->leads = list_reserve(pile->leads, &pile->capacity, pile->count + 1, sizeof *pile->leads);
    if (pile->leads != NULL)
        pile->leads[pile->count++] = (struct lead){(uint16_t)x, (uint16_t)y, mark};
    return pile->leads != NULL;
}

static bool add_leads(const struct search *search, struct box box, struct lead from,
                      struct pile piles[PILES])
{
    const struct maze *maze = &search->maze;
    int room = maze_room(maze, from.x, from.y);
    int here = estimate(box, from.x, from.y);
    for (unsigned ways = ways_onward(maze->cells[room]); ways != 0; ways &= ways - 1) {
        enum direction way = ways_first(ways);
        int x = from.x + direction_dx(way), y = from.y + direction_dy(way);
        if ((maze->cells[room + search->steps[way]] & CELL_MARK) != 0)
            continue;
        int rise = 1 + estimate(box, x, y) - here;
        if (!add_lead(&piles[rise < PILES ? rise : PILES - 1], x, y, cell_arrow(way)))
            return false;
        maze_tell(search->observer, MAZE_HELD, room + search->steps[way], (int)way);
    }
    return true;
}

/* Marks the most promising room that has no mark yet. */
static bool take_lead(struct maze *maze, struct pile piles[PILES], struct lead *lead)
{
    while (piles[0].count + piles[1].count + piles[2].count > 0) {
        if (piles[0].count == 0) {
            struct pile empty = piles[0];
            piles[0] = piles[1];
            piles[1] = piles[2];
            piles[2] = empty;
            continue;
        }
        *lead = piles[0].leads[--piles[0].count];
        uint8_t *cell = &maze->cells[maze_room(maze, lead->x, lead->y)];
        if ((*cell & CELL_MARK) == 0) {
            *cell |= lead->mark;
            return true;
        }
    }
    return false;
}

static int a_star(struct search search)
{
    struct maze *maze = &search.maze;
    struct box box = box_goals(maze);
    struct pile piles[PILES] = {{0}};
    struct lead lead = {(uint16_t)maze_x(maze, maze->start), (uint16_t)maze_y(maze, maze->start),
                        0};
    int found = MAZE_NOWHERE;
    while (found == MAZE_NOWHERE && box.right >= 0) {
        int room = maze_room(maze, lead.x, lead.y);
        maze_tell(search.observer, MAZE_REACHED, room, -1);
        maze_tell(search.observer, MAZE_DROPPED, room, -1);
        if (maze_is_goal(maze, room))
            found = room;
        else if (!add_leads(&search, box, lead, piles))
            found = OUT_OF_MEMORY;
        else if (!take_lead(maze, piles, &lead))
            break;
    }
    for (int i = 0; i < PILES; i++)
        free(piles[i].leads);
    return found;
}

static bool trace_back(const struct search *search, int room, struct maze_path *path)
{
    uint8_t *ways = NULL;
    size_t length = 0, capacity = 0;
    while (room != search->maze.start) {
        if ((ways = list_reserve(ways, &capacity, length + 1, 1)) == NULL)
            return false;
        enum direction way = cell_arrow_way(search->maze.cells[room]);
        ways[length++] = (uint8_t)way;
        room -= search->steps[way];
    }
    for (size_t i = 0; i < length / 2; i++) {
        uint8_t way = ways[i];
        ways[i] = ways[length - 1 - i];
        ways[length - 1 - i] = way;
    }
    *path = (struct maze_path){(int)length, ways};
    return true;
}

bool maze_solve(struct maze *maze, enum maze_solver solver, const struct maze_observer *observer,
                struct maze_path *path)
{
    static int (*const solvers[])(struct search search) = {
        [MAZE_BREADTH_FIRST] = breadth_first,
        [MAZE_DEPTH_FIRST] = depth_first,
        [MAZE_A_STAR] = a_star,
    };
    const struct search search = {*maze, {-maze->stride, 1, maze->stride, -1}, observer};
    *path = (struct maze_path){-1, NULL};
    maze->cells[maze->start] |= CELL_FLAG;
    int goal = solvers[solver](search);
    bool ok = goal == MAZE_NOWHERE || (goal >= 0 && trace_back(&search, goal, path));
    maze_clear_marks(maze);
    return ok;
}
