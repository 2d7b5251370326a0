#include "support/run.h"

#include <fcntl.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/test.h"

struct run run_shell(const char *script, const char *input)
{
    test_write_file(".in", input != NULL ? input : "");
    pid_t pid = fork();
    if (pid == 0) {
        dup2(open(".in", O_RDONLY), STDIN_FILENO);
        dup2(open(".out", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        dup2(open(".err", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
        execlp("sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    ck_assert(pid > 0 && waitpid(pid, &status, 0) == pid);
    return (struct run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                        test_read_file(".out"), test_read_file(".err")};
}

struct run run_program(const char *arguments, const char *input)
{
    return run_shell(test_format("exec '%s' %s", program_path(), arguments), input);
}

void assert_refused(struct run run, const char *cause)
{
    assert_contains(run.err, cause);
    ck_assert_int_eq(run.status, 2);
    ck_assert_int_eq(strncmp(run.err, "termgames: ", 11), 0);
    ck_assert_str_eq(run.err + strcspn(run.err, "\n"), "\n");
}

const char *run_lines(const char *arguments, const char *commands)
{
    struct run run = run_program(test_format("%s --lines", arguments), commands);
    ck_assert_msg(run.status == 0 && *run.err == '\0', "%d: %s", run.status, run.err);
    for (const char *byte = run.out; *byte != '\0'; byte++)
        if ((unsigned char)*byte < ' ' && *byte != '\n')
            ck_abort_msg("a control character in:\n%.1500s", run.out);
    return run.out;
}
