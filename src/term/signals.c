#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/common.h"
#include "term/display.h"

static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t resized, ending, suspending;

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void on_signal(int number)
{
    int saved_errno = errno;
    if (number == SIGWINCH || number == SIGCONT) {
        resized = true;
    } else if (number == SIGTSTP) {
        suspending = true;
    } else if (ending == 0) {
        ending = number;
        alarm(2); /* a stalled link may keep the loop from ever seeing this */
    }
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved_errno; /* the pipe is full, so the loop will wake anyway */
}

static void on_fatal(int number)
{
    if (number == SIGALRM && ending != 0)
        number = (int)ending;
    display_rescue();
    handle(number, SIG_DFL);
    raise(number);
}

void signals_install(void)
{
    static const int noted[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGHUP, SIGINT, SIGTERM};
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGQUIT, SIGALRM};
    if (pipe(wake_pipe) == 0) {
        fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    }
    for (int i = 0; i < COUNT_OF(noted); i++)
        handle(noted[i], on_signal);
    for (int i = 0; i < COUNT_OF(fatal); i++)
        handle(fatal[i], on_fatal);
    /* A vanished listener or a file size limit is an error from write, like any other. */
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
}

int signals_fd(void)
{
    return wake_pipe[0];
}

bool signals_take_resize(void)
{
    bool was = resized;
    if (was)
        resized = false;
    return was;
}

int signals_ending(void)
{
    return (int)ending;
}

bool signals_can_suspend(void)
{
    return getsid(0) != getpgrp();
}

bool signals_take_suspend(void)
{
    bool was = suspending;
    if (was)
        suspending = false;
    return was;
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, on_signal);
}
