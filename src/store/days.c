#include "store/days.h"

#include <string.h>

struct phrase days_late_id(const struct game_rules *game, int day)
{
    return library_id(game, day, "late");
}

/* A late game's score names no day, so that it stays off that day's board. Its id does. */
static void take_score(const struct score *score, int first, int count, struct day_results *days)
{
    bool late = score->daily == 0;
    if (late && strstr(score->id, "-late") == NULL)
        return;
    for (int i = 0; i < count; i++) {
        struct daily_result *result = &days[i].games[game_index(score->game)];
        if (late ? text_equal(score->id, days_late_id(score->game, first + i).text) &&
                       result->state != DAILY_DONE
                 : score->daily == first + i)
            *result = (struct daily_result){DAILY_DONE, late, *score};
    }
}

static struct daily_result unscored(const struct library *library, const struct game_rules *game,
                                    int day)
{
    for (int late = 0; late <= 1; late++) {
        struct listed_game listed = {.shelf = SHELF_PLAYING};
        text_copy(listed.id, sizeof listed.id,
                  (late ? days_late_id(game, day) : library_daily_id(game, day)).text);
        if (file_exists(library_log(library, listed.shelf, listed.id).text)) {
            struct daily_result result = {.state = DAILY_STARTED, .late = late};
            text_copy(result.score.score_key, SCORE_KEY_MAX,
                      library_summary(library, &listed).score_key);
            return result;
        }
    }
    return (struct daily_result){.state = DAILY_OPEN};
}

bool days_load(const struct library *library, int first, int count, struct day_results *days,
               struct error *error)
{
    for (int i = 0; i < count; i++)
        for (int game = 0; games[game] != NULL; game++)
            days[i].games[game] = unscored(library, games[game], first + i);
    struct journal journal;
    if (!scores_open(&journal, library_scores(library).text, error))
        return false;
    for (struct score score; scores_next(&journal, &score);)
        take_score(&score, first, count, days);
    journal_close(&journal);
    return true;
}
