#include <assert.h>

#include "base/text.h"
#include "fuzz/fuzz.h"
#include "term/decoder.h"

static void add_to_digest(void *context, const struct input *input)
{
    uint64_t *digest = context;
    assert(input->x >= 0 && input->y >= 0 && input->length <= DECODER_PASTE_MAX);
    assert(input->key < 0x80 || input->key >= K_UP || text_is_safe(input->key));
    *digest = *digest * 1000003 + input->kind + 8 * (input->key + input->length) +
              (uint64_t)(input->x + input->y);
}

static uint64_t decode(const uint8_t *data, size_t size, size_t piece)
{
    uint64_t digest = 0;
    struct decoder decoder = {.emit = add_to_digest, .context = &digest};
    decoder_teach(&decoder, "\033A", K_UP);
    for (size_t at = 0; at < size; at += piece)
        decoder_feed(&decoder, (const char *)data + at, size - at < piece ? size - at : piece, 0);
    decoder_expire(&decoder, INT64_MAX - 1);
    decoder_free(&decoder);
    return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* How the link cuts the bytes up must not matter. */
    assert(decode(data, size, 1) == decode(data, size, 100));
    return 0;
}
