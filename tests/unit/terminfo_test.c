/* Every key of the common terminals, as their descriptions give it. */
#include <curses.h>
#include <string.h>
#include <unistd.h>

#include "support/test.h"
#include "term/display.h"

/* Last, because it makes macros of such words as "columns". */
#include <term.h>

/* The first are part of every ncurses; the others are tested where they are installed. */
enum { ALWAYS_INSTALLED = 8 };
static const char *const terminals[] = {
    "xterm",
    "xterm-256color",
    "linux",
    "screen",
    "screen-256color",
    "vt100",
    "vt220",
    "rxvt",
    "tmux",
    "tmux-256color",
    "rxvt-unicode",
    "rxvt-unicode-256color",
    "Eterm",
    "ansi",
    "cygwin",
    "hurd",
    "wsvt25",
    "cons25",
    "sun",

    "xterm-color",
    "xterm-r6",
    "putty",
    "konsole",
    "vte",
    "st",
    "alacritty",
    "foot",
    "kitty",
    "mlterm",
    "nsterm",
    "iTerm2.app",
    "ms-terminal",
    "mintty",
    "teken",
};

static const struct {
    const char *capability;
    uint32_t key;
    unsigned modifiers;
} meanings[] = {
    {"kcuu1", K_UP, 0},          {"kcud1", K_DOWN, 0},         {"kcub1", K_LEFT, 0},
    {"kcuf1", K_RIGHT, 0},       {"khome", K_HOME, 0},         {"kend", K_END, 0},
    {"kpp", K_PAGE_UP, 0},       {"knp", K_PAGE_DOWN, 0},      {"kbs", K_BACKSPACE, 0},
    {"kent", K_ENTER, 0},        {"kcbt", K_BACK_TAB, 0},      {"kdch1", K_DELETE, 0},
    {"kLFT", K_LEFT, MOD_SHIFT}, {"kRIT", K_RIGHT, MOD_SHIFT}, {"kUP", K_UP, MOD_SHIFT},
    {"kDN", K_DOWN, MOD_SHIFT},  {"kLFT5", K_LEFT, MOD_CTRL},  {"kRIT5", K_RIGHT, MOD_CTRL},
    {"kUP5", K_UP, MOD_CTRL},    {"kDN5", K_DOWN, MOD_CTRL},
};

static struct input heard[8];
static int heard_count;

static void note(void *context, const struct input *input)
{
    (void)context;
    if (heard_count < COUNT_OF(heard))
        heard[heard_count++] = *input;
}

/* A key is at most one input, and leaves the key after it alone. */
static void try_key(const char *terminal, const char *capability)
{
    const char *sequence = tigetstr(capability);
    if (sequence == NULL || (intptr_t)sequence == -1 || strcmp(capability, "kmous") == 0)
        return;
    struct decoder decoder = {.emit = note};
    display_teach_keys(&decoder);
    heard_count = 0;
    decoder_feed(&decoder, sequence, strlen(sequence), 0);
    decoder_feed(&decoder, "5", 1, 50000);
    decoder_free(&decoder);
    bool right = heard_count >= 1 && heard_count <= 2 && heard[heard_count - 1].key == '5' &&
                 heard[heard_count - 1].modifiers == 0 && heard[0].key != K_ESCAPE;
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (strcmp(capability, meanings[i].capability) == 0 && sequence[0] == K_ESCAPE)
            right &= heard[0].key == meanings[i].key &&
                     (heard[0].modifiers & meanings[i].modifiers) == meanings[i].modifiers;
    ck_assert_msg(right, "%s: %s, ESC %s", terminal, capability, sequence + 1);
}

START_TEST(every_key_is_one_key)
{
    static const char *const with_modifiers[] = {"kUP",  "kDN", "kLFT", "kRIT", "kHOM",
                                                 "kEND", "kDC", "kIC",  "kNXT", "kPRV"};
    int problem;
    if (setupterm(terminals[_i], STDOUT_FILENO, &problem) != OK) {
        ck_assert_int_ge(_i, ALWAYS_INSTALLED);
        return;
    }
    for (const char *const *name = strnames; *name != NULL; name++)
        if (**name == 'k')
            try_key(terminals[_i], *name);
    for (int i = 0; i < COUNT_OF(with_modifiers); i++)
        for (int number = 2; number <= 8; number++)
            try_key(terminals[_i],
                    test_format(number > 2 ? "%s%d" : "%s", with_modifiers[i], number));
    del_curterm(cur_term);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_key_is_one_key, 0, COUNT_OF(terminals));
}
