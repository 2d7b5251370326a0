/*
 * A match is the best of five rounds. A round goes to the last snake left; or to the longest, once
 * every person is out or its steps are used up. A round that nobody takes still counts as played.
 */
#include "games/snake/snake.h"

enum { OUT = -1 };

/* The seat with the highest merit, or SEAT_ALL if several share it or all are OUT. */
static int best_seat(const struct snake_state *game, const int merits[SNAKES_MAX])
{
    int best = SEAT_ALL, highest = OUT;
    for (int seat = 0; seat < game->setup.seats; seat++) {
        if (merits[seat] >= highest && merits[seat] != OUT) {
            best = merits[seat] > highest ? seat : SEAT_ALL;
            highest = merits[seat];
        }
    }
    return best;
}

/* Whether at most one seat is still in, or no person is. */
static bool is_settled(const struct snake_state *game, const int merits[SNAKES_MAX])
{
    int seats = 0, people = 0;
    for (int seat = 0; seat < game->setup.seats; seat++) {
        seats += merits[seat] != OUT;
        people += merits[seat] != OUT && seat < game->setup.people;
    }
    return seats <= 1 || (people == 0 && game->setup.people > 0);
}

/* A lead that only rivals share is no draw for the people: they have lost. */
static bool have_people_lost(const struct snake_state *game, const int wins[SNAKES_MAX])
{
    int best[2] = {OUT, OUT}; /* of the people, and of the rivals */
    for (int seat = 0; seat < game->setup.seats; seat++) {
        int side = seat >= game->setup.people;
        best[side] = max_int(best[side], wins[seat]);
    }
    return game->setup.people > 0 && best[0] < best[1];
}

static void judge_match(struct snake_state *game)
{
    int wins[SNAKES_MAX] = {0};
    for (int seat = 0; seat < game->setup.seats; seat++) {
        const struct player *player = &game->players[seat];
        wins[seat] = player->fate == FATE_RESIGNED ? OUT : player->rounds_won;
    }
    int leader = best_seat(game, wins);
    int rounds_left = ROUNDS - game->round + (game->phase != PHASE_RESTING);
    bool out_of_reach = leader >= 0;
    for (int seat = 0; seat < game->setup.seats && leader >= 0; seat++)
        if (seat != leader && wins[seat] != OUT && wins[seat] + rounds_left >= wins[leader])
            out_of_reach = false;
    if (out_of_reach || rounds_left == 0 || is_settled(game, wins)) {
        game->phase = PHASE_OVER;
        game->winner = leader == SEAT_ALL && have_people_lost(game, wins) ? SEAT_NONE : leader;
    }
}

void versus_judge_round(struct snake_state *game)
{
    int lengths[SNAKES_MAX] = {0};
    for (int seat = 0; seat < game->setup.seats; seat++)
        lengths[seat] =
            game->players[seat].fate == FATE_NONE ? game->field.snakes[seat].length : OUT;
    if (!is_settled(game, lengths) && game->round_steps < ROUND_STEPS) {
        for (int seat = 0; seat < game->setup.seats; seat++)
            if (lengths[seat] == OUT)
                field_lift_snake(&game->field, seat);
        return;
    }
    game->winner = best_seat(game, lengths);
    if (game->winner >= 0) {
        game->players[game->winner].rounds_won++;
        game->players[game->winner].score += ROUND_POINTS;
    }
    game->phase = PHASE_RESTING;
    game->beats = REST_BEATS;
    judge_match(game);
}

void versus_begin_round(struct snake_state *game)
{
    for (int seat = 0; seat < game->setup.seats; seat++) {
        struct player *player = &game->players[seat];
        if (player->fate != FATE_RESIGNED)
            player->fate = FATE_NONE;
        player->turn_count = player->round_score = 0;
        player->meal = player->crash = (struct event){0};
    }
    snake_set_out(game);
    game->round++;
    game->round_steps = 0;
    game->phase = PHASE_COUNTING;
    game->beats = COUNT_BEATS;
}

void versus_beat(struct snake_state *game)
{
    if (--game->beats > 0)
        return;
    if (game->phase == PHASE_COUNTING)
        game->phase = PHASE_RUNNING;
    else
        versus_begin_round(game);
}

/* At a table the others play on. At one keyboard, giving up ends the match. */
void versus_resign(struct snake_state *game, int seat)
{
    judge_match(game);
    if (game->phase != PHASE_OVER && game->setup.at_table) {
        field_lift_snake(&game->field, seat);
    } else if (!game->setup.at_table && (game->phase != PHASE_OVER || game->winner < 0)) {
        game->phase = PHASE_OVER;
        game->winner = SEAT_NONE;
    }
}
