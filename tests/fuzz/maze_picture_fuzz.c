/* A PNG's checksums stop a fuzzer, so this paints its bytes and reads the picture of that. */
#include <assert.h>
#include <stdlib.h>

#include "formats/maze.h"
#include "formats/maze/png.h"
#include "fuzz/fuzz.h"

enum { COLUMNS, EVEN_WIDTH, ODD_WIDTH, HEADER };

/* The first pixel of a band. Even bands have one width, and odd bands another. */
static int band_start(const uint8_t *data, int band)
{
    return (band + 1) / 2 * (1 + data[EVEN_WIDTH] % 8) + band / 2 * (1 + data[ODD_WIDTH] % 16);
}

static void paint(const uint8_t *data, int columns, int rows, struct picture *picture)
{
    for (int band = 0; band < columns * rows; band++)
        for (int y = band_start(data, band / columns); y < band_start(data, band / columns + 1);
             y++)
            for (int x = band_start(data, band % columns); x < band_start(data, band % columns + 1);
                 x++)
                picture->pixels[y * picture->width + x] = data[HEADER + band] % picture->colours;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int columns = size > HEADER ? 1 + data[COLUMNS] % 16 : 1;
    int rows = size > HEADER ? min_int((int)(size - HEADER) / columns, 16) : 0;
    if (rows == 0)
        return 0;
    struct picture picture = {
        .width = band_start(data, columns),
        .height = band_start(data, rows),
        .palette =
            {{255, 255, 255}, {0, 0, 0}, {255, 0, 0}, {0, 160, 0}, {128, 128, 128}, {255, 255, 0}},
        .colours = 6,
    };
    picture.pixels = xcalloc((size_t)picture.width, (size_t)picture.height);
    paint(data, columns, rows, &picture);

    char *bytes = NULL;
    size_t length = 0;
    struct maze_file file;
    struct error error = {0};
    FILE *out = open_memstream(&bytes, &length);
    picture_write_png(&picture, out, &error);
    fclose(out);
    if (maze_read_text(bytes, length, MAZE_REQUEST_DEFAULT, &file, &error))
        assert(!maze_is_solid(&file.maze, file.maze.start));
    else
        assert(error.text[0] != '\0');
    maze_free(&file.maze);
    free(picture.pixels);
    free(bytes);
    return 0;
}
