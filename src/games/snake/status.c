/* What the shell is told about a game, and the words for how it ended. */
#include "games/snake/snake.h"

enum { BEAT_MS = 600 };

const char *snake_fate_text(enum fate fate)
{
    static const char *const texts[] = {
        [FATE_NONE] = "survived",
        [FATE_WALL] = "hit a wall",
        [FATE_ITSELF] = "bit your own body",
        [FATE_OTHER] = "ran into a snake",
        [FATE_HEAD_ON] = "crashed head on",
        [FATE_RESIGNED] = "gave up",
        [FATE_FILLED] = "filled the field",
        [FATE_TARGET] = "reached the target",
        [FATE_TIME] = "lasted two minutes",
    };
    return texts[fate];
}

static const char *verdict(const struct snake_state *game)
{
    static const char *const seat_wins[] = {"Player 1 wins", "Player 2 wins", "Player 3 wins",
                                            "Player 4 wins"};
    if (game->winner == SEAT_NONE)
        return "GAME OVER";
    if (game->winner == SEAT_ALL)
        return "Draw";
    if (game->winner >= game->setup.people)
        return "Computer wins";
    if (game->setup.people > 1 || game->setup.at_table)
        return seat_wins[game->winner];
    return game->players[0].fate == FATE_TIME ? "Time is up" : "You win";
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
