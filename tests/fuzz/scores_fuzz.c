#include <assert.h>

#include "base/lines.h"
#include "fuzz/fuzz.h"
#include "fuzz/scratch.h"
#include "shell/labels.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {0};
    buffer_printf(&text, "termgames-scores 1\n");
    for (struct lines lines = lines_of((const char *)data, size); lines_next(&lines);)
        line_add(&text, "%.*s", (int)lines.length, lines.text);

    struct standings standings;
    struct error error;
    assert(standings_load(&standings, scratch_file(text.text, text.length), &error));
    for (int i = 0; i < standings.count; i++) {
        const struct leaderboard *board = &standings.boards[i];
        assert(board->top_count <= LEADERBOARD_TOP && board->won + board->drawn <= board->played);
        for (int place = 1; place < board->top_count; place++)
            assert(!score_beats(&board->top[place], &board->top[place - 1]));
        leaderboard_statistics(board);
    }
    standings_free(&standings);
    buffer_free(&text);
    return 0;
}
