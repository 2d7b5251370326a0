/* A stranger's log, of any game: opened, replayed and drawn. */
#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/lines.h"
#include "fuzz/fuzz.h"
#include "fuzz/scratch.h"
#include "shell/match_frame.h"

/* A stranger can compute checksums, and the fuzzer cannot; so they are added here. */
static void seal(const uint8_t *data, size_t size, struct buffer *text)
{
    bool in_header = true;
    buffer_add(text, "", 0);
    for (struct lines lines = lines_of((const char *)data, size); lines_next(&lines);) {
        size_t start = text->length;
        if (in_header && lines.length >= 5 && memcmp(lines.text, "check", 5) == 0) {
            buffer_printf(text, "check %08" PRIx32 "\n", checksum_add(0, text->text, start));
            in_header = false;
            continue;
        }
        buffer_add(text, lines.text, lines.length);
        if (in_header)
            buffer_add_char(text, '\n');
        else
            line_seal(text, start, ' ');
    }
}

static void draw(const struct match *match)
{
    static struct canvas canvas = {.color = true};
    struct settings settings = settings_default();
    struct viewer viewer = match_viewer(match, &settings, SEAT_NONE);
    struct match_frame frame;
    void *view = xcalloc(1, view_of(match->game)->view_size);
    canvas_resize(&canvas, 80, 24);
    canvas_begin(&canvas, 0);
    match_frame_arrange(&canvas, match, view, viewer.seat);
    if (match_frame_begin(&frame, &canvas, match, view, view_of(match->game)->keys))
        match_frame_board(&frame, view, &viewer);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        assert(canvas.cells[i].glyph >= ' ' && canvas.cells[i].glyph <= '~');
    free(view);
}

static void open_log(const void *bytes, size_t length)
{
    struct error error;
    struct match *match = match_open(scratch_file(bytes, length), MATCH_READ, &error);
    if (match == NULL)
        return;
    int moves = match->status.moves;
    draw(match);
    match_seek(match, 0);
    match_seek(match, match->move_count);
    assert(!match->damaged && match->status.moves == moves);
    match_close(match);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer sealed = {0};
    seal(data, size, &sealed);
    open_log(data, size);
    open_log(sealed.text, sealed.length);
    buffer_free(&sealed);
    return 0;
}
