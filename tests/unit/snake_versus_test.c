/* Several snakes: meetings, rounds, tables and rivals. */
#include "support/snake_games.h"
#include "support/test.h"

/* A 20x10 table, running, with the food out of the way. */
static struct snake_state *table(int people, const char *starts)
{
    struct snake_state *game = snake_from_deal(
        test_format("mode versus\nspeed fast\nsize 20x10\nfood 1\nseed 1\npeople %d\ntable on\n%s",
                    people, starts));
    test_keep(game->field.tiles);
    snake_run(game);
    snake_move_food(game, 0, 9, 0);
    return test_keep(game);
}

#define ABREAST "start 2 0 right\nstart 2 2 right\n"

/* Each of these snakes drives off the top. Returns when the next round runs, or the match ends. */
static void crash(struct snake_state *game, unsigned seats)
{
    for (int seat = 0; seat < game->setup.seats; seat++)
        if ((seats >> seat & 1) != 0)
            snake_turn(game, seat, DIR_UP);
    snake_tick(game, 1);
    snake_run(game);
}

#define ALONG_THE_TOP "start 2 0 right\nstart 7 0 right\n"

/* An odd gap has them meet in one cell, and an even gap face to face. */
START_TEST(head_to_head_the_shorter_dies_or_both_if_equal)
{
    const char *starts = test_format("start 2 0 right\nstart %d 0 left\n", 8 + _i);
    struct snake_state *game = table(2, starts);
    snake_tick(game, 3 + _i);
    ck_assert(game->players[0].fate == FATE_HEAD_ON && game->players[1].fate == FATE_HEAD_ON);
    ck_assert(game->phase == PHASE_RESTING && game->winner == SEAT_ALL);

    game = table(3, test_format("%sstart 2 5 right\n", starts));
    snake_move_food(game, 7 + _i, 0, 0);
    snake_tick(game, 1);
    snake_move_food(game, 0, 9, 0);
    snake_tick(game, 2 + _i);
    ck_assert(game->players[0].fate == FATE_HEAD_ON && game->players[1].fate == FATE_NONE);
    ck_assert(game->phase == PHASE_RUNNING && game->field.snakes[1].head == 5);
    ck_assert_int_eq(field_count(&game->field, TILE_BODY), 4 + 3);
}
END_TEST

START_TEST(all_move_at_once_so_any_cell_of_another_body_kills)
{
    struct snake_state *game = table(2, _i == 0 ? "start 2 1 right\nstart 4 0 right\n"
                                                : "start 4 0 right\nstart 2 1 right\n");
    snake_turn(game, _i, DIR_UP);
    snake_tick(game, 1);
    ck_assert_int_eq(game->players[_i].fate, FATE_OTHER);
    ck_assert_int_eq(game->players[1 - _i].rounds_won, 1);
}
END_TEST

START_TEST(three_rounds_take_the_match_and_its_score_is_the_winners)
{
    struct snake_state *game = table(2, ALONG_THE_TOP);
    static const unsigned losers[] = {1, 2, 1, 2, 1};
    for (int i = 0; i < COUNT_OF(losers); i++) {
        ck_assert(!snake_status(game).over && game->round == i + 1);
        crash(game, losers[i]);
    }
    struct status status = snake_status(game);
    ck_assert(status.over && status.winner == 1 && status.score == 3 * ROUND_POINTS);
}
END_TEST

START_TEST(a_match_ends_once_the_lead_is_out_of_reach_or_is_drawn_after_five)
{
    struct snake_state *game = table(2, ALONG_THE_TOP);
    crash(game, 2);
    crash(game, 3);
    crash(game, 2);
    ck_assert(!snake_status(game).over);
    crash(game, 3);
    ck_assert(snake_status(game).over && game->winner == 0 && game->round == 4);

    game = table(2, ALONG_THE_TOP);
    for (int i = 0; i < ROUNDS; i++)
        crash(game, 3);
    ck_assert(snake_status(game).over);
    ck_assert_str_eq(verdict_key(snake_status(game)).text, "Draw");
}
END_TEST

START_TEST(a_lead_that_only_rivals_share_is_a_loss)
{
    struct snake_state *game = table(1, ALONG_THE_TOP "start 12 0 right\n");
    static const unsigned losers[] = {3, 5, 3, 5, 7};
    for (int i = 0; i < COUNT_OF(losers); i++)
        crash(game, losers[i]);
    ck_assert(snake_status(game).over && snake_status(game).winner == SEAT_NONE);
}
END_TEST

START_TEST(a_round_that_runs_out_goes_to_the_longest)
{
    struct snake_state *game = table(2, ABREAST);
    snake_move_food(game, 3, 2, 0);
    game->round_steps = ROUND_STEPS - 2;
    snake_tick(game, 2);
    ck_assert(game->phase == PHASE_RESTING && game->winner == 1);
}
END_TEST

START_TEST(nobody_has_to_watch_rivals_finish_a_round)
{
    struct snake_state *game = table(1, ABREAST "start 2 4 right\n");
    snake_turn(game, 0, DIR_UP);
    snake_tick(game, 1);
    ck_assert_int_eq(game->phase, PHASE_RESTING);
}
END_TEST

START_TEST(a_table_plays_versus_and_starts_by_itself)
{
    struct snake_state *game =
        snake_from_request("mode=wrap", 1, (struct deal_request){.seats = 4, .people = 2});
    struct status status = snake_status(game);
    ck_assert(game->setup.mode == MODE_VERSUS && status.seats == 4 && status.computers == 0xc);
    ck_assert_int_gt(status.tick_ms, 0);
    ck_assert(!snake_send(game, 0, SNAKE_AUTOPILOT));
    snake_tick(game, 3);
    ck_assert(game->phase == PHASE_RUNNING && game->steps == 0);
    snake_destroy(game);
}
END_TEST

START_TEST(a_seat_that_resigns_is_out_for_good_and_the_rest_play_on)
{
    struct snake_state *game = table(3, ALONG_THE_TOP "start 12 0 right\n");
    ck_assert(snake_send(game, 1, MOVE_RESIGN) && !snake_send(game, 1, MOVE_RESIGN));
    ck_assert(!snake_turn(game, 1, DIR_DOWN));
    crash(game, 1);
    ck_assert(game->round == 2 && field_count(&game->field, TILE_BODY) == 6);
    snake_send(game, 2, MOVE_RESIGN);
    ck_assert(snake_status(game).over && game->winner == 0);

    game = table(1, ABREAST "start 2 4 right\n");
    snake_send(game, 0, MOVE_RESIGN);
    ck_assert(snake_status(game).over && game->winner != 0);
}
END_TEST

START_TEST(rivals_play_a_whole_match_that_replays_without_them)
{
    const struct deal_request request = {.seats = 4};
    struct snake_state *game = snake_from_request("size=14x12 strength=hard food=3", _i, request);
    struct snake_state *copy = snake_from_request("size=14x12 strength=hard food=3", _i, request);
    void *memories[SNAKES_MAX] = {NULL};
    for (; !snake_status(game).over; snake_tick(game, 1), snake_tick(copy, 1)) {
        struct move move;
        for (int seat = 0; seat < SNAKES_MAX; seat++)
            if (snake_think(game, seat, &memories[seat], NULL, &move))
                ck_assert(snake_update(game, &move) && snake_update(copy, &move));
    }
    ck_assert(snake_status(copy).over && copy->winner == game->winner && game->steps > 100);
    ck_assert_mem_eq(copy->field.tiles, game->field.tiles, 14 * 12 * sizeof(struct tile));
    for (int seat = 0; seat < SNAKES_MAX; seat++)
        snake_forget(memories[seat]);
    snake_destroy(game);
    snake_destroy(copy);
}
END_TEST

START_TEST(each_strength_beats_the_one_below)
{
    int wins[2] = {0, 0};
    for (int seed = 0; seed < 16; seed++) {
        int winner = snake_duel(_i, _i + 1, seed);
        if (winner >= 0)
            wins[winner]++;
    }
    ck_assert_int_gt(wins[1], 2 * wins[0]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, head_to_head_the_shorter_dies_or_both_if_equal, 0, 2);
    tcase_add_loop_test(tests, all_move_at_once_so_any_cell_of_another_body_kills, 0, 2);
    tcase_add_test(tests, three_rounds_take_the_match_and_its_score_is_the_winners);
    tcase_add_test(tests, a_match_ends_once_the_lead_is_out_of_reach_or_is_drawn_after_five);
    tcase_add_test(tests, a_lead_that_only_rivals_share_is_a_loss);
    tcase_add_test(tests, a_round_that_runs_out_goes_to_the_longest);
    tcase_add_test(tests, nobody_has_to_watch_rivals_finish_a_round);
    tcase_add_test(tests, a_table_plays_versus_and_starts_by_itself);
    tcase_add_test(tests, a_seat_that_resigns_is_out_for_good_and_the_rest_play_on);
    tcase_add_loop_test(tests, rivals_play_a_whole_match_that_replays_without_them, 0, 3);
    tcase_add_loop_test(tests, each_strength_beats_the_one_below, RIVAL_EASY, RIVAL_HARD);
}
