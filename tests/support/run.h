/* Running the program's tools, with no terminal. */
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

struct run {
    int status; /* the exit status, or 128 plus the signal */
    const char *out;
    const char *err;
};

/* Runs termgames with these shell words, and the text as standard input (null for none). */
struct run run_program(const char *arguments, const char *input);

/* Any shell script; "$TERMGAMES" in it is the program. */
struct run run_shell(const char *script, const char *input);

/* Plays in line mode, and asserts a clean end and plain text. Returns what was said. */
const char *run_lines(const char *arguments, const char *commands);

/* Asserts exit status 2, and one line on standard error that holds the cause. */
void assert_refused(struct run run, const char *cause);

#endif
