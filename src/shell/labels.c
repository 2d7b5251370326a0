#include "shell/labels.h"

#include "base/clock.h"

struct phrase moves_label(int moves)
{
    return phrase_of(plural("%d move", "%d moves", moves), moves);
}

struct phrase score_label(const struct score *score)
{
    if (score->game->ranking == RANK_BY_SCORE)
        return phrase_of("%d", score->points);
    return score->game->ranking == RANK_BY_MOVES ? moves_label(score->moves)
                                                 : phrase_clock(score->time_ms);
}

struct phrase deal_label(const struct game_rules *game, const char *score_key, bool daily)
{
    struct phrase label = score_key_label(game, score_key);
    return daily ? phrase_of(_("Daily · %s"), label.text) : label;
}

struct phrase leaderboard_label(const struct leaderboard *board)
{
    return board->daily > 0 ? phrase_of(_("Daily %s"), phrase_day(board->daily).text)
                            : score_key_label(board->game, board->score_key);
}

struct phrase leaderboard_statistics(const struct leaderboard *board)
{
    struct phrase list = phrase_of(plural("%d played", "%d played", board->played), board->played);
    if (board->won > 0)
        phrase_append(&list, phrase_of(plural("%d won", "%d won", board->won), board->won).text);
    if (board->drawn > 0)
        phrase_append(&list,
                      phrase_of(plural("%d drawn", "%d drawn", board->drawn), board->drawn).text);
    if (board->assisted > 0)
        phrase_append(
            &list,
            phrase_of(plural("%d assisted", "%d assisted", board->assisted), board->assisted).text);
    phrase_append(&list, phrase_of(_("%s in all"), phrase_clock(board->time_ms).text).text);
    return list;
}
