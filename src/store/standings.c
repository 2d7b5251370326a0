#include "store/standings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"

enum { CACHE_VERSION = 1, CACHE_AFTER_LINES = 50, LEADERBOARDS_MAX = 2000 };

void standings_free(struct standings *standings)
{
    for (int i = 0; i < standings->count; i++)
        free(standings->boards[i].top);
    free(standings->boards);
    *standings = (struct standings){0};
}

static struct leaderboard *add_board(struct standings *standings)
{
    standings->boards = array_reserve(standings->boards, &standings->capacity,
                                      (size_t)standings->count + 1, sizeof *standings->boards);
    standings->boards[standings->count] = (struct leaderboard){0};
    return &standings->boards[standings->count++];
}

/* Null for a daily deal older than the one on its board. */
static struct leaderboard *board_for(struct standings *standings, const struct score *score,
                                     int day)
{
    struct leaderboard *board = NULL;
    for (int i = 0; i < standings->count && board == NULL; i++) {
        struct leaderboard *each = &standings->boards[i];
        if (each->game == score->game &&
            (day > 0 ? each->daily > 0
                     : each->daily == 0 && text_equal(each->score_key, score->score_key)))
            board = each;
    }
    if (board != NULL && board->daily >= day)
        return board->daily == day ? board : NULL;
    if (board == NULL && standings->count == LEADERBOARDS_MAX)
        return NULL;
    board = board != NULL ? board : add_board(standings);
    *board = (struct leaderboard){.game = score->game, .daily = day, .top = board->top};
    text_copy(board->score_key, sizeof board->score_key, score->score_key);
    return board;
}

static void rank(struct leaderboard *board, const struct score *score)
{
    /* It may push out the player's own entry, or else the last. */
    int at = 0;
    while (at < board->top_count &&
           (score->player[0] == '\0' || !text_equal(board->top[at].player, score->player)))
        at++;
    at = min_int(at, LEADERBOARD_TOP - 1);
    if (at < board->top_count && !score_beats(score, &board->top[at]))
        return;
    if (at == board->top_count)
        board->top = xrealloc(board->top, (size_t)++board->top_count, sizeof *score);
    for (; at > 0 && score_beats(score, &board->top[at - 1]); at--)
        board->top[at] = board->top[at - 1];
    board->top[at] = *score;
}

static void count_on(struct leaderboard *board, const struct score *score)
{
    if (board == NULL || board->played == INT32_MAX)
        return;
    board->played++;
    board->won += score->outcome == OUTCOME_WON;
    board->drawn += score->outcome == OUTCOME_DRAWN;
    board->assisted += score->assisted;
    board->time_ms = clock_earlier(board->time_ms + score->time_ms, TIME_MAX_MS);
    board->last_ms = score->ended_ms;
    if (score_is_ranked(score))
        rank(board, score);
}

static void count(struct standings *standings, const struct score *score)
{
    uint32_t mark = checksum_add(checksum_add(0, score->id, strlen(score->id)), score->player,
                                 strlen(score->player));
    if (mark == standings->last_score)
        return;
    standings->last_score = mark;
    count_on(board_for(standings, score, 0), score);
    if (score->daily == 0)
        return;
    count_on(board_for(standings, score, score->daily), score);
    if (score->daily > standings->streak_day && score->outcome != OUTCOME_RESIGNED) {
        standings->streak = score->daily == standings->streak_day + 1 ? standings->streak + 1 : 1;
        standings->streak_day = score->daily;
    }
}

/* The cache is trusted only while the bytes before its end are those that it was made from. */
static uint32_t fingerprint(const struct journal *scores, int64_t offset)
{
    char bytes[128];
    int64_t start = offset > (int64_t)sizeof bytes ? offset - (int64_t)sizeof bytes : 0;
    ssize_t length = pread(scores->read_fd, bytes, (size_t)(offset - start), (off_t)start);
    return length == offset - start ? checksum_add(0, bytes, (size_t)length) : 0;
}

static void write_cache(const struct standings *standings, const struct journal *scores,
                        const char *path)
{
    struct buffer text = {0};
    buffer_printf(&text, "termgames-standings %d\n", CACHE_VERSION);
    line_add(&text, "%" PRId64 "\t%" PRIu32 "\t%" PRIu32 "\t%d\t%d\t%d\t%d", scores->offset,
             fingerprint(scores, scores->offset), standings->last_score, standings->streak,
             standings->streak_day, game_count(), standings->count);
    for (int i = 0; i < standings->count; i++) {
        const struct leaderboard *board = &standings->boards[i];
        line_add(&text, "%s\t%s\t%d\t%d\t%d\t%d\t%d\t%" PRId64 "\t%" PRId64 "\t%d",
                 board->game->name, board->score_key, board->daily, board->played, board->won,
                 board->drawn, board->assisted, board->time_ms, board->last_ms, board->top_count);
        for (int place = 0; place < board->top_count; place++)
            score_write(&board->top[place], &text);
    }
    struct error ignored; /* without a cache the next start is only slower */
    file_replace(path, &text, &ignored);
    buffer_free(&text);
}

static bool read_board(struct leaderboard *board, struct journal *cache, int depth)
{
    struct phrase game;
    struct fields fields = journal_next_fields(cache);
    field_text(&fields, game.text, sizeof game.text);
    field_text(&fields, board->score_key, sizeof board->score_key);
    board->game = game_find(game.text);
    board->daily = field_int(&fields);
    board->played = field_int(&fields);
    board->won = (int)field_number(&fields, board->played);
    board->drawn = (int)field_number(&fields, board->played - board->won);
    board->assisted = (int)field_number(&fields, board->played);
    board->time_ms = field_number(&fields, TIME_MAX_MS);
    board->last_ms = field_number(&fields, TIME_MAX_MS);
    int listed = (int)field_number(&fields, LEADERBOARD_TOP);
    board->top_count = min_int(listed, depth);
    board->top = xcalloc((size_t)board->top_count, sizeof *board->top);
    for (int place = 0; fields.ok && place < board->top_count; place++)
        fields.ok = score_read(journal_next_fields(cache), &board->top[place]);
    for (int place = board->top_count; place < listed; place++)
        journal_next(cache);
    return fields.ok && board->game != NULL;
}

/* Takes in the cache, and moves the score file on to where it ends. */
static void read_cache(struct standings *standings, struct journal *scores, const char *path,
                       int depth)
{
    struct journal cache;
    struct error ignored;
    if (!journal_open(&cache, path, &ignored))
        return;
    bool current = line_is_format(journal_next(&cache), "standings", CACHE_VERSION, &ignored);
    struct fields fields = journal_next_fields(&cache);
    int64_t offset = field_number(&fields, journal_size(scores));
    current &= field_number(&fields, UINT32_MAX) == fingerprint(scores, offset);
    standings->last_score = (uint32_t)field_number(&fields, UINT32_MAX);
    standings->streak = (int)field_number(&fields, DAY_MAX);
    standings->streak_day = (int)field_number(&fields, DAY_MAX);
    current &= field_int(&fields) == game_count();
    int64_t boards = field_number(&fields, LEADERBOARDS_MAX);
    for (current &= fields.ok; current && boards > 0; boards--)
        current = read_board(add_board(standings), &cache, depth);
    journal_close(&cache);
    if (current)
        journal_seek(scores, offset);
    else
        standings_free(standings);
}

/*
 * Counts the rest of the file, but for the scores in `struck`, and adds any new strikes to that.
 * Returns how many lines there were.
 */
static int count_rest(struct standings *standings, struct journal *scores, struct buffer *struck)
{
    int lines = 0;
    struct score score;
    for (char *line; (line = journal_next(scores)) != NULL; lines++) {
        if (!line_unseal(line))
            continue;
        const char *strike = text_after(line, "strike\t");
        if (strike != NULL)
            buffer_printf(struck, "\n%s\n", strike);
        else if (score_read((struct fields){line, true}, &score) &&
                 (struck->length == 0 ||
                  strstr(struck->text, phrase_of("\n%s\t%s\n", score.player, score.id).text) ==
                      NULL))
            count(standings, &score);
    }
    return lines;
}

static int in_display_order(const void *left, const void *right)
{
    const struct leaderboard *a = left, *b = right;
    if (a->game != b->game)
        return game_index(a->game) - game_index(b->game);
    if (a->daily != b->daily)
        return b->daily - a->daily;
    return a->last_ms == b->last_ms  ? strcmp(a->score_key, b->score_key)
           : a->last_ms > b->last_ms ? -1
                                     : 1;
}

static bool load(struct standings *standings, const char *path, int depth, struct error *error)
{
    struct journal scores;
    *standings = (struct standings){0};
    if (!scores_open(&scores, path, error))
        return false;
    if (scores.read_fd < 0)
        return true;

    struct path cache = path_of("%s.cache", path);
    struct buffer struck = {0};
    int64_t first_line = scores.offset;
    read_cache(standings, &scores, cache.text, depth);
    int lines = count_rest(standings, &scores, &struck);
    /* A strike cannot be subtracted: one pass finds them all, and the next leaves them out. */
    for (int pass = 0; pass < 2 && struck.length > 0; pass++) {
        standings_free(standings);
        journal_seek(&scores, first_line);
        lines = count_rest(standings, &scores, &struck);
    }
    if (standings->count > 1)
        qsort(standings->boards, (size_t)standings->count, sizeof(struct leaderboard),
              in_display_order);
    if (lines >= CACHE_AFTER_LINES && depth == LEADERBOARD_TOP)
        write_cache(standings, &scores, cache.text);
    buffer_free(&struck);
    journal_close(&scores);
    if (lines < CACHE_AFTER_LINES || depth == LEADERBOARD_TOP)
        return true;
    standings_free(standings); /* the cache is due for renewal, and that takes the whole of it */
    return load(standings, path, LEADERBOARD_TOP, error);
}

bool standings_load(struct standings *standings, const char *path, struct error *error)
{
    return load(standings, path, LEADERBOARD_TOP, error);
}

bool standings_load_leaders(struct standings *standings, const char *path, struct error *error)
{
    return load(standings, path, 1, error);
}

const struct leaderboard *standings_find(const struct standings *standings,
                                         const struct game_rules *game, int day)
{
    for (int i = 0; i < standings->count; i++)
        if (standings->boards[i].game == game && standings->boards[i].daily == day)
            return &standings->boards[i];
    return NULL;
}

int standings_streak(const struct standings *standings, int today)
{
    return standings->streak_day >= today - 1 ? standings->streak : 0;
}
