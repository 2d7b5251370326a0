/* PNG files, through libpng. It is loaded only when a picture is met, and may be missing. */
#ifndef FORMATS_MAZE_PNG_H
#define FORMATS_MAZE_PNG_H

#include <stdio.h>

#include "base/error.h"

enum { PICTURE_COLOURS = 256, PICTURE_MEGAPIXELS_MAX = 128 };

struct picture {
    int width, height;
    uint8_t *pixels; /* a place in the palette for each; the caller frees them */
    uint8_t palette[PICTURE_COLOURS][3];
    int colours;
};

bool picture_check_size(int64_t width, int64_t height, struct error *error);

/* What is transparent becomes white. */
bool picture_read_png(const char *bytes, size_t length, struct picture *picture,
                      struct error *error);
bool picture_write_png(const struct picture *picture, FILE *out, struct error *error);

#endif
