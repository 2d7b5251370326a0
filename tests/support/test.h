/*
 * What every test file uses. A file is one program: it defines add_tests, and each of its tests
 * runs in a process of its own, with a new empty HOME as its working directory.
 */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <stdbool.h>

void add_tests(TCase *tests);

#define assert_contains(text, part) \
    ck_assert_msg(test_contains(text, part), "no \"%s\" in:\n%.1500s", part, text)

/* Check's own keeps a pointer to its arguments, and the text of a struct phrase is gone by then. */
#undef ck_assert_str_eq
#define ck_assert_str_eq(left, right)                                                         \
    do {                                                                                      \
        const char *left_ = test_copy(left), *right_ = test_copy(right);                      \
        ck_assert_msg(test_equal(left_, right_), "%s is \"%.1500s\", not \"%.1500s\"", #left, \
                      left_, right_);                                                         \
    } while (0)

bool test_equal(const char *left, const char *right);
bool test_contains(const char *text, const char *part);

/* A path under the top of the source tree, such as "tests/fixtures/config". */
const char *source_path(const char *relative);

/* A path under CORPUS, or null if `make check` was given none. */
const char *corpus_path(const char *relative);

/* Memory that lasts to the end of the test, and so needs no freeing. */
void *test_keep(void *block) __attribute__((returns_nonnull));
char *test_copy(const char *text) __attribute__((returns_nonnull));
char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

char *test_read_file(const char *path) __attribute__((returns_nonnull));
void test_write_file(const char *path, const char *text);
void test_append_file(const char *path, const char *text);

#endif
