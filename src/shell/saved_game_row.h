/* A stored game as one row of a list: what it is, how it stands or ended, and when. */
#ifndef SHELL_SAVED_GAME_ROW_H
#define SHELL_SAVED_GAME_ROW_H

#include "shell/app.h"

struct saved_row {
    struct listed_game listed;
    struct log_summary summary;
    struct phrase result;
    enum outcome outcome; /* OUTCOME_PLAYING where it is not the player's own win or loss */
};

/* It replays the game, so the row is worth keeping. */
struct saved_row saved_row_read(const struct library *library, const struct listed_game *listed);

/* On two lines if the area has them. */
void saved_row_draw(const struct saved_row *row, struct canvas *canvas, struct rect area,
                    struct style style);
void saved_row_outline(const struct saved_row *row, struct outline *outline);

#endif
