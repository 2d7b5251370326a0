/* Opening the deal of a day. */
#ifndef SHELL_DAILY_DEAL_H
#define SHELL_DAILY_DEAL_H

#include "shell/app.h"

/* Starts or resumes it, or shows its result. One that was started on its day counts. */
void game_open_day(struct app *app, const struct game_rules *game, int day);

#endif
