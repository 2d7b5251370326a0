/* Players in an arcade. */
#ifndef SUPPORT_VISITORS_H
#define SUPPORT_VISITORS_H

#include "support/run.h"
#include "support/terminal.h"

/* Connects to the arcade in ./arcade as sshd would, with the key of that name. */
struct terminal *visitor_connect(const char *key, const char *options);

/* A whole visit in line mode. Returns what was said. */
const char *visitor_says(const char *key, const char *options, const char *lines);

/* Runs the operator's command on ./arcade. */
struct run operate(const char *options);

/* Answers the question of the first visit, and waits for the lobby. */
struct terminal *visitor_named(struct terminal *terminal, const char *name);

/* Both of those. */
struct terminal *visitor_arrive(const char *name, const char *options);

void visitor_open_table(struct terminal *terminal, const char *game);

/* Seats the two at tic-tac-toe, and lets the first win in five moves. */
void visitor_beat(struct terminal *winner, struct terminal *loser);

/* Puts a solved sudoku on the leaderboards. Its id is sudoku-SECONDS. */
void visitor_post_score(const char *name, int seconds);

/* Sends keys, and waits until they have been handled. */
void visitor_play(struct terminal *terminal, const char *keys);

#endif
