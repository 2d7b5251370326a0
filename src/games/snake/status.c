/* What the shell is told about a game. */
#include "games/snake/snake.h"

enum { BEAT_MS = 600 };

static enum verdict verdict(const struct snake_state *game)
{
    if (game->winner == SEAT_NONE)
        return VERDICT_GAME_OVER;
    if (game->winner == SEAT_ALL)
        return VERDICT_DRAW;
    if (game->winner >= game->setup.people)
        return VERDICT_COMPUTER_WINS;
    if (game->setup.people > 1 || game->setup.at_table)
        return VERDICT_PLAYER_WINS;
    return game->players[0].fate == FATE_TIME ? VERDICT_TIME_UP : VERDICT_YOU_WIN;
}

static int tick_ms(const struct snake_state *game)
{
    if (game->phase == PHASE_WAITING || game->phase == PHASE_OVER)
        return 0;
    return game->phase == PHASE_RUNNING ? snake_step_ms(game) : BEAT_MS;
}

struct status snake_status(const void *state)
{
    const struct snake_state *game = state;
    bool person_won =
        game->phase == PHASE_OVER && game->winner >= 0 && game->winner < game->setup.people;
    unsigned computers = 0;
    for (int seat = 0; seat < game->setup.seats; seat++)
        if (seat >= game->setup.people || game->players[seat].on_autopilot)
            computers |= 1U << seat;
    return (struct status){
        .seats = game->setup.seats,
        .computers = computers,
        .turn = SEAT_ALL,
        .tick_ms = tick_ms(game),
        .interlude = game->phase == PHASE_COUNTING || game->phase == PHASE_RESTING,
        .over = game->phase == PHASE_OVER,
        .winner = game->winner,
        .verdict = verdict(game),
        .score_key = game->score_key,
        .moves = game->steps,
        .score = game->players[person_won ? game->winner : 0].score,
        .sounds = game->sounds,
        .assisted = game->assisted,
    };
}
