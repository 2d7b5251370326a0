#include "term/sequence.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

bool sequence_is_whole(const char *sequence)
{
    size_t last = strlen(sequence) - 1;
    if (text_equal(sequence, "[[")) /* the Linux console's F1 to F5 have one more letter */
        return false;
    if (sequence[last] == '$') /* against the standard, it ends rxvt's keys with Shift */
        return strspn(sequence + 1, "0123456789") == last - 1;
    return sequence[last] >= '@';
}

void sequence_numbers(const char *sequence, long numbers[SEQUENCE_NUMBERS])
{
    sequence += sequence[1] == '<' ? 2 : 1;
    for (int i = 0; i < SEQUENCE_NUMBERS; i++) {
        char *end;
        numbers[i] = strtol(sequence, &end, 10);
        sequence = end + (*end == ';');
    }
}

static struct input key_with(uint32_t key, unsigned modifiers)
{
    return (struct input){.kind = INPUT_KEY, .key = key, .modifiers = modifiers};
}

/* xterm's number is one more than these bits, and has a fourth for Meta. */
static unsigned xterm_modifiers(long number)
{
    unsigned bits = number > 1 && number <= 256 ? (unsigned)number - 1 : 0;
    return (bits & (MOD_SHIFT | MOD_ALT | MOD_CTRL)) | (bits & 8 ? MOD_ALT : 0U);
}

struct input sequence_key(const char *sequence)
{
    static const uint32_t by_letter[] = {K_UP, K_DOWN, K_RIGHT, K_LEFT, 0, K_END, 0, K_HOME};
    static const uint32_t by_number[] = {0,         K_HOME,      0,      K_DELETE, K_END,
                                         K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END};
    long numbers[SEQUENCE_NUMBERS];
    sequence_numbers(sequence, numbers);
    bool on_pad = sequence[0] == 'O';
    char final = sequence[strlen(sequence) - 1];
    unsigned modifiers = xterm_modifiers(on_pad && numbers[1] == 0 ? numbers[0] : numbers[1]);
    uint32_t numbered =
        numbers[0] >= 0 && numbers[0] < COUNT_OF(by_number) ? by_number[numbers[0]] : 0;

    if (sequence[1] == '[')
        return key_with(0, 0);
    if (final >= 'A' && final <= 'H')
        return key_with(by_letter[final - 'A'], modifiers);
    if (on_pad && final >= 'p' && final <= 'y')
        return key_with((uint32_t)('0' + final - 'p'), modifiers);
    if (on_pad && final == 'M')
        return key_with(K_ENTER, modifiers);
    if (final == '~' || final == 'Z')
        return key_with(final == 'Z' ? K_BACK_TAB : numbered, modifiers);

    /* rxvt tells the modifiers by the last character. */
    if (final >= 'a' && final <= 'd' && sequence[2] == '\0')
        return key_with(by_letter[final - 'a'], on_pad ? MOD_CTRL : MOD_SHIFT);
    modifiers = (final == '$' || final == '@' ? MOD_SHIFT : 0U) |
                (final == '^' || final == '@' ? MOD_CTRL : 0U);
    return key_with(modifiers != 0 ? numbered : 0, modifiers);
}
