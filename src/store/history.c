#include "store/history.h"

#include <stdlib.h>
#include <string.h>

void history_put(struct history *history, int index, const struct move *move, int64_t time_ms)
{
    size_t first_arg = 0;
    if (index > 0)
        first_arg = history->moves[index - 1].first_arg + history->moves[index - 1].count;
    history->moves = array_reserve(history->moves, &history->moves_capacity, (size_t)index + 1,
                                   sizeof *history->moves);
    history->args = array_reserve(history->args, &history->args_capacity,
                                  first_arg + (size_t)move->count, sizeof *history->args);
    memcpy(history->args + first_arg, move->args, (size_t)move->count * sizeof *history->args);
    history->moves[index] = (struct past_move){
        .time_ms = time_ms < UINT32_MAX ? (uint32_t)time_ms : UINT32_MAX,
        .first_arg = (uint32_t)first_arg,
        .seat = (uint8_t)move->seat,
        .count = (uint8_t)move->count,
        .verb = move->verb,
    };
    history->count = index + 1;
}

struct move history_get(const struct history *history, int index)
{
    const struct past_move *past = &history->moves[index];
    struct move move = {.seat = past->seat, .verb = past->verb, .count = past->count};
    memcpy(move.args, history->args + past->first_arg, past->count * sizeof *move.args);
    return move;
}

void history_free(struct history *history)
{
    free(history->moves);
    free(history->args);
    *history = (struct history){0};
}
