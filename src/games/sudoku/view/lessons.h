/* The course: a lesson for each technique, in the order in which they build on each other. */
#ifndef GAMES_SUDOKU_VIEW_LESSONS_H
#define GAMES_SUDOKU_VIEW_LESSONS_H

#include "algo/sudoku/logic/techniques.h"
#include "games/view/extra.h"

/* Its texts are marked for translation. */
struct lesson {
    enum technique technique;
    const char *about; /* one line */
    const char *text;
};

extern const struct lesson lessons[];
extern const int lesson_count;

int lesson_number(enum technique technique); /* from 1; or 0 if it has none */

/* course.c: the list. With a lesson's number as the topic, that lesson opens on top of it. */
void course_open(struct extra_context *context);

/* lesson.c */
void lesson_open(struct extra_context *context, int index);
bool lesson_is_passed(const char *unaided_wins, int index);

#endif
