/* Every stored file, cut at every length. The program writes them, and its parts read them back. */
#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "arcade/admission.h"
#include "arcade/ratings.h"
#include "arcade/table.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"
#include "support/visitors.h"

#define DATA ".local/share/termgames/"
#define X_WINS "1\n4\n2\n5\n3\n"

/* Thousands of real syncs would only make this slow. */
int fsync(int fd)
{
    (void)fd;
    return 0;
}

static const char *find_file(const char *pattern)
{
    glob_t found;
    ck_assert_msg(glob(pattern, 0, NULL, &found) == 0, "no %s", pattern);
    const char *path = test_format("%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

/* Some file systems keep a file's length, and fill what was lost with NULs. */
static void cut(const char *path, const char *whole, size_t length, bool with_nuls)
{
    unlink(path);
    unlink(test_format("%s.damaged", path));
    test_write_file(path, test_format("%.*s", (int)length, whole));
    ck_assert(!with_nuls || truncate(path, (off_t)strlen(whole)) == 0);
}

static void assert_kept_aside(const char *path, const char *whole, size_t length)
{
    ck_assert_str_eq(test_read_file(test_format("%s.damaged", path)),
                     test_format("%.*s", (int)length, whole));
}

/* All that the standings say, but for the dates and the case of names. */
static const char *standings_in(const char *path)
{
    struct standings standings;
    struct error error;
    ck_assert_msg(standings_load(&standings, path, &error), "%s", error.text);
    int64_t sum = standings.streak;
    for (int i = 0; i < standings.count; i++) {
        const struct leaderboard *board = &standings.boards[i];
        sum += 10 * board->played + 1000 * board->won + 100000 * board->time_ms;
        for (int place = 0; place < board->top_count; place++)
            sum += checksum_add(0, board->top[place].id, strlen(board->top[place].id));
    }
    const char *summary = test_format("%d boards, %" PRId64, standings.count, sum);
    standings_free(&standings);
    return summary;
}

static void play_three_games(void)
{
    run_lines("tictactoe --level human", X_WINS);
    run_lines("maze --daily", "give up\nyes\n");
    run_lines("tictactoe --level human", "1\n2\n3\n5\n4\n6\n8\n7\n9\n");
}

START_TEST(scores_come_back_from_the_logs)
{
    play_three_games();
    const struct library library = library_for_user();
    const char *whole = test_read_file(DATA "scores"), *standings = standings_in(DATA "scores");
    ck_assert(!library_rescore(&library, NULL, NULL));
    for (size_t length = 0; length < strlen(whole); length++) {
        cut(DATA "scores", whole, length, _i);
        ck_assert(!scores_look_whole(DATA "scores") && library_rescore(&library, NULL, NULL));
        ck_assert_str_eq(standings_in(DATA "scores"), standings);
        ck_assert_int_eq(count_occurrences(test_read_file(DATA "scores"), "\n"), 4);
        assert_kept_aside(DATA "scores", whole, length);
    }
}
END_TEST

START_TEST(the_program_scores_on_after_its_score_file_is_emptied_or_lost)
{
    run_lines("tictactoe --level human", X_WINS);
    run_shell(_i == 0 ? ": >" DATA "scores" : "rm " DATA "scores", NULL);
    assert_contains(run_lines("tictactoe --level human", X_WINS), " of 2.");
    run_shell(_i == 0 ? ": >" DATA "scores" : "rm " DATA "scores", NULL);
    assert_contains(run_program("scores", NULL).out, "2 played, 2 won");
}
END_TEST

START_TEST(a_newer_versions_scores_are_not_rebuilt)
{
    run_lines("tictactoe --level human", X_WINS);
    test_write_file(DATA "scores", "termgames-scores 99\ntorn");
    assert_contains(run_lines("", ""), "newer");
    ck_assert_str_eq(test_read_file(DATA "scores"), "termgames-scores 99\ntorn");
}
END_TEST

START_TEST(list_says_why_it_cannot_read_a_folder)
{
    static const char *const changes[] = {"0 finished", "400 finished", "0 ."};
    run_lines("tictactoe --level human", X_WINS);
    /* Root may read anything, unless it gives that right up. */
    struct run run = run_shell(
        test_format("(cd " DATA "; chmod %s); %s \"$TERMGAMES\" list", changes[_i],
                    geteuid() == 0 ? "setpriv --bounding-set -dac_override,-dac_read_search" : ""),
        NULL);
    run_shell("chmod 700 " DATA " " DATA "finished", NULL);
    assert_refused(run, "Permission denied");
}
END_TEST

START_TEST(the_cache_is_never_believed_in_part)
{
    play_three_games();
    run_shell("cd " DATA
              "; lines=$(tail -n 3 scores); for i in $(seq 20); do echo \"$lines\"; done >>scores",
              NULL);
    const char *standings = standings_in(DATA "scores"),
               *whole = test_read_file(DATA "scores.cache");
    for (size_t length = 0; length < strlen(whole); length++) {
        cut(DATA "scores.cache", whole, length, length % 2);
        ck_assert_str_eq(standings_in(DATA "scores"), standings);
    }
}
END_TEST

static int entries_in(const char *path, bool adding_one)
{
    struct error error;
    struct match *match = match_open(path, MATCH_PLAY, &error);
    ck_assert_msg(match != NULL, "%s", error.text);
    if (adding_one)
        match_submit(match, (struct entry){.kind = ENTRY_HELP});
    int entries = match->sequence;
    match_close(match);
    return entries;
}

START_TEST(a_log_keeps_every_whole_entry_and_goes_on)
{
    const struct sample *sample = &samples[_i];
    struct terminal *terminal = sample_start(sample, "", 80, 24);
    sample_play(terminal, sample);
    terminal_quit(terminal);
    const char *path = newest_log(), *whole = test_read_file(path);
    const char *entries = strchr(strstr(whole, "\ncheck ") + 1, '\n') + 1;
    for (size_t length = 0; length < strlen(whole); length++) {
        cut(path, whole, length, length % 2);
        ck_assert(log_clear_if_cut_short(path) == (whole + length < entries));
        if (whole + length < entries) {
            assert_kept_aside(path, whole, length);
            continue;
        }
        int kept =
            count_occurrences(test_format("%.*s", (int)(whole + length - entries), entries), "\n");
        ck_assert_int_eq(entries_in(path, false), kept);
        ck_assert_int_eq(entries_in(path, true), kept + 1);
        ck_assert_int_eq(entries_in(path, false), kept + 1);
    }
}
END_TEST

START_TEST(a_daily_that_was_left_empty_is_dealt_again)
{
    run_lines("maze --daily", "");
    const char *path = newest_log();
    cut(path, "", 0, false);
    assert_contains(run_lines("maze --daily", "give up\nyes\n"), "set aside");
    assert_contains(run_program("scores", NULL).out, "Daily");
    assert_kept_aside(path, "", 0);
}
END_TEST

START_TEST(a_config_still_takes_a_setting)
{
    run_lines("", "settings\nclock hidden\nbell on\n");
    const struct config config = {.path = path_of(".config/termgames/config")};
    const char *whole = test_read_file(config.path.text);
    for (size_t length = 0; length < strlen(whole); length++) {
        struct error error;
        cut(config.path.text, whole, length, false);
        ck_assert(config_store(&config, "cursor", "shown", &error));
        assert_contains(test_read_file(config.path.text), "\ncursor = shown\n");
    }
}
END_TEST

static struct arcade *visit(const char *key)
{
    struct arcade *arcade = test_keep(xcalloc(1, sizeof *arcade));
    struct error error;
    arcade->limits = (struct limits){9, 9, 9, 9, 1 << 30, 1 << 30, 60, 60};
    ck_assert_msg(arcade_open(arcade, "arcade", &error) && arcade_admit(arcade, key, &error), "%s",
                  error.text);
    arcade_leave(arcade);
    return arcade;
}

static const char *const arcade_files[] = {
    "arcade",           "scores",          "names/bob",       "players/@/key",     "players/@/name",
    "players/@/scores", "players/@/asked", "players/@/meter", "players/@/results", "tables/*",
    "matches/*"};

START_TEST(an_arcade_knows_its_players_and_their_scores)
{
    struct terminal *ann = visitor_arrive("ann", ""), *bob = visitor_arrive("Bob", "");
    visitor_beat(ann, bob);
    terminal_quit(ann);
    terminal_quit(bob);
    const char *id = strtok(test_read_file("arcade/names/bob"), "\n");
    const char *key = strtok(test_read_file(test_format("arcade/players/%s/key", id)), "\n");
    const char *own = test_format("arcade/players/%s/scores", id),
               *own_standings = standings_in(own);
    const char *standings = standings_in("arcade/scores"),
               *table_id = path_name(find_file("arcade/tables/*"));
    const char *in_own = strchr(arcade_files[_i], '@');
    const char *path = find_file(in_own != NULL ? test_format("arcade/players/%s%s", id, in_own + 1)
                                                : test_format("arcade/%s", arcade_files[_i]));
    const char *whole = test_read_file(path);
    for (size_t length = 0; length < strlen(whole); length++) {
        cut(path, whole, length, length % 2);
        const struct arcade *arcade = visit(key);
        ck_assert_str_eq(arcade->player.id, id);
        ck_assert_int_eq(strcasecmp(arcade->player.name, "Bob"), 0);
        ck_assert_str_eq(test_read_file("arcade/names/bob"), test_format("%s\n", id));
        ck_assert_str_eq(standings_in(own), own_standings);
        ck_assert_str_eq(standings_in("arcade/scores"), standings);

        struct player_record record = record_load(arcade, id);
        ck_assert_int_eq(record.recent_count, 1);
        free(record.rivals);

        struct error error;
        struct table *table = table_open(arcade, table_id, &error);
        ck_assert(table != NULL || strstr(path, "tables") != NULL);
        if (table != NULL && table->started_ms != 0) {
            struct match *match = table_open_match(arcade, table, 1, MATCH_FOLLOW, &error);
            ck_assert_msg(match != NULL, "%s", error.text);
            match_close(match);
        }
        table_close(table);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, scores_come_back_from_the_logs, 0, 2);
    tcase_add_loop_test(tests, the_program_scores_on_after_its_score_file_is_emptied_or_lost, 0, 2);
    tcase_add_test(tests, a_newer_versions_scores_are_not_rebuilt);
    tcase_add_loop_test(tests, list_says_why_it_cannot_read_a_folder, 0, 3);
    tcase_add_test(tests, the_cache_is_never_believed_in_part);
    tcase_add_loop_test(tests, a_log_keeps_every_whole_entry_and_goes_on, 0, SAMPLES);
    tcase_add_test(tests, a_daily_that_was_left_empty_is_dealt_again);
    tcase_add_test(tests, a_config_still_takes_a_setting);
    tcase_add_loop_test(tests, an_arcade_knows_its_players_and_their_scores, 0,
                        COUNT_OF(arcade_files));
}
