#include "store/recent.h"

#include <string.h>

static void add(struct recent *recent, const struct score *score)
{
    /* Two connections to one game may both have recorded it. */
    if (recent->count > 0 && text_equal(recent->scores[recent->count - 1].id, score->id))
        return;
    if (recent->count == RECENT_MAX)
        memmove(recent->scores, recent->scores + 1, (size_t)--recent->count * sizeof *score);
    recent->scores[recent->count++] = *score;
}

void recent_load(struct recent *recent, const char *path, const struct leaderboard *board)
{
    struct journal journal;
    struct error ignored;
    recent->count = 0;
    if (!scores_open(&journal, path, &ignored))
        return;
    for (struct score score; scores_next(&journal, &score);)
        if (score.game == board->game && text_equal(score.score_key, board->score_key))
            add(recent, &score);
    journal_close(&journal);
}
