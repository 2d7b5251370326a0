/* Reading options from the command line, and describing them in --help. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/cli.h"

enum parse_result { PARSE_RUN, PARSE_HELP, PARSE_VERSION, PARSE_FAILED };

/*
 * Sets the choices, a list that ends with null, from argv[1] on. The caller frees
 * operands->words. A failure has been reported.
 */
enum parse_result arguments_parse(int argc, char **argv, struct choices *const *choices,
                                  struct operands *operands);

void arguments_describe(const struct option_spec *specs);

/* One row of a list in --help. */
void arguments_row(const char *term, const char *description);

#endif
