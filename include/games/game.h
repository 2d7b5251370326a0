/*
 * All that the shell knows about a game. A game's state depends only on its deal and its moves;
 * saving, undo, replay, scores and play between connections follow from that, in the shell.
 * A game reads no file, no clock and no terminal.
 */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "algo/budget.h"
#include "algo/rng.h"
#include "base/error.h"
#include "base/options.h"
#include "ui/frame.h"
#include "ui/layout.h"
#include "ui/screen.h"

enum {
    SEATS_MAX = 4,
    SEAT_NONE = -1,
    SEAT_ALL = -2,
    MOVE_ARGS_MAX = 64,
    SCORE_KEY_MAX = 64,
    DEAL_MAX = 8 << 20, /* bytes in a deal */

};

/* A game's own verbs are letters. These two come from the shell. */
enum {
    MOVE_TICK = '.',   /* status.tick_ms has passed */
    MOVE_RESIGN = '!', /* the seat gives up or forfeits; a puzzle then shows its solution */
};

/* One action, and so one undo. It may come from a stranger's log: check every part. */
struct move {
    int seat; /* below status.seats */
    char verb;
    int count;
    int32_t args[MOVE_ARGS_MAX]; /* zero from count on */
};

/* Asked for after every move, so it must be cheap. Its strings live as long as the state. */
struct status {
    int seats;          /* seat 0 is the player whose scores these are */
    unsigned computers; /* a bit for each seat that the computer plays now */
    int turn;           /* the seat to move, or SEAT_ALL where all move at once */
    int tick_ms;        /* the time to the next tick; 0 while none is due */

    bool over;
    int winner;          /* once over: a seat, SEAT_NONE for a loss, SEAT_ALL for a draw */
    const char *verdict; /* once over: "Solved", "GAME OVER" */

    const char *score_key; /* what scores are filed under, such as "Easy"; it never changes */
    const char *rules;     /* for the help screen; null for the game's own */
    int moves;             /* as the player would count them */
    int score;             /* with several seats: the winner's */
    int progress;          /* in percent, for the others in a race */
    int sounds;            /* the bell rings when this grows */
    bool assisted;         /* the game itself has helped, as an autopilot does */
};

/* False for SEAT_NONE and SEAT_ALL. */
static inline bool status_is_computer(const struct status *status, int seat)
{
    return seat >= 0 && (status->computers >> seat & 1) != 0;
}

/* What to deal. */
struct deal_request {
    const struct choices *choices;
    struct rng *rng;
    int columns, rows; /* the window, for a size of "fit" */

    const char *file; /* the contents of the player's file, NUL-terminated; or null */
    size_t file_length;
    int file_index; /* how often "play again" has been chosen since the file was named */

    /* At an arcade table: the first `people` of `seats` are people; 1 in a race, 0 elsewhere. */
    int seats, people;

    const char *const *won; /* the settings that the player has won at; ends with null */
};

struct tally {
    int wins[SEATS_MAX];
    int draws;
};

/* Who is looking at the game, and how. */
struct viewer {
    int seat;   /* theirs at a table; SEAT_ALL alone at the keyboard; SEAT_NONE when watching */
    bool helps; /* hints and the like are allowed */
    bool paused;
    const char *names[SEATS_MAX];      /* at a table; null elsewhere */
    const struct choices *preferences; /* the game's own settings */
    struct tally tally;                /* since "play again" was first chosen */
};

struct scene {
    const struct viewer *viewer;
    struct canvas *canvas;
    const struct layout *layout;
    struct panel *panel;
    struct keybar *keybar; /* add the game's keys that work now; the shell adds its own */
};

/* What a key or a click comes to. It starts out zeroed. */
struct action {
    struct move move; /* made if it has a verb */
    bool helped;      /* a hint or the like is being shown: the log notes it */
    int take_back;    /* undo this many moves */
    int question;     /* if not 0, have it studied, and pass the answer to learn */
};

/* What a game's extra screen is opened with. It outlives that screen. */
struct extra_context {
    struct stack *stack;
    const struct choices *choices; /* as they stand on the new-game screen */
    const struct choices *preferences;
    uint64_t seed;

    /* Starts a game from this deal, on top of the extra screen. */
    bool (*play)(struct extra_context *context, const char *deal, struct error *error);
};

/* A button on the new-game screen. */
struct extra {
    const char *label;
    const char *about;
    void (*open)(struct extra_context *context);
    const char *menu_label; /* if not null, the menu has it too, under this name */
};

enum ranking { RANK_BY_TIME, RANK_BY_SCORE, RANK_BY_MOVES };

enum { PICTURE_WIDTH = 15, PICTURE_HEIGHT = 5, THINK_MS = 800, ANALYSIS_MS = 10000 };

struct game {
    const char *name;
    const char *alias; /* may be null */
    const char *title;
    const char *motto; /* one short sentence */
    const char *rules;
    int rules_version; /* goes up when an old deal and its moves would play out differently */

    const struct option_spec *options;
    const struct option_spec *preferences; /* may be null */
    const struct binding *keys;            /* list CMD_HINT here if the game has hints */
    const struct extra *extras;            /* may be null; ends with a null label */
    const char *daily;                     /* the options of the daily deal: "level=medium" */

    const char *table_options; /* options that an arcade table fixes; may be null */

    const char *moves_label; /* what the result calls status.moves; null for "Moves" */
    enum ranking ranking;
    bool clock;      /* it shows a clock, and can be paused */
    bool real_time;  /* it has ticks, and no undo */
    bool plays_file; /* termgames GAME FILE */
    int table_seats; /* the most at one board in the arcade; 1 for a game that is raced */
    int racer_ms;    /* how long the computer takes over each move of a race */

    /* A deal is printable ASCII, in lines of up to 4,000 bytes. The caller frees it. */
    char *(*deal)(const struct deal_request *request, struct error *error);
    void *(*init)(const char *deal, struct error *error);
    bool (*update)(void *state, const struct move *move); /* false: illegal, nothing changed */
    struct status (*status)(const void *state);
    void (*destroy)(void *state);

    /* A view belongs to one screen: a cursor, a hint on show. It starts zeroed and owns nothing. */
    size_t view_size;
    void (*layout)(const void *state, const void *view, struct layout *layout);
    void (*render)(const void *state, void *view, const struct scene *scene);
    void (*picture)(struct canvas *canvas, int x, int y);

    /* The game sees input before the shell does, and returns whether it was for the game. */
    bool (*input)(const void *state, void *view, const struct viewer *viewer,
                  const struct input *input, struct action *action);

    /*
     * The rest may be null. think finds the computer's move, or returns false for none. In a game
     * of turns it runs on a second thread, for up to THINK_MS, while the state stands still; in
     * real time it runs before each tick, and must be quick. *memory is kept for the seat from one
     * call to the next, across undo too, and goes to forget at the end.
     */
    bool (*think)(const void *state, int seat, void **memory, const struct budget *budget,
                  struct move *move);
    void (*forget)(void *memory);

    /*
     * Slow work for a view, such as finding a hint. study runs on the second thread, for up to
     * ANALYSIS_MS, and is dropped if a move comes first. The shell frees its answer after learn.
     */
    void *(*analyse)(const void *state, int question, const struct budget *budget);
    void (*apply_analysis)(const void *state, void *view, int question, const void *answer,
                           struct action *action);
};

/* The one table of games. It ends with null. */
extern const struct game *const games[];

enum { GAMES_MAX = 8 };

/* By name or alias; null if there is none. */
const struct game *game_find(const char *name);
int game_count(void);
int game_index(const struct game *game);

#endif
