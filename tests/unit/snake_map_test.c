#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "games/snake/view/board.h"
#include "support/snake_games.h"
#include "support/test.h"

#define ROOM "########\n#      #\n#  #   #\n#   @  #\n#      #\n########\n"

/* The size, the start, and the walls in reading order. */
static const char *summary(const char *text, size_t length)
{
    struct snake_map map;
    struct error error;
    if (!snake_map_read(text, length, &map, &error))
        return test_format("line %ld: %s", error.line, error.text);
    const char *said = test_format("%s %dx%d at %d%c", map.name, map.field.width, map.field.height,
                                   map.start.cell, "^>v<"[map.start.heading]);
    for (int cell = 0; cell < field_cells(&map.field); cell++)
        if (field_at(&map.field, cell) == TILE_WALL)
            said = test_format("%s %d", said, cell);
    field_free(&map.field);
    return said;
}

START_TEST(maps_are_read_as_people_write_them)
{
    static const char *const cases[][2] = {
        {ROOM, " 6x4 at 15> 8"},
        {"\xef\xbb\xbf\n\n" ROOM "\n  \n", " 6x4 at 15> 8"},
        {"########  \r\n#......#\r\n#..#...#\t\r\n#...@..#\r\n#......#\r\n########",
         " 6x4 at 15> 8"},
        {"  ########\n  #      #\n  #  #   #\n  #   @  #\n  #      #\n  ########\n",
         " 6x4 at 15> 8"},
        {"; start @\nname = Caf\xc3\xa9 \033\nauthor=A #1\n\nstart\n" ROOM "end",
         "Caf? ? 6x4 at 15> 8"},
        {"start\n; a note\n\n.x..\n....\n\n..#.\n....\nend\nnotes\n", " 4x4 at 2> 10"},
        {"      \n  #   \n      \n      \n  \n", " 6x4 at 2> 8"}, /* spaces give the size */
        {"name=Plain\n" ROOM, "Plain 6x4 at 15> 8"},
        {"#\n\n\n    #\n", " 5x4 at 3> 0 19"},                /* an editor has trimmed the floor */
        {"......\n#@....\n......\n......\n", " 6x4 at 9> 6"}, /* no room behind the start */
        {".#...\n@#...\n.#...\n.#...\n.#...\n", " 5x5 at 5^ 1 6 11 16 21"},
        {".#....\n##....\n......\n......\n", " 6x4 at 4> 1 6 7"}, /* in the larger room */
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(summary(cases[i][0], strlen(cases[i][0])), cases[i][1]);
}
END_TEST

START_TEST(utf16_is_read_too)
{
    char wide[2 * sizeof ROOM] = {'\xff', '\xfe'};
    for (size_t i = 0; i < strlen(ROOM); i++)
        wide[2 + 2 * i] = ROOM[i];
    ck_assert_str_eq(summary(wide, sizeof wide), " 6x4 at 15> 8");
}
END_TEST

START_TEST(a_bad_map_gets_its_line_and_the_cause)
{
    const char *const cases[][2] = {
        {"", "line 1: there is no map"},
        {"....\n..x.\n", "line 2: column 3 is 'x'"},
        {"....\n.\t..\n", "line 2: column 2 is a tab"},
        {"....\n..\xe2\x96\x88.\n", "line 2: column 3 is not plain ASCII"},
        {"\n...\n...\n...\n", "line 2: the map is 3x3"},
        {"..@.\n....\n..@.\n....\n", "line 3: a second '@'; the start is on line 1"},
        {"name=A\nstart\n" ROOM, "line 2: 'start' has no 'end'"},
        {ROOM "end\n", "line 7: 'end' has no 'start'"},
        {"####\n####\n####\n####\n", "line 1: the map has no floor"},
        {"......\n###...\n.@#...\n..#...\n", "line 3: no room to start"},
        {test_format("#\n%300s\n", "#"), "line 2: the map is larger than the limit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(summary(cases[i][0], strlen(cases[i][0])), cases[i][1]);
    assert_contains(summary("..\0.\n", 5), "line 1: column 3");
}
END_TEST

static struct snake_state *game_on(const char *map, const char *options)
{
    return snake_from_request(options, 1,
                              (struct deal_request){.file = map, .file_length = strlen(map)});
}

START_TEST(a_map_is_won_by_filling_what_can_be_reached)
{
    struct snake_state *game = game_on("....#...\n#####...\n........\n.@......\n", "food=20");
    ck_assert_int_eq(field_count(&game->field, TILE_SEALED), 4);
    ck_assert_int_eq(field_count(&game->field, TILE_FOOD), 19);
    snake_destroy(game);

    game = game_on("..@.#...\n#####...\n........\n........\n", "");
    snake_run(game);
    snake_tick(game, 1);
    ck_assert_int_eq(game->players[0].fate, FATE_FILLED);
    snake_destroy(game);
}
END_TEST

START_TEST(each_map_has_scores_of_its_own)
{
    struct snake_state *one = game_on("name=Pen\n" ROOM, ""),
                       *other = game_on("name=Pen\n......\n\n...@\n#\n", "");
    assert_contains(one->score_key, "Classic Pen #");
    ck_assert_str_ne(one->score_key, other->score_key);
    snake_destroy(one);
    snake_destroy(other);
}
END_TEST

START_TEST(the_levels_of_an_installed_nsnake_fit_80x24_and_can_be_played)
{
    glob_t found;
    if (glob("/usr/share/games/nsnake/levels/*.nsnake", 0, NULL, &found) != 0) {
        puts("skipped: nsnake is not installed");
        return;
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct snake_state *game = game_on(test_read_file(found.gl_pathv[i]), "");
        struct layout layout = {.canvas = &(struct canvas){.width = 80, .height = 24}};
        snake_board_offer(&game->field, &layout);
        ck_assert(layout.found && layout.board.width >= game->field.width + 2 &&
                  layout.board.height >= game->field.height + 2);
        void *memory = NULL;
        for (snake_run(game); game->players[0].meals < 3; snake_autoplay_step(game, &memory))
            ck_assert_msg(game->phase == PHASE_RUNNING && game->steps < 5000, "%s",
                          found.gl_pathv[i]);
        snake_forget(memory);
        snake_destroy(game);
    }
    globfree(&found);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, maps_are_read_as_people_write_them);
    tcase_add_test(tests, utf16_is_read_too);
    tcase_add_test(tests, a_bad_map_gets_its_line_and_the_cause);
    tcase_add_test(tests, a_map_is_won_by_filling_what_can_be_reached);
    tcase_add_test(tests, each_map_has_scores_of_its_own);
    tcase_add_test(tests, the_levels_of_an_installed_nsnake_fit_80x24_and_can_be_played);
}
