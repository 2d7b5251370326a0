/* Booklets of both games, as qpdf and a reader see them. */
#include <string.h>

#include "base/text.h"
#include "support/run.h"
#include "support/sudoku_texts.h"
#include "support/terminal.h"
#include "support/test.h"

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)) != NULL; at++)
        count++;
    return count;
}

/* Checks the PDF that the command prints, and returns it. */
static const char *booklet(const char *command, const char *input, int pages)
{
    struct run run = run_program(command, input);
    ck_assert_msg(run.status == 0, "%s: %s", command, run.err);
    test_write_file("book.pdf", run.out);
    struct run check = run_shell("qpdf --check book.pdf >&2 && qpdf --show-npages book.pdf", NULL);
    ck_assert_msg(check.status == 0, "%.1000s", check.err);
    ck_assert_str_eq(check.out, test_format("%d\n", pages));
    return run.out;
}

static int givens_of(const char *puzzle)
{
    return 81 - occurrences(puzzle, ".");
}

START_TEST(puzzles_have_numbers_and_levels_and_answers_at_the_back)
{
    const char *pdf =
        booklet("sudoku generate --format pdf --level medium --count 13 --per-page 4 --solution",
                NULL, 4 + 2);
    ck_assert_int_eq(occurrences(pdf, "(Medium)"), 2 * 13);
    ck_assert_int_eq(occurrences(pdf, "(13)"), 2);
    ck_assert_int_eq(occurrences(pdf, "(Answers)"), 2);
    assert_contains(pdf, "[0 0 595.28 841.89]");
    assert_contains(booklet("sudoku generate --format pdf --paper letter", NULL, 1),
                    "[0 0 612 792]");
}
END_TEST

START_TEST(print_leaves_a_puzzle_unsolved_and_solve_does_not)
{
    const char *digit = " 0.64 Tf";
    ck_assert_int_eq(occurrences(booklet("sudoku print", PUZZLE, 1), digit), givens_of(PUZZLE));
    ck_assert_int_eq(occurrences(booklet("sudoku solve --format pdf", PUZZLE, 1), digit), 81);
    ck_assert_int_eq(occurrences(booklet("sudoku print --solution", PUZZLE, 2), digit),
                     givens_of(PUZZLE) + 81);
    ck_assert_str_eq(run_program("sudoku print --format line", PUZZLE).out, PUZZLE "\n");
    struct run open = run_program("sudoku print", test_format("%.27s%054d", PUZZLE, 0));
    assert_contains(open.out, "(One of several solutions)");
    ck_assert_int_eq(open.status, 1);
}
END_TEST

START_TEST(mazes_show_their_way_only_in_the_answers)
{
    const char *way = " w 1 J";
    const char *pdf = booklet(
        "maze generate --format pdf --size 12x9 --count 3 --per-page 2 --solution", NULL, 3);
    ck_assert_int_eq(occurrences(pdf, way), 3);
    ck_assert_int_eq(occurrences(strstr(pdf, "(Answers)"), way), 3);
    ck_assert_int_eq(occurrences(pdf, "(Small, 12 \\327 9)"), 6);
    booklet("maze generate --format pdf --size 200x150 --loops 20 --solution", NULL, 2);
    ck_assert_int_eq(occurrences(booklet("maze solve --format pdf", "S #\n  E\n", 1), way), 1);
}
END_TEST

START_TEST(a_title_stays_text)
{
    assert_contains(booklet("sudoku print --title 'Zoë) \\ <b>€'", PUZZLE, 1),
                    "(Zo\\353\\051 \\134 <b>\\200)");
    assert_contains(run_program("maze generate --format svg --title '<b>&数'", NULL).out,
                    ">&#60;b&#62;&#38;数</text>");
    assert_refused(run_program("maze generate --format pdf --title 'a 数'", NULL),
                   "only Western European letters, and no '数'");
    assert_refused(run_program("maze generate --format svg --title 'a\tb'", NULL), "title");
}
END_TEST

START_TEST(options_that_cannot_apply_are_refused)
{
    assert_refused(run_program("sudoku generate --title Mine", NULL), "--title needs --format pdf");
    assert_refused(run_program("sudoku solve --solution", PUZZLE), "--solution needs --format pdf");
    assert_refused(run_program("maze generate --format pdf --count 6001", NULL), "at most 6000");
}
END_TEST

START_TEST(a_terminal_gets_no_pdf_or_png)
{
    static const char *const commands[] = {"sudoku print", "sudoku generate --format pdf",
                                           "maze generate --format pdf",
                                           "maze generate --format png"};
    struct terminal *terminal = terminal_start(commands[_i]);
    ck_assert_int_eq(terminal_wait(terminal), 2);
    terminal_expect(terminal, "a terminal cannot show this");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, puzzles_have_numbers_and_levels_and_answers_at_the_back);
    tcase_add_test(tests, print_leaves_a_puzzle_unsolved_and_solve_does_not);
    tcase_add_test(tests, mazes_show_their_way_only_in_the_answers);
    tcase_add_test(tests, a_title_stays_text);
    tcase_add_test(tests, options_that_cannot_apply_are_refused);
    tcase_add_loop_test(tests, a_terminal_gets_no_pdf_or_png, 0, 4);
}
