/* What belongs to one screen of sudoku: the cursor, the pencil and the hint on show. */
#ifndef GAMES_SUDOKU_VIEW_VIEW_H
#define GAMES_SUDOKU_VIEW_VIEW_H

#include "games/sudoku/sudoku.h"
#include "games/sudoku/view/board.h"

enum { CMD_DIGIT = CMD_OWN, CMD_CLEAR, CMD_PENCIL, CMD_FILL, CMD_WIPE, CMD_MISTAKES, CMD_MORE };

enum hint_stage { HINT_NONE, HINT_MISTAKE, HINT_WHERE, HINT_WHY };

enum { HINT_TEXT_MAX = 3200 }; /* enough for a step with CLAIMS_MAX claims */

struct hint {
    enum hint_stage stage;
    struct step step;                  /* for a mistake, only its cell */
    uint16_t candidates[SUDOKU_CELLS]; /* those that the step reasons from */
    char where[sizeof(struct phrase)], why[HINT_TEXT_MAX];

    /* What the player knew when it was found, to tell when it no longer applies. */
    struct sudoku grid;
    uint16_t known[SUDOKU_CELLS];
};

/* In the order of the preference's values. */
enum mistakes { MISTAKES_CONFLICTS, MISTAKES_SOLUTION, MISTAKES_OFF, MISTAKE_MODES };

struct sudoku_view {
    int cursor;
    int lit_digit; /* the last one that was typed, or that the cursor came to */
    bool pencil;
    bool mistakes_chosen; /* by key, over the preference */
    enum mistakes mistakes;
    const char *note; /* until the next key */
    struct hint hint;
    int presses; /* of the hint key, while a hint is being found */
    int page;    /* of the hint's text */
};

extern const struct binding sudoku_keys[];

bool sudoku_input(const void *state, void *view, const struct viewer *viewer,
                  const struct input *input, struct action *action);
enum mistakes sudoku_mistakes_shown(const struct sudoku_view *view, const struct viewer *viewer);

/* Likewise, but a preference alone shows no wrong digit until the log has a note of the help. */
enum mistakes sudoku_mistakes_on_show(const struct sudoku_state *game,
                                      const struct sudoku_view *view, const struct viewer *viewer);

extern const struct game_words sudoku_words;

/* ending.c */
void sudoku_paint_wave(const struct sudoku_state *game, const struct scene *scene,
                       struct sudoku_board *board);
void sudoku_sum_up(const void *state, const void *view, const struct scene *scene,
                   struct summary *summary);

void sudoku_layout(const void *state, const void *view, struct layout *layout);
void sudoku_render(const void *state, const void *view, const struct scene *scene);
void sudoku_draw_panel(const struct sudoku_state *game, const struct sudoku_view *view,
                       int lit_digit, const struct scene *scene);
void sudoku_picture(struct canvas *canvas, int x, int y);

/* The technique that a practice deal asks for. */
const char *sudoku_practice_label(const struct sudoku_state *game);

/* The screen that offers the techniques. */
void sudoku_practice_open(struct extra_context *context);

/* The stage of the hint, or HINT_NONE if play has overtaken it. */
enum hint_stage hint_stage_now(const struct sudoku_state *game, const struct hint *hint);
bool hint_is_news(const struct sudoku_state *game, const struct step *step);
bool hint_needs_candidates(const struct sudoku_state *game, const struct hint *hint);
void hint_advance(const struct sudoku_state *game, struct sudoku_view *view, struct action *action);
void hint_paint(const struct sudoku_state *game, const struct hint *hint,
                struct sudoku_board *board);

void *sudoku_analyse(const void *state, int question, const struct budget *budget);
void sudoku_apply_analysis(const void *state, void *view, int question, const void *answer,
                           struct action *action);

#endif
