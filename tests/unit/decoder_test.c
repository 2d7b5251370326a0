#include <string.h>

#include "support/test.h"
#include "term/decoder.h"
#include "term/link.h"
#include "ui/keys.h"

static struct buffer heard;
static bool expects_paste;

static void note(void *context, const struct input *input)
{
    (void)context;
    buffer_printf(&heard, "%s%s%s", input->modifiers & MOD_CTRL ? "Ctrl+" : "",
                  input->modifiers & MOD_ALT ? "Alt+" : "",
                  input->modifiers & MOD_SHIFT ? "Shift+" : "");
    if (input->kind == INPUT_KEY && key_name(input->key).text[0] != '\0')
        buffer_printf(&heard, "%s ", key_name(input->key).text);
    else if (input->kind == INPUT_KEY)
        buffer_printf(&heard, "%x ", (unsigned)input->key);
    else if (input->kind == INPUT_PASTE)
        buffer_printf(&heard, "paste(%zu) ", input->length);
    else if (input->kind == INPUT_AWAY)
        buffer_printf(&heard, "away ");
    else
        buffer_printf(&heard, "%s(%d,%d) ",
                      input->kind == INPUT_CLICK  ? "left"
                      : input->kind == INPUT_DRAG ? "drag"
                                                  : "right",
                      input->x, input->y);
}

/* Feeds the bytes in pieces of a size, with a gap after each. */
static const char *decode(const char *bytes, size_t piece, int64_t gap_us)
{
    struct decoder decoder = {.emit = note, .expects_paste = expects_paste};
    int64_t now_us = 0;
    decoder_teach(&decoder, "\033A", K_UP);
    for (size_t left = strlen(bytes); left > 0;) {
        size_t length = left < piece ? left : piece;
        decoder_feed(&decoder, bytes, length, now_us);
        decoder_expire(&decoder, now_us += gap_us);
        bytes += length;
        left -= length;
    }
    decoder_expire(&decoder, now_us + 60000000);
    decoder_free(&decoder);
    return test_keep(buffer_take(&heard));
}

static const struct {
    const char *bytes, *inputs;
} cases[] = {
    {"\033[A\033OB\033[1;5C\033OD", "Up Down Ctrl+Right Left "},
    {"\033A", "Up "},
    {"\r\n\n\b\177\033[3~", "Enter Enter Backspace Backspace Delete "},
    {"\033[<32;5;7M\033[<34;5;7M\033[<35;5;7M", "drag(4,6) "},
    {"\033[<0;5;7M\033[<0;5;7m\033[<2;300;1M", "left(4,6) right(299,0) "},
    {"\033[M %'\033[M#%'x", "left(4,6) x "},
    {"\033[200~q\033[201q\033[201~u", "paste(7) u "},
    {"\033[O\033[I\033[24;80R", "away "},
    {"\xc3\xa9x\xe2\x82y\xff\xc2\x9bz", "\xc3\xa9 x y z "},
    {"\033q\033\033[A\033", "Alt+q Alt+Up Esc "},
    {"\0333\033\xd0\xb9x\033\t\033\003", "Alt+3 Alt+\xd0\xb9 x Shift-Tab Esc 3 "},
    {"\033\033[1;1Rx\033\033[<0;1;1M\033\033", "Esc x Esc left(0,0) Esc Esc "},
    {"\033[1;2A\033O5B\033[1;8C\033[3;9~", "Shift+Up Ctrl+Down Ctrl+Alt+Shift+Right Alt+Delete "},
    {"\033[3$1\033[2$2\033[d\033Oa\033[7^", "Shift+Delete 1 2 Shift+Left Ctrl+Up Ctrl+Home "},
    {"\033[[A\033[15~\033[?1;2cx", "x "},
    {"\033[1;\003", "3 "},
    {"\033Ou\033OM", "5 Enter "},
};

START_TEST(a_sequence_means_the_same_however_it_is_split)
{
    for (size_t piece = 1; piece < 12; piece++)
        ck_assert_str_eq(decode(cases[_i].bytes, piece, 90000), cases[_i].inputs);
}
END_TEST

START_TEST(an_arrow_held_up_for_long_is_not_taken_for_letters)
{
    ck_assert_str_eq(decode("\033[A", 2, 60000000), "Up ");
    ck_assert_str_eq(decode("\033[A", 1, 500000), "Esc Up ");
}
END_TEST

START_TEST(alt_with_the_start_of_a_sequence_swallows_no_later_key)
{
    ck_assert_str_eq(decode("\033[5", 2, 300000), "5 ");
    ck_assert_str_eq(decode("\033Oq", 2, 300000), "q ");
    ck_assert_str_eq(decode("\033]1", 2, 300000), "1 ");
}
END_TEST

START_TEST(where_a_paste_is_expected_a_burst_is_one_however_it_arrives)
{
    const char *rows = "5 3 . | . 7 . | . . .\r6 . . | 1 9 5 | . . .\r";
    expects_paste = true;
    for (size_t piece = 1; piece < 50; piece++)
        ck_assert_str_eq(decode(rows, piece, 2000), "paste(44) ");
    ck_assert_str_eq(decode("53.\r\033[A", 4, 2000), "5 3 . Enter Up ");
    ck_assert(!test_contains(decode(rows, 1, 30000), "paste"));
}
END_TEST

START_TEST(a_flood_of_text_is_a_paste_even_unmarked)
{
    ck_assert_str_eq(decode(test_format("%10000s", "q"), 4095, 1000), "paste(10000) ");
    ck_assert_str_eq(decode(test_format("\033[200~%100000s\033[201~u", "q"), 4095, 1000),
                     "paste(65536) u ");
}
END_TEST

START_TEST(only_a_terminal_that_has_answered_can_stall)
{
    struct link link = {0};
    ck_assert(link_should_ask(&link, 1000000));
    ck_assert(!link_check(&link, 9000000) && !link_should_ask(&link, 9000000));
    link_answered(&link, 1010000);
    ck_assert(link_should_ask(&link, 2000000));
    ck_assert(!link_check(&link, 2300000));
    ck_assert(link_check(&link, 2500000) && !link_check(&link, 2600000) && link.stalled);
    link_answered(&link, 3000000);
    ck_assert(!link.stalled);
}
END_TEST

START_TEST(an_answer_about_the_background_is_read_and_is_no_key)
{
    static const struct {
        const char *bytes;
        enum background background;
    } answers[] = {
        {"\033]11;rgb:ffff/ffff/dddd\033\\x", BACKGROUND_LIGHT},
        {"\033]11;rgb:00/2b/36\ax", BACKGROUND_DARK},
        {"\033]11;rgba:f/f/f/f\ax", BACKGROUND_LIGHT},
        {"\033]11;rgb:ffff/ffff\ax", BACKGROUND_AUTO},
        {"\033]10;rgb:ffff/ffff/ffff\ax", BACKGROUND_AUTO},
    };
    for (int i = 0; i < COUNT_OF(answers); i++) {
        struct decoder decoder = {.emit = note};
        buffer_free(&heard);
        for (const char *byte = answers[i].bytes; *byte != '\0'; byte++)
            decoder_feed(&decoder, byte, 1, 0);
        ck_assert_int_eq(decoder.background, answers[i].background);
        ck_assert_str_eq(heard.text, "x ");
    }
    buffer_free(&heard);
}
END_TEST

START_TEST(a_relaxed_link_is_lost_only_after_seconds)
{
    struct link link = {.relaxed = true};
    ck_assert(link_should_ask(&link, 3000000));
    link_answered(&link, 3001000);
    ck_assert(!link_should_ask(&link, 4000000) && link_should_ask(&link, 5000000));
    ck_assert(!link_check(&link, 9000000) && link_check(&link, 11000000));
    ck_assert_int_eq(link_lost_at(&link), 11000000);
    link_heard(&link);
    ck_assert_int_eq(link_lost_at(&link), INT64_MAX);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_relaxed_link_is_lost_only_after_seconds);
    tcase_add_test(tests, an_answer_about_the_background_is_read_and_is_no_key);
    tcase_add_loop_test(tests, a_sequence_means_the_same_however_it_is_split, 0, COUNT_OF(cases));
    tcase_add_test(tests, an_arrow_held_up_for_long_is_not_taken_for_letters);
    tcase_add_test(tests, alt_with_the_start_of_a_sequence_swallows_no_later_key);
    tcase_add_test(tests, where_a_paste_is_expected_a_burst_is_one_however_it_arrives);
    tcase_add_test(tests, a_flood_of_text_is_a_paste_even_unmarked);
    tcase_add_test(tests, only_a_terminal_that_has_answered_can_stall);
}
