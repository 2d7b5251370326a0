/* sudoku solve and sudoku count, as a script sees them. */
#include <glob.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "support/run.h"
#include "support/sudoku_grids.h"
#include "support/sudoku_texts.h"
#include "support/test.h"

#define BLANK_BAND "..........................."
#define EMPTY BLANK_BAND BLANK_BAND BLANK_BAND
#define CLASHING "5...5......................" BLANK_BAND BLANK_BAND

/* The solution without its 1s and 2s, which can then change places. */
static const char *ambiguous(void)
{
    char *grid = test_format("%s", SOLUTION);
    for (char *at = grid; (at = strpbrk(at, "12")) != NULL;)
        *at = '.';
    return grid;
}

static int lines_in(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++)
        count += *text == '\n';
    return count;
}

static void expect(const char *arguments, const char *input, const char *out, int status)
{
    struct run run = run_program(arguments, input);
    ck_assert_str_eq(run.out, out);
    ck_assert_int_eq(run.status, status);
}

START_TEST(each_record_gets_one_line_and_the_worst_status_stands)
{
    expect("sudoku solve", PUZZLE, SOLUTION "\n", 0);
    expect("sudoku solve", sudoku_traps[0], "none\n", 1);
    struct run run = run_program("sudoku solve", CLASHING "\n1234567\n" PUZZLE "\n");
    ck_assert_str_eq(run.out, "none\ninvalid\n" SOLUTION "\n");
    ck_assert_str_eq(run.err,
                     "termgames: stdin:1: the 5s at r1c1 and r1c5 clash: they share a row\n"
                     "termgames: stdin:2: a row has 9 cells, not 7\n");
    ck_assert_int_eq(run.status, 2);

    run = run_program("sudoku solve", EMPTY);
    ck_assert_str_eq(run.out + 81, " multiple\n");
    ck_assert_int_eq(run.status, 1);
    expect("sudoku solve --first", EMPTY, test_format("%.81s\n", run.out), 0);
}
END_TEST

START_TEST(all_and_count_agree_and_stop_at_the_limit)
{
    struct run all = run_program("sudoku solve --all", ambiguous());
    assert_contains(all.out, SOLUTION "\n");
    ck_assert_int_ge(lines_in(all.out), 2);
    expect("sudoku count", ambiguous(), test_format("%d\n", lines_in(all.out)), 1);
    expect("sudoku solve --all", PUZZLE "\n" CLASHING "\n" PUZZLE,
           SOLUTION "\n\nnone\n\n" SOLUTION "\n", 1);
    expect("sudoku count --limit 500", PUZZLE "\n" EMPTY "\n" CLASHING "\n12345678",
           "1\n500+\n0\ninvalid\n", 2);
    struct run many =
        run_program("sudoku solve --all --limit 3000 --jobs 3", EMPTY "\n" EMPTY "\n" PUZZLE);
    ck_assert_int_eq(lines_in(many.out), 6003);
    ck_assert_str_eq(many.out + 6000 * 82 + 1, "\n" SOLUTION "\n");
}
END_TEST

START_TEST(the_output_does_not_depend_on_the_number_of_jobs)
{
    struct buffer input = {0};
    for (int i = 0; i < 3000; i++) {
        char *grid = test_format("%s", i % 7 == 0 ? OTHER : PUZZLE);
        memset(grid + i % 60, '.', (size_t)i % 20);
        buffer_printf(&input, "%s\n", grid + (i % 101 == 0));
    }
    const char *command = _i == 0 ? "sudoku solve" : "sudoku count --limit 40";
    struct run one = run_program(test_format("%s --jobs 1", command), input.text);
    struct run five = run_program(test_format("%s --jobs 5", command), input.text);
    ck_assert_int_eq(lines_in(one.out), 3000);
    ck_assert_int_eq(lines_in(one.err), 30);
    ck_assert(text_equal(one.out, five.out) && text_equal(one.err, five.err));
    buffer_free(&input);
}
END_TEST

START_TEST(a_program_that_feeds_one_puzzle_gets_its_answer)
{
    test_write_file("rows", sudoku_in_form(sudoku_form_named("qqwing"), PUZZLE));
    struct run run = run_shell("mkfifo to from; \"$TERMGAMES\" sudoku solve --jobs 2 <to >from &\n"
                               "exec 3>to 4<from\n"
                               "echo " PUZZLE " >&3; read a <&4; head -n 11 rows >&3; read b <&4\n"
                               "echo $a $b; exec 3>&-; wait",
                               NULL);
    ck_assert_str_eq(run.out, SOLUTION " " SOLUTION "\n");
}
END_TEST

START_TEST(a_file_that_fails_costs_no_other)
{
    test_write_file("good", PUZZLE);
    test_write_file("prose", "nothing here\n");
    struct run run = run_program("sudoku solve missing good prose . - good", PUZZLE);
    ck_assert_str_eq(run.out, SOLUTION "\n" SOLUTION "\n" SOLUTION "\n");
    assert_contains(run.err, "missing: No such file");
    assert_contains(run.err, "prose: no puzzle found");
    assert_contains(run.err, ".: Is a directory");
    ck_assert_int_eq(run.status, 2);
    assert_refused(run_program("sudoku count", ""), "stdin: no puzzle found");
    assert_refused(run_program("sudoku solve --first --all", PUZZLE), "cannot be used together");
    assert_refused(run_program("sudoku solve good >/dev/full", NULL), "No space left");
}
END_TEST

START_TEST(the_other_formats_show_the_same_answers)
{
    struct run grid = run_program("sudoku solve --format grid", PUZZLE);
    assert_contains(grid.out, "+-------+-------+-------+\n| ");
    expect("sudoku solve", grid.out, SOLUTION "\n", 0);

    const char *json = run_program("sudoku solve --format json", PUZZLE "\n1234567").out;
    assert_contains(json, "{\"puzzle\":[[0,0,1,0,3,0,5,0,0],[0,7,");
    assert_contains(
        json,
        "]],\"status\":\"unique\"}\n{\"puzzle\":null,\"solution\":null,\"status\":\"invalid\"}\n");
    expect("sudoku solve", json, SOLUTION "\ninvalid\n", 2);

    const char *svg = run_program("sudoku solve --format svg", PUZZLE "\n" CLASHING).out;
    int texts = 0;
    for (const char *at = svg; (at = strstr(at + 1, "<text ")) != NULL;)
        texts++;
    ck_assert_int_eq(texts, 1 + 81 + 1 + 2);
    assert_contains(svg, "2. No solution");
    ck_assert_str_eq(strstr(svg, "</svg>"), "</svg>\n");
}
END_TEST

START_TEST(the_corpus_gives_its_expected_answers)
{
    glob_t found;
    ck_assert_int_eq(glob(corpus_path("sudoku/files/*.expected"), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        int stem = (int)(strrchr(path, '.') - path);
        struct run run = run_program(test_format("sudoku solve '%.*s'", stem, path), NULL);
        ck_assert_msg(text_equal(run.out, test_read_file(path)) && *run.err == '\0', "%s", path);
    }
    globfree(&found);
    const char *counts = corpus_path("sudoku/counts.txt");
    ck_assert(text_equal(run_program(test_format("sudoku count '%s'", counts), NULL).out,
                         run_shell(test_format("cut -d ' ' -f 2 '%s'", counts), NULL).out));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_record_gets_one_line_and_the_worst_status_stands);
    tcase_add_test(tests, all_and_count_agree_and_stop_at_the_limit);
    tcase_add_loop_test(tests, the_output_does_not_depend_on_the_number_of_jobs, 0, 2);
    tcase_add_test(tests, a_program_that_feeds_one_puzzle_gets_its_answer);
    tcase_add_test(tests, a_file_that_fails_costs_no_other);
    tcase_add_test(tests, the_other_formats_show_the_same_answers);
    if (corpus_path("sudoku") != NULL)
        tcase_add_test(tests, the_corpus_gives_its_expected_answers);
}
