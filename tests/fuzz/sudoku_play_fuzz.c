/* A deal, a NUL, and then four bytes for each move or key. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/drawing.h"
#include "fuzz/fuzz.h"
#include "games/sudoku/view/view.h"

enum { ACTIONS_MAX = 60 };

struct session {
    struct sudoku_state *game;
    struct sudoku_view view;
    struct viewer viewer;
    struct canvas canvas;
};

static void draw(struct session *session, int columns, int rows)
{
    canvas_resize(&session->canvas, columns, rows);
    draw_game("sudoku", session->game, &session->view, &session->viewer, &session->canvas);
}

static void press(struct session *session, int command, int digit)
{
    struct action action = {0};
    const struct input input = {
        .command = command, .key = (uint32_t)('1' + digit % 9), .modifiers = (unsigned)digit / 128};
    sudoku_input(session->game, &session->view, &session->viewer, &input, &action);
    if (action.question != 0) {
        void *answer = sudoku_analyse(session->game, action.question, NULL);
        sudoku_apply_analysis(session->game, &session->view, action.question, answer, &action);
        free(answer);
    }
    bool sound = session->game->sound_moves == session->game->moves;
    bool made = action.move.verb != '\0' && sudoku_update(session->game, &action.move);
    /* A hint's step is legal, and never a mistake. */
    if (command == CMD_HINT && action.move.verb != '\0' &&
        (!made || !sound || session->game->sound_moves != session->game->moves))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error;
    char *deal = memcpy(xcalloc(size + 1, 1), data, size);
    struct choices preferences = choices_default(view_of(game_find("sudoku"))->preferences);
    struct session session = {
        .game = sudoku_init(deal, &error),
        .viewer = {SEAT_ALL, .helps = true, .preferences = &preferences},
        .canvas = {.color = size % 2 == 0, .glyphs = (enum glyph_set)(size % 3)},
    };
    size_t at = strlen(deal) + 1;
    for (int i = 0; session.game != NULL && at + 4 <= size && i < ACTIONS_MAX; i++, at += 4) {
        const uint8_t *bytes = data + at;
        if (sudoku_status(session.game).over)
            break;
        if (bytes[0] < CMD_SUDOKU_END)
            press(&session, bytes[0], bytes[1]);
        else
            sudoku_update(
                session.game,
                &(struct move){0, (char)bytes[0], 3, {bytes[1] - 8, bytes[2] % 12, bytes[3]}});
        if (bytes[3] % 4 == 0)
            draw(&session, 20 + bytes[2] / 2, 8 + bytes[3] / 4);
    }
    canvas_free(&session.canvas);
    free(session.game);
    free(deal);
    return 0;
}
