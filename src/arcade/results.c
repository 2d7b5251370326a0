#include "arcade/results.h"

#include <unistd.h>

#include "arcade/presence.h"
#include "arcade/seats.h"
#include "store/disk.h"

struct placing seat_record_result(const struct arcade *arcade, const struct table *table, int seat,
                                  const struct match *match)
{
    const struct player *player = &table->sitters[seat].player;
    struct library library = arcade_library(arcade, player->id);
    struct path scores = library_scores(&library);
    struct path replay = library_log(&library, SHELF_FINISHED, match->id);
    struct placing placing = {0};
    struct score score;
    struct error error; /* whatever fails is tried again at the player's next visit */
    if (!score_from_log(match->path.text, table_seat_in_match(table, seat), &score, &error) ||
        !scores_place(scores.text, &score, &placing, &error))
        return placing;
    if (placing.is_new) {
        if (!file_make_parents(replay.text, &error) ||
            (link(match->path.text, replay.text) != 0 && !file_exists(replay.text)))
            return placing;
        disk_sync(replay.text);
        arcade_post_score(arcade, &score, player->name);
        if (!scores_add(scores.text, &score, &error))
            return placing;
    }
    if (text_equal(player->id, arcade->player.id)) /* another's stays, so that they hear of it */
        seat_release(arcade, player->id, table->id);
    return placing;
}

struct review {
    const struct arcade *arcade;
    struct seat_news news;
};

static struct phrase missed_result(const char *game, enum outcome outcome)
{
    return phrase_of(outcome == OUTCOME_WON     ? _("%s ended while you were away: won.")
                     : outcome == OUTCOME_LOST  ? _("%s ended while you were away: lost.")
                     : outcome == OUTCOME_DRAWN ? _("%s ended while you were away: drawn.")
                                                : _("%s ended while you were away: forfeited."),
                     game);
}

static bool review_mark(void *context, const char *table_id)
{
    struct review *review = context;
    const struct arcade *arcade = review->arcade;
    const char *me = arcade->player.id;
    struct error ignored;
    struct table *table = table_open(arcade, table_id, &ignored);
    int seat = table != NULL ? table_seat_of(table, me) : SEAT_NONE;
    struct match *match = NULL;
    if (seat != SEAT_NONE && table->started_ms != 0)
        match = table_open_match(arcade, table, seat, MATCH_FOLLOW, &ignored);

    if (match != NULL && match->status.over) {
        enum outcome outcome = match_outcome(match, table_seat_in_match(table, seat));
        review->news.missed = missed_result(game_title(match->game), outcome);
        seat_record_result(arcade, table, seat, match);
    } else if (match != NULL && seat_is_in_play(table, seat, match)) {
        review->news.in_play = phrase_of("%s", table_id);
        review->news.held++;
    } else if (presence_at_table(arcade, me, table_id)) {
        review->news.held++;
    } else {
        if (seat != SEAT_NONE)
            table_tell(arcade, table, table->started_ms == 0 ? TABLE_STAND : TABLE_AWAY,
                       &arcade->player);
        seat_release(arcade, me, table_id);
    }
    match_close(match);
    table_close(table);
    return true;
}

struct seat_news seat_review(const struct arcade *arcade)
{
    struct review review = {.arcade = arcade};
    folder_visit(seat_marks_folder(arcade, arcade->player.id).text, review_mark, &review);
    return review.news;
}
