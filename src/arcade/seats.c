#include "arcade/seats.h"

#include <stdlib.h>
#include <unistd.h>

#include "arcade/presence.h"
#include "arcade/quota.h"
#include "base/clock.h"

enum { TABLE_BYTES = 4096 };

static struct path marks_of(const struct arcade *arcade, const char *player_id)
{
    return arcade_path(arcade, "players/%s/seats", player_id);
}

static struct path mark_of(const struct arcade *arcade, const char *player_id, const char *table_id)
{
    return path_of("%s/%s", marks_of(arcade, player_id).text, table_id);
}

void seat_release(const struct arcade *arcade, const char *player_id, const char *table_id)
{
    unlink(mark_of(arcade, player_id, table_id).text);
}

bool seat_is_in_play(const struct table *table, int seat, const struct match *match)
{
    return !match->status.over && !match_has_resigned(match, table_seat_in_match(table, seat));
}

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
    int held;
    struct seat_news news;
};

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
        review->news.missed =
            phrase_of("%s ended while you were away: %s.", match->game->title,
                      outcome == OUTCOME_RESIGNED ? "forfeited" : outcome_name(outcome));
        seat_record_result(arcade, table, seat, match);
    } else if (match != NULL && seat_is_in_play(table, seat, match)) {
        review->news.in_play = phrase_of("%s", table_id);
        review->held++;
    } else if (presence_at_table(arcade, me, table_id)) {
        review->held++;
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

static struct review review_marks(const struct arcade *arcade)
{
    struct review review = {.arcade = arcade};
    folder_visit(marks_of(arcade, arcade->player.id).text, review_mark, &review);
    return review;
}

struct seat_news seat_review(const struct arcade *arcade)
{
    return review_marks(arcade).news;
}

static bool may_sit(const struct arcade *arcade, struct error *error)
{
    if (review_marks(arcade).held >= arcade->limits.player_tables)
        return error_set(error, "You already sit at %s, which is the limit.",
                         phrase_count(arcade->limits.player_tables, "table").text);
    return arcade_may_start(arcade, error);
}

bool seat_may_open_table(const struct arcade *arcade, struct error *error)
{
    struct visitors visitors = presence_list(arcade);
    int tables = 0;
    for (int i = 0; i < visitors.count; i++) {
        int first = 0;
        while (!text_equal(visitors.all[first].activity, visitors.all[i].activity))
            first++;
        tables += first == i && table_is_id(visitors.all[i].activity);
    }
    free(visitors.all);
    if (tables >= arcade->limits.tables)
        return error_set(error, "The arcade has its limit of %s in use. Try again later.",
                         phrase_count(arcade->limits.tables, "table").text);
    if (!may_sit(arcade, error))
        return false;
    quota_charge(arcade, TABLE_BYTES);
    return true;
}

static bool sit(struct arcade *arcade, struct table *table, struct error *error)
{
    const struct player *me = &arcade->player;
    if (!may_sit(arcade, error))
        return false;
    presence_announce(arcade, table->id);
    if (!file_replace(mark_of(arcade, me->id, table->id).text, &(struct buffer){0}, error))
        return false;
    /* Someone who was killed while waiting would otherwise start the game as a ghost. */
    for (int seat = table->people - 1; seat >= 0 && table->started_ms == 0; seat--) {
        const struct player other = table->sitters[seat].player;
        if (seat < table->people && !presence_at_table(arcade, other.id, table->id))
            table_tell(arcade, table, TABLE_STAND, &other);
    }
    table_tell(arcade, table, TABLE_SIT, me);
    if (table_seat_of(table, me->id) != SEAT_NONE)
        return true;
    seat_release(arcade, me->id, table->id);
    return error_set(error, "That table has just filled up.");
}

struct table *seat_take(struct arcade *arcade, const char *table_id, struct error *error)
{
    struct table *table = table_open(arcade, table_id, error);
    if (table == NULL || table_seat_of(table, arcade->player.id) != SEAT_NONE ||
        sit(arcade, table, error))
        return table;
    presence_announce(arcade, "");
    table_close(table);
    return NULL;
}

static bool has_race_to_finish(const struct arcade *arcade, const char *table_id)
{
    struct error ignored;
    struct table *table = table_open(arcade, table_id, &ignored);
    int seat =
        table != NULL && table_is_race(table) ? table_seat_of(table, arcade->player.id) : SEAT_NONE;
    struct match *mine =
        seat != SEAT_NONE ? table_open_match(arcade, table, seat, MATCH_FOLLOW, &ignored) : NULL;
    bool unfinished = mine != NULL && !mine->status.over;
    match_close(mine);
    table_close(table);
    return unfinished;
}

static bool has_daily_to_finish(const struct arcade *arcade, const struct game *game, int day)
{
    const struct library *library = &arcade->app.library;
    struct phrase id = library_daily_id(game, day);
    if (day < clock_day(clock_wall_ms())) /* it can no longer be started */
        return file_exists(library_log(library, SHELF_PLAYING, id.text).text);
    return !file_exists(library_log(library, SHELF_FINISHED, id.text).text);
}

bool seat_may_see(const struct arcade *arcade, const struct match *match, struct error *error)
{
    if (match->header.daily > 0 && has_daily_to_finish(arcade, match->game, match->header.daily))
        return error_set(error, "That is a daily deal: finish it yourself first.");
    if (match->header.table[0] != '\0' && has_race_to_finish(arcade, match->header.table))
        return error_set(error, "You are in that race: finish it first.");
    return true;
}
