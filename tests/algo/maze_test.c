#include <stdlib.h>
#include <string.h>

#include "algo/maze/fold.h"
#include "algo/maze/generate.h"
#include "algo/maze/solve.h"
#include "support/test.h"

static struct maze make(int width, int height, int generator, int loops, uint64_t seed)
{
    struct maze maze;
    struct rng rng = rng_seeded(seed);
    ck_assert(maze_generate(
        &maze, (struct maze_plan){width, height, (enum maze_generator)generator, loops}, &rng,
        NULL));
    return maze;
}

static int32_t *distances_from_start(const struct maze *maze)
{
    return maze_distances(maze, (struct maze_survey){maze->start, MAZE_NOWHERE, NULL, 0});
}

/* Connected, with one passage fewer than rooms, each of which is known from both sides. */
static void assert_perfect(const struct maze *maze)
{
    int32_t *distances = distances_from_start(maze);
    int exits = 0, reached = 0, one_sided = 0;
    for (int room = 0; room < (int)maze_span(maze); room++) {
        reached += distances[room] > 0;
        exits += ways_count(maze_exits(maze, room));
        for (enum direction way = DIR_UP; way <= DIR_LEFT; way++)
            one_sided += maze_is_open(maze, room, way) &&
                         !maze_is_open(maze, maze_beside(maze, room, way), direction_opposite(way));
    }
    free(distances);
    ck_assert_int_eq(one_sided, 0);
    ck_assert_int_eq(reached, maze->width * maze->height);
    ck_assert_int_eq(exits, 2 * (reached - 1));
}

START_TEST(every_maze_is_a_spanning_tree)
{
    /* The larger ones end on, and just past, the edges of the blocks that some work in. */
    static const int sizes[][2] = {{1, 2},   {2, 1},   {2, 2},   {1, 300},   {300, 1},  {3, 7},
                                   {20, 20}, {129, 2}, {2, 257}, {256, 129}, {260, 260}};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        for (int seed = 0; seed < (sizes[i][0] * sizes[i][1] > 100 ? 1 : 20); seed++) {
            struct maze maze = make(sizes[i][0], sizes[i][1], _i, 0, (uint64_t)seed);
            assert_perfect(&maze);
            maze_free(&maze);
        }
    }
}
END_TEST

START_TEST(the_dead_ends_show_which_algorithm_it_is)
{
    static const double shares[MAZE_GENERATORS][2] = {
        [MAZE_BACKTRACKER] = {9.7, 10.3},    [MAZE_HUNT_AND_KILL] = {9, 11},
        [MAZE_DIVISION] = {23, 27},          [MAZE_BINARY_TREE] = {24.7, 25.3},
        [MAZE_SIDEWINDER] = {27.4, 28},      [MAZE_WILSON] = {29.1, 29.7},
        [MAZE_ALDOUS_BRODER] = {29.1, 29.7}, [MAZE_ELLER] = {29, 30},
        [MAZE_KRUSKAL] = {30.2, 30.8},       [MAZE_PRIM] = {32, 36},
    };
    enum { MAZES = 16 };
    double percent = 0;
    for (int seed = 0; seed < MAZES; seed++) {
        struct maze maze = make(100, 100, _i, 0, (uint64_t)seed);
        percent += maze_dead_ends(&maze) / 100.0 / MAZES;
        maze_free(&maze);
    }
    ck_assert_double_ge(percent, shares[_i][0]);
    ck_assert_double_le(percent, shares[_i][1]);
}
END_TEST

START_TEST(the_seams_between_blocks_do_not_show)
{
    enum { BLOCK = 128, SIDE = 5 * BLOCK };
    struct maze maze = make(SIDE, SIDE, _i, 0, 1);
    int open = 0;
    for (int seam = BLOCK; seam < SIDE; seam += BLOCK)
        for (int i = 0; i < SIDE; i++)
            open += maze_is_open(&maze, maze_room(&maze, seam, i), DIR_LEFT) +
                    maze_is_open(&maze, maze_room(&maze, i, seam), DIR_UP);
    ck_assert_double_eq_tol(open / (8.0 * SIDE), 0.5, 0.025);
    ck_assert_double_eq_tol(100.0 * maze_dead_ends(&maze) / SIDE / SIDE,
                            _i == MAZE_KRUSKAL ? 30.6 : 35.6, 0.3);
    maze_free(&maze);
}
END_TEST

/* Pearson's statistic, for how far the 192 trees of a 3x3 grid are from equally likely. */
static double unevenness(int generator)
{
    enum { TREES = 192, EACH = 100 };
    static int seen[1 << 18];
    memset(seen, 0, sizeof seen);
    for (int seed = 0; seed < TREES * EACH; seed++) {
        struct maze maze;
        struct rng rng = rng_seeded((uint64_t)seed);
        maze_generate(&maze, (struct maze_plan){3, 3, (enum maze_generator)generator, 0}, &rng,
                      NULL);
        unsigned key = 0;
        for (int i = 0; i < 9; i++)
            key = key << 2 | (maze_exits(&maze, maze_room(&maze, i % 3, i / 3)) >> DIR_RIGHT & 3);
        seen[key]++;
        maze_free(&maze);
    }
    int trees = 0;
    double sum = 0;
    for (int key = 0; key < 1 << 18; key++) {
        trees += seen[key] > 0;
        sum += seen[key] > 0 ? (seen[key] - EACH) * (seen[key] - EACH) / (double)EACH : 0;
    }
    ck_assert_int_eq(trees, TREES);
    return sum;
}

START_TEST(the_random_walks_are_uniform)
{
    const double chance_in_a_thousand = 257; /* at 191 degrees of freedom */
    ck_assert_double_lt(unevenness(MAZE_WILSON), chance_in_a_thousand);
    ck_assert_double_lt(unevenness(MAZE_ALDOUS_BRODER), chance_in_a_thousand);
    ck_assert_double_gt(unevenness(MAZE_KRUSKAL), chance_in_a_thousand);
}
END_TEST

START_TEST(loops_open_their_share_of_the_dead_ends)
{
    struct maze perfect = make(40, 30, _i, 0, 5);
    int before = maze_dead_ends(&perfect);
    for (int percent = 10; percent <= 100; percent += 30) {
        struct maze maze = make(40, 30, _i, percent, 5);
        ck_assert_double_eq_tol(maze_dead_ends(&maze), before * (100 - percent) / 100.0, 1.6);
        int closed = 0;
        for (int room = 0; room < (int)maze_span(&maze); room++)
            closed += (perfect.cells[room] & ~maze.cells[room]) != 0;
        ck_assert_int_eq(closed, 0);
        maze_free(&maze);
    }
    maze_free(&perfect);
    struct maze corridor = make(1, 5, _i, 100, 5);
    assert_perfect(&corridor);
    maze_free(&corridor);
}
END_TEST

START_TEST(a_seed_gives_the_same_maze_everywhere)
{
    static const uint32_t digests[MAZE_GENERATORS] = {
        628976470,  3262996125, 3070410631, 3065162789, 341197957,
        1436812429, 1648615782, 1281433907, 3982682350, 821765461};
    struct maze maze = make(140, 9, _i, 20, 2026);
    uint32_t digest = 0;
    for (size_t room = 0; room < maze_span(&maze); room++)
        digest = digest * 31 + maze.cells[room];
    ck_assert_uint_eq(digest, digests[_i]);
    maze_free(&maze);
}
END_TEST

static void assert_leads_to_a_goal(const struct maze *maze, struct maze_path path)
{
    int room = maze->start, step = 0;
    for (; step < path.length && maze_is_open(maze, room, path.ways[step]); step++)
        room = maze_beside(maze, room, path.ways[step]);
    ck_assert_int_eq(step, path.length);
    ck_assert(maze_is_goal(maze, room));
}

static void assert_solvers_agree_with_distances(struct maze *maze)
{
    struct maze before;
    ck_assert(maze_copy(&before, maze));
    int32_t *distances =
        maze_distances(maze, (struct maze_survey){MAZE_NOWHERE, MAZE_NOWHERE, NULL, 0});
    int shortest = distances[maze->start] - 1;
    for (enum maze_solver solver = 0; solver < MAZE_SOLVERS; solver++) {
        struct maze_path path;
        ck_assert(maze_solve(maze, solver, NULL, &path));
        if (solver != MAZE_DEPTH_FIRST || shortest < 0)
            ck_assert_int_eq(path.length, shortest);
        if (shortest >= 0)
            assert_leads_to_a_goal(maze, path);
        ck_assert(memcmp(before.cells, maze->cells, maze_span(maze)) == 0);
        free(path.ways);
    }
    free(distances);
    maze_free(&before);
}

static int random_room(const struct maze *maze, struct rng *rng)
{
    int x = rng_below(rng, maze->width);
    return maze_room(maze, x, rng_below(rng, maze->height));
}

START_TEST(solvers_find_the_way_between_rooms)
{
    struct rng rng = rng_seeded(3);
    for (int i = 0; i < 200; i++) {
        int width = 1 + rng_below(&rng, 25), height = 2 + rng_below(&rng, 25);
        struct maze maze = make(width, height, i % MAZE_GENERATORS, i % 3 * 50, (uint64_t)i);
        maze.start = random_room(&maze, &rng);
        for (int goals = i % 4; goals > 0; goals--)
            maze.cells[random_room(&maze, &rng)] |= CELL_GOAL;
        assert_solvers_agree_with_distances(&maze);
        maze_free(&maze);
    }
}
END_TEST

/* Scattered walls; or, for half of them, walls on a lattice with the ends anywhere. */
START_TEST(solvers_find_the_way_between_tiles_or_that_there_is_none)
{
    struct rng rng = rng_seeded(4);
    int folded = 0;
    for (int i = 0; i < 600; i++) {
        struct maze maze;
        int width = 3 + 2 * rng_below(&rng, 12), height = 3 + 2 * rng_below(&rng, 5);
        ck_assert(maze_create(&maze, width, height));
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                if (i % 2 == 1 && x % 2 == y % 2 ? x % 2 == 0 : rng_below(&rng, 3) == 0)
                    maze.cells[maze_room(&maze, x, y)] = CELL_SOLID;
        maze.start = random_room(&maze, &rng);
        maze.cells[maze.start] = 0;
        for (int goals = 1 + (i % 5 == 0); goals > 0; goals--)
            maze.cells[random_room(&maze, &rng)] = CELL_GOAL;
        ck_assert(maze_join_tiles(&maze));
        assert_solvers_agree_with_distances(&maze);

        struct fold fold;
        if (maze_fold(&maze, &fold)) {
            folded++;
            maze_free(&fold.rooms);
        }
        maze_free(&maze);
    }
    ck_assert_int_gt(folded, 20);
}
END_TEST

static void count_reached(void *count, enum maze_event event, int room, int way)
{
    (void)room, (void)way;
    *(int *)count += event == MAZE_REACHED;
}

START_TEST(a_star_crosses_an_open_hall_without_searching_it)
{
    struct maze maze;
    ck_assert(maze_create(&maze, 300, 300) && maze_join_tiles(&maze));
    maze.cells[maze_room(&maze, 299, 299)] |= CELL_GOAL;
    int reached[MAZE_SOLVERS] = {0};
    for (enum maze_solver solver = 0; solver < MAZE_SOLVERS; solver++) {
        struct maze_path path;
        ck_assert(maze_solve(&maze, solver,
                             &(struct maze_observer){count_reached, &reached[solver]}, &path));
        free(path.ways);
    }
    ck_assert_int_eq(reached[MAZE_BREADTH_FIRST], 300 * 300);
    ck_assert_int_eq(reached[MAZE_A_STAR], 599);
    maze_free(&maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_maze_is_a_spanning_tree, 0, MAZE_GENERATORS);
    tcase_add_loop_test(tests, the_dead_ends_show_which_algorithm_it_is, 0, MAZE_GENERATORS);
    tcase_add_loop_test(tests, the_seams_between_blocks_do_not_show, MAZE_KRUSKAL, MAZE_PRIM + 1);
    tcase_add_test(tests, the_random_walks_are_uniform);
    tcase_add_loop_test(tests, loops_open_their_share_of_the_dead_ends, 0, MAZE_GENERATORS);
    tcase_add_loop_test(tests, a_seed_gives_the_same_maze_everywhere, 0, MAZE_GENERATORS);
    tcase_add_test(tests, solvers_find_the_way_between_rooms);
    tcase_add_test(tests, solvers_find_the_way_between_tiles_or_that_there_is_none);
    tcase_add_test(tests, a_star_crosses_an_open_hall_without_searching_it);
}
