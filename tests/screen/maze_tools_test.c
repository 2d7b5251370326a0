/* maze generate and maze solve, as a script sees them. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "support/run.h"
#include "support/terminal.h"
#include "support/test.h"

static const char tiles[] = "#####\n#S#E#\n#   #\n#####\n", blocked[] = "#####\n#S#E#\n#####\n";

static void assert_prints(struct run run, int status, const char *out)
{
    ck_assert_str_eq(run.out, out);
    ck_assert_int_eq(run.status, status);
}

START_TEST(generate_draws_each_format)
{
    static const char *const drawings[][2] = {
        {"", "#####\n#S E#\n#####\n"},
        {"--solution", "#####\n#S.E#\n#####\n"},
        {"--format walls", "+---+---+\n| S   E |\n+---+---+\n"},
        {"--format matrix", "0 0 0 0 0\n0 1 1 1 0\n0 0 0 0 0\n"},
        {"--format pbm", "P1\n5 3\n11111\n10001\n11111\n"},
        {"--format blocks", "S▀▀▀E\n▀▀▀▀▀\n"},
        {"--format blocks --solution", "█████\n█S·E█\n█████\n"},
    };
    for (int i = 0; i < COUNT_OF(drawings); i++)
        assert_prints(run_program(test_format("maze generate --size 2x1 %s", drawings[i][0]), NULL),
                      0, drawings[i][1]);
    ck_assert_uint_eq(strlen(run_program("maze generate", NULL).out), 41 * 42);
}
END_TEST

START_TEST(a_terminal_gets_blocks)
{
    struct terminal *terminal = terminal_start("maze generate --size 2x1");
    ck_assert_int_eq(terminal_wait(terminal), 0);
    terminal_expect(terminal, "S▀▀▀E");
}
END_TEST

START_TEST(the_svg_has_its_solution_only_on_request)
{
    const char *plain = run_program("maze generate --size 2x1 --format svg", NULL).out;
    assert_contains(plain, "width=\"60mm\" height=\"45mm\"");
    assert_contains(plain, "M1 0h1M0 1h1M0 0v1M2 0v1\"");
    ck_assert(!test_contains(plain, "solution"));
    assert_contains(run_program("maze generate --size 2x1 --format svg --solution", NULL).out,
                    "M0.5 0.5h1\"");
    assert_contains(run_program("maze solve --format svg", tiles).out, "M1.5 1.5v1h2v-1\"");
}
END_TEST

START_TEST(solve_answers_in_each_form)
{
    const char *solve =
        test_format("maze solve --algorithm %s", (const char *[]){"bfs", "dfs", "astar"}[_i]);
    assert_prints(run_program(solve, tiles), 0, "#####\n#S#E#\n#...#\n#####\n");
    assert_prints(run_program(test_format("%s --format steps -", solve), tiles), 0, "4\n");
    assert_prints(run_program(test_format("%s --format moves", solve), tiles), 0, "DRRU\n");
    assert_prints(run_program(test_format("%s --format steps --from 3,1", solve), tiles), 0, "0\n");
    assert_prints(run_program(test_format("%s --format steps", solve), blocked), 1, "none\n");
    assert_prints(run_program(test_format("%s --format moves", solve), blocked), 1, "none\n");
    assert_prints(run_program(solve, blocked), 1, blocked);
    assert_contains(run_program(solve, blocked).err, "no path");
}
END_TEST

START_TEST(bad_input_gets_its_cause)
{
    test_write_file("bad.txt", "#####\n#S?E#\n#####\n");
    test_write_file("blocked.txt", blocked);
    assert_refused(run_program("maze solve bad.txt", NULL),
                   "termgames: bad.txt:2: '?' could be wall or floor");
    assert_refused(run_program("maze bad.txt", NULL),
                   "termgames: bad.txt:2: '?' could be wall or floor");
    assert_refused(run_program("maze blocked.txt", NULL), "no way leads");
    assert_refused(run_program("maze solve nothing.txt", NULL), "nothing.txt: No such file");
    assert_refused(run_program("maze solve .", NULL), "Is a directory");
    assert_refused(run_program("maze solve /dev/zero", NULL), "not a text file");
    assert_refused(run_program("maze solve --from 1", tiles), "--from takes X,Y");
    assert_refused(run_program("maze solve", "1 0\n0 0\n"), "--wall");
    assert_refused(run_program("maze --wall 1", NULL), "--wall is for a maze from a file");
    assert_refused(run_program("maze --size 501x2", NULL), "from 1 to 500");
    assert_refused(run_program("maze generate --size 1x1", NULL), "at least two rooms");
    assert_refused(run_program("maze generate --size 20001x2", NULL), "from 1 to 20000");
    assert_refused(run_program("maze generate --format pbm --solution", NULL), "cannot show");
    assert_refused(run_program("maze generate >/dev/full", NULL), "cannot write");
}
END_TEST

START_TEST(explain_says_how_a_file_was_read)
{
    struct run run =
        run_program("maze solve --explain --format steps", "X,,X\nX,,X\nX,S,X\nX,X,X\n");
    assert_prints(run, 0, "2\n");
    ck_assert_str_eq(run.err, "The file is a table, with a symbol in each field.\n"
                              "The maze is 3x4 tiles. The walls are 'X', and all else is floor.\n"
                              "The start is at 1,2. It is marked 'S'.\n"
                              "The goal is at 1,0. It is a gap in the outer wall.\n");
}
END_TEST

START_TEST(a_count_of_mazes_begins_with_the_seeds_own)
{
    const char *one = run_program("maze generate --size 4x4 --seed 3", NULL).out;
    const char *two = run_program("maze generate --size 4x4 --seed 3 --count 2", NULL).out;
    const char *second = text_after(two, test_format("%s\n", one));
    ck_assert(second != NULL && strlen(second) == strlen(one) && !text_equal(second, one));
}
END_TEST

START_TEST(the_longest_side_goes_through_a_pipe)
{
    static const char *const cases[][2] = {{"20000x1 --format walls", "19999\n"},
                                           {"1x20000 --format blocks", "39998\n"},
                                           {"20000x1 --format matrix", "39998\n"},
                                           {"1x20000", "39998\n"}};
    assert_prints(run_shell(test_format("\"$TERMGAMES\" maze generate --size %s | "
                                        "\"$TERMGAMES\" maze solve --format steps",
                                        cases[_i][0]),
                            NULL),
                  0, cases[_i][1]);
}
END_TEST

START_TEST(the_corpus_has_its_answers)
{
    char *rest = test_read_file(corpus_path("maze/expected.tsv"));
    int files = 0;
    for (text_split(&rest, '\n'); rest != NULL && *rest != '\0'; files++) {
        char *flags = text_split(&rest, '\n');
        const char *file = corpus_path(test_format("maze/%s", text_split(&flags, '\t')));
        const char *steps = text_split(&flags, '\t');
        assert_prints(
            run_program(test_format("maze solve --format steps %s '%s'", flags, file), NULL),
            text_equal(steps, "none"), test_format("%s\n", steps));
    }
    ck_assert_int_gt(files, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, generate_draws_each_format);
    tcase_add_test(tests, a_terminal_gets_blocks);
    tcase_add_test(tests, the_svg_has_its_solution_only_on_request);
    tcase_add_loop_test(tests, solve_answers_in_each_form, 0, 3);
    tcase_add_test(tests, bad_input_gets_its_cause);
    tcase_add_test(tests, explain_says_how_a_file_was_read);
    tcase_add_test(tests, a_count_of_mazes_begins_with_the_seeds_own);
    tcase_add_loop_test(tests, the_longest_side_goes_through_a_pipe, 0, 4);
    if (corpus_path("maze") != NULL)
        tcase_add_test(tests, the_corpus_has_its_answers);
}
