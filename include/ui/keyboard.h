/* Keyboards that do not type a to z, or not 0 to 9: the key that the player means. */
#ifndef UI_KEYBOARD_H
#define UI_KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed one has seen no key yet. */
struct keyboard {
    const struct keyboard_layout *layout; /* of the last letter; null for a Latin one */
    bool warned; /* the player has been told of a letter that stands for no key */
};

/* A wide, Arabic or Persian digit, or a wide letter, in ASCII. Any other character is itself. */
uint32_t character_narrowed(uint32_t character);

/* What the same key types on an English keyboard; or the key itself, if that is not known. */
uint32_t keyboard_meaning(struct keyboard *keyboard, uint32_t key);

bool key_is_foreign_letter(uint32_t key);

#endif
