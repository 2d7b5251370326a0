#include <sys/select.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/interface.h"
#include "term/signals.h"

/* pselect has a finer clock than poll. */
bool sleep_until(const struct wakeup *wakeup, bool listening)
{
    fd_set readable;
    FD_ZERO(&readable);
    if (listening)
        FD_SET(STDIN_FILENO, &readable);
    FD_SET(signals_fd(), &readable);
    int highest = signals_fd();
    for (int i = 0; i < wakeup->fd_count; i++) {
        FD_SET(wakeup->fds[i], &readable);
        highest = max_int(highest, wakeup->fds[i]);
    }

    int64_t left_us = wakeup->deadline_us - clock_earlier(wakeup->deadline_us, clock_now_us());
    const struct timespec left = {.tv_sec = (time_t)(left_us / 1000000),
                                  .tv_nsec = (long)(left_us % 1000000 * 1000)};
    if (pselect(highest + 1, &readable, NULL, NULL,
                wakeup->deadline_us == CLOCK_NEVER ? NULL : &left, NULL) <= 0)
        return false;

    char drained[64];
    if (FD_ISSET(signals_fd(), &readable))
        while (read(signals_fd(), drained, sizeof drained) > 0)
            continue;
    return FD_ISSET(STDIN_FILENO, &readable);
}
