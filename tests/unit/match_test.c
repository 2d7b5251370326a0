/* The log: what stands, what is skipped, and what is refused. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/match.h"
#include "support/count_game.h"
#include "support/test.h"

const struct game_rules *const games[] = {&count_rules, NULL};

static struct error error;

static struct match *create(void)
{
    struct match *match = match_create(
        &count_rules, &(struct log_header){.deal = xstrdup("target 1000000\n")}, &error);
    ck_assert_msg(match != NULL && match_save(match, "game.log", &error), "%s", error.text);
    return test_keep(match);
}

static struct match *reopen(enum match_access access)
{
    struct match *match = match_open("game.log", access, &error);
    ck_assert_msg(match != NULL, "%s", error.text);
    return test_keep(match);
}

static enum submission add(struct match *match, int step)
{
    return match_submit(match,
                        (struct entry){.move = {.verb = COUNT_ADD, .count = 1, .args = {step}}});
}

static enum submission shift(struct match *match, enum entry_kind kind, int moves)
{
    return match_submit(match, (struct entry){.kind = kind, .move = {.count = 1, .args = {moves}}});
}

static int total(const struct match *match)
{
    return ((const struct count_state *)match->state)->total;
}

static void append_sealed(const char *line)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s", line);
    line_seal(&text, 0, ' ');
    test_append_file("game.log", test_keep(buffer_take(&text)));
}

static void assert_unopened(const char *cause)
{
    const char *before = test_read_file("game.log");
    ck_assert_ptr_null(match_open("game.log", MATCH_PLAY, &error));
    assert_contains(error.text, cause);
    ck_assert_str_eq(test_read_file("game.log"), before);
}

START_TEST(replay_equals_play_through_any_undo_and_redo)
{
    struct rng rng = rng_seeded((uint64_t)_i);
    struct match *match = create(), *follower = reopen(MATCH_FOLLOW);
    int totals[301] = {0}, standing = 0, known = 0;
    for (int i = 0; i < 300; i++) {
        int step = 1 + rng_below(&rng, 2), kind = rng_below(&rng, 4);
        if (kind < 2) {
            ck_assert_int_eq(add(match, step), SUBMIT_DONE);
            totals[standing + 1] = totals[standing] + step;
            known = ++standing;
        } else {
            int to = standing + (kind == 2 ? -step : step);
            bool possible = to >= 0 && to <= known;
            ck_assert_int_eq(shift(match, kind == 2 ? ENTRY_UNDO : ENTRY_REDO, step) == SUBMIT_DONE,
                             possible);
            standing = possible ? to : standing;
        }
        match_catch_up(follower);
        ck_assert_int_eq(total(match), totals[standing]);
        ck_assert_int_eq(total(follower), totals[standing]);
    }
    ck_assert_int_eq(total(reopen(MATCH_READ)), totals[standing]);
    ck_assert_int_eq(reopen(MATCH_READ)->history.count, known);
}
END_TEST

START_TEST(a_log_cut_at_any_byte_keeps_its_whole_entries_and_goes_on)
{
    struct match *match = create();
    size_t header = strlen(test_read_file("game.log"));
    for (int i = 0; i < 3; i++)
        add(match, 1);
    const char *whole = test_read_file("game.log");
    for (size_t cut = header, lines = 0; whole[cut] != '\0'; lines += whole[cut++] == '\n') {
        test_write_file("game.log", test_format("%.*s", (int)cut, whole));
        struct match *resumed = reopen(MATCH_PLAY);
        ck_assert_int_eq(total(resumed), lines);
        while (add(resumed, 2) == SUBMIT_BEATEN)
            continue;
        /* An entry that lacks only its newline is whole. */
        ck_assert_int_eq(total(resumed), lines + (whole[cut] == '\n') + 2);
        ck_assert_int_eq(total(reopen(MATCH_READ)), total(resumed));
        ck_assert_int_eq(strncmp(test_read_file("game.log"), whole, cut), 0);
    }
}
END_TEST

START_TEST(the_first_entry_with_a_number_stands)
{
    struct match *match = create();
    append_sealed("1 0 5 a 2");
    append_sealed("1 0 6 a 1");
    ck_assert_int_eq(add(match, 1), SUBMIT_BEATEN);
    ck_assert_int_eq(total(match), 2);
    ck_assert_int_eq(add(match, 1), SUBMIT_DONE);
    ck_assert_int_eq(total(reopen(MATCH_READ)), 3);
}
END_TEST

START_TEST(writers_that_race_lose_no_move_and_double_none)
{
    enum { WRITERS = 4, MOVES = 500 };
    create();
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() != 0)
            continue;
        struct match *match = match_open("game.log", MATCH_PLAY, &error);
        const struct entry entry = {.time_ms = writer,
                                    .move = {.verb = COUNT_ADD, .count = 1, .args = {1}}};
        for (int made = 0; match != NULL && made < MOVES && !match->damaged;)
            made += match_submit(match, entry) == SUBMIT_DONE;
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    ck_assert_int_eq(total(reopen(MATCH_READ)), WRITERS * MOVES);
}
END_TEST

START_TEST(damage_is_reported_and_the_file_left_alone)
{
    static const struct {
        const char *entry, *cause;
    } cases[] = {
        {"3 0 0 a 1", "game.log:9: damaged: an entry before this one is missing"},
        {"2 0 0 a 7", "move 2 is not legal"},
        {"2 1 0 a 1", "move 2 is not legal"},
        {"2 0 0 undo 2", "nothing to undo"},
        {"2 0 0 fly", "cannot be read"},
        {"2 0 0 a 99999999999", "cannot be read"},
    };
    add(create(), 1);
    const char *good = test_read_file("game.log");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        test_write_file("game.log", good);
        append_sealed(cases[i].entry);
        assert_unopened(cases[i].cause);
    }
    char *changed = test_format("%s", good);
    strstr(changed, "target 1")[7] = '0';
    test_write_file("game.log", changed);
    assert_unopened("checksum");
    test_write_file("game.log", test_format("%.40s", good));
    assert_unopened("cut short");
    test_write_file("game.log", "");
    assert_unopened("not a termgames log");
}
END_TEST

START_TEST(what_a_newer_version_wrote_is_left_alone)
{
    test_write_file("game.log", "termgames-log 3\n");
    assert_unopened("newer termgames (log format 3)");
    struct buffer text = {0};
    log_write_header(
        &(struct log_header){.game = "count", .rules_version = 2, .deal = test_format("x")}, &text);
    test_write_file("game.log", test_keep(buffer_take(&text)));
    assert_unopened("newer termgames (count rules 2)");
}
END_TEST

START_TEST(a_deal_past_the_limit_is_refused)
{
    struct buffer text = {0};
    buffer_printf(&text, "termgames-log 1\ngame count\n");
    while (text.length < DEAL_MAX + DEAL_MAX / 8)
        buffer_printf(&text, "|%3000s\n", "");
    test_write_file("game.log", test_keep(buffer_take(&text)));
    ck_assert_ptr_null(match_open("game.log", MATCH_READ, &error));
    assert_contains(error.text, "larger than the limit");
}
END_TEST

START_TEST(a_log_saved_by_an_editor_reads_the_same)
{
    struct match *match = create();
    add(match, 2);
    add(match, 1);
    struct buffer text = {0};
    buffer_printf(&text, "\xef\xbb\xbf");
    for (const char *byte = test_read_file("game.log"); byte[1] != '\0'; byte++)
        buffer_printf(&text, "%s%c", *byte == '\n' ? "\r" : "", *byte);
    test_write_file("game.log", test_keep(buffer_take(&text)));
    ck_assert_int_eq(total(reopen(MATCH_READ)), 3);
}
END_TEST

START_TEST(an_entry_that_does_not_match_its_checksum_is_skipped)
{
    add(create(), 1);
    char *text = test_read_file("game.log");
    strstr(text, " a 1 ")[3] = '2';
    test_write_file("game.log", text);
    ck_assert_int_eq(total(reopen(MATCH_READ)), 0);
}
END_TEST

/* Makes five moves while the disk has room for only so many bytes. */
static void play_on_a_full_disk(struct match *match, int room)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)match->journal.offset + room, usual.rlim_max});
    int done = 0;
    for (int i = 0; i < 5; i++)
        done += add(match, 1) == SUBMIT_DONE;
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_int_eq(done, 5);
    ck_assert(match->unsaved);
}

START_TEST(a_backlog_is_not_written_after_another_writers_entries)
{
    struct match *match = create();
    play_on_a_full_disk(match, 0);
    add(reopen(MATCH_PLAY), 2);
    const char *theirs = test_read_file("game.log");
    match_flush(match);
    add(match, 1);
    ck_assert(match->unsaved);
    ck_assert_str_eq(test_read_file("game.log"), theirs);
}
END_TEST

START_TEST(moves_made_on_a_full_disk_are_saved_once_there_is_room)
{
    struct match *match = create();
    play_on_a_full_disk(match, 30);
    add(match, 2);
    ck_assert(!match->unsaved);
    ck_assert_int_eq(total(match), 7);
    ck_assert_int_eq(total(reopen(MATCH_READ)), 7);
}
END_TEST

START_TEST(the_time_played_never_goes_back)
{
    create();
    append_sealed("1 0 900 a 1");
    append_sealed("2 0 5 a 1");
    ck_assert_int_eq(reopen(MATCH_READ)->time_ms, 900);
}
END_TEST

START_TEST(a_game_in_real_time_has_no_undo)
{
    struct game_rules ticking = count_rules;
    ticking.real_time = true;
    struct match *match = test_keep(
        match_create(&ticking, &(struct log_header){.deal = xstrdup("target 9\n")}, &error));
    add(match, 1);
    ck_assert_int_eq(shift(match, ENTRY_UNDO, 1), SUBMIT_ILLEGAL);
}
END_TEST

START_TEST(a_deal_is_plain_text)
{
    struct buffer text = {0};
    log_write_header(&(struct log_header){.game = "count",
                                          .rules_version = 1,
                                          .deal = test_format("target 9\n\033[2J\n")},
                     &text);
    test_write_file("game.log", test_keep(buffer_take(&text)));
    assert_unopened("not plain text");
}
END_TEST

START_TEST(the_checksum_is_crc32)
{
    ck_assert_uint_eq(checksum_add(0, "123456789", 9), 0xcbf43926);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, replay_equals_play_through_any_undo_and_redo, 0, 3);
    tcase_add_test(tests, a_log_cut_at_any_byte_keeps_its_whole_entries_and_goes_on);
    tcase_add_test(tests, the_first_entry_with_a_number_stands);
    tcase_add_test(tests, writers_that_race_lose_no_move_and_double_none);
    tcase_add_test(tests, damage_is_reported_and_the_file_left_alone);
    tcase_add_test(tests, what_a_newer_version_wrote_is_left_alone);
    tcase_add_test(tests, a_deal_past_the_limit_is_refused);
    tcase_add_test(tests, a_log_saved_by_an_editor_reads_the_same);
    tcase_add_test(tests, moves_made_on_a_full_disk_are_saved_once_there_is_room);
    tcase_add_test(tests, an_entry_that_does_not_match_its_checksum_is_skipped);
    tcase_add_test(tests, a_backlog_is_not_written_after_another_writers_entries);
    tcase_add_test(tests, the_checksum_is_crc32);
    tcase_add_test(tests, the_time_played_never_goes_back);
    tcase_add_test(tests, a_game_in_real_time_has_no_undo);
    tcase_add_test(tests, a_deal_is_plain_text);
}
