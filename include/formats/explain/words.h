/* The names of cells, houses, digits and ratings, and a step told in plain words. */
#ifndef FORMATS_EXPLAIN_WORDS_H
#define FORMATS_EXPLAIN_WORDS_H

#include "algo/sudoku/logic/techniques.h"
#include "base/buffer.h"
#include "base/text.h"

struct phrase phrase_cell(int cell);                            /* "r3c5" */
struct phrase phrase_house(int house);                          /* "row 3", "the centre box" */
struct phrase phrase_houses(unsigned houses);                   /* "rows 2, 4 and 8": of one kind */
struct phrase phrase_digits(unsigned digits, enum joint joint); /* "2, 4 or 8" */
struct phrase phrase_rating(struct rating rating);              /* "2.6", "9.0+" */
const char *technique_label(enum technique technique);          /* "naked pair" */

/* "r1c2, r1c5 and r4c5". Too many to read are counted instead. */
struct phrase phrase_cells(struct cells cells, enum joint joint);

/* Both take the position before the step. The first gives nothing away but where to look. */
struct phrase step_tell_where(const struct step *step);
void step_tell_why(const struct step *step, const struct position *position, struct buffer *out);

/* The reasons of a step that has claims, without its conclusion. */
void step_tell_chain(const struct step *step, const struct position *position, struct buffer *out);

#endif
