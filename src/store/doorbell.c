#include "store/doorbell.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

void doorbell_hang(struct doorbell *bell, const char *folder, const char *topic)
{
    static unsigned hung; /* one screen may hang a topic's bell before another has removed it */
    bell->fd = bell->keep_open_fd = -1;
    bell->path = path_of("%s/%s.%ld.%u", folder, topic, (long)getpid(), hung++);
    if (folder[0] == '\0' || topic[0] == '\0')
        return;

    /* It gets its name only once it is open, or a ringer would clear it away as dead. */
    struct path draft = path_of("%s/.%ld", folder, (long)getpid());
    struct error ignored;
    unlink(draft.text);
    if (!file_make_parents(draft.text, &ignored) || mkfifo(draft.text, 0600) != 0)
        return;
    bell->fd = open(draft.text, O_RDONLY | O_NONBLOCK);
    bell->keep_open_fd = open(draft.text, O_WRONLY | O_NONBLOCK); /* or it would read as ended */
    if (bell->keep_open_fd < 0 || rename(draft.text, bell->path.text) != 0) {
        unlink(draft.text);
        doorbell_remove(bell);
    }
}

void doorbell_remove(struct doorbell *bell)
{
    if (bell->fd < 0)
        return;
    unlink(bell->path.text);
    close(bell->fd);
    close(bell->keep_open_fd);
    bell->fd = bell->keep_open_fd = -1;
}

bool doorbell_answer(struct doorbell *bell)
{
    char rings[256];
    bool rung = false;
    while (bell->fd >= 0 && read(bell->fd, rings, sizeof rings) > 0)
        rung = true;
    return rung;
}

struct round {
    const char *folder;
    const char *prefix;
    bool ringing;
    void (*visit)(void *context, const char *rest);
    void *context;
    int count;
    int64_t last_touch_ms;
};

static bool call_at(void *context, const char *name)
{
    struct round *round = context;
    const char *rest = text_after(name, round->prefix);
    if (rest == NULL ||
        (round->ringing && text_after(rest, phrase_of("%ld.", (long)getpid()).text) != NULL))
        return true;
    struct path path = path_of("%s/%s", round->folder, name);
    int fd = open(path.text, O_WRONLY | O_NONBLOCK);
    if (fd < 0) {
        if (errno == ENXIO)
            unlink(path.text); /* its process has died */
        return true;
    }
    /* A FIFO too full to write to has been rung enough. */
    struct stat info = {0};
    round->count += round->ringing ? write(fd, "", 1) == 1 : fstat(fd, &info) == 0;
    int64_t touch_ms = (int64_t)info.st_mtim.tv_sec * 1000 + info.st_mtim.tv_nsec / 1000000;
    if (touch_ms > round->last_touch_ms)
        round->last_touch_ms = touch_ms;
    close(fd);
    if (round->visit != NULL)
        round->visit(round->context, phrase_of("%.*s", (int)strcspn(rest, "."), rest).text);
    return true;
}

void doorbell_touch(const struct doorbell *bell)
{
    futimens(bell->fd, NULL);
}

int64_t doorbell_last_touch(const char *folder, const char *prefix)
{
    struct round round = {.folder = folder, .prefix = prefix};
    folder_visit(folder, call_at, &round);
    return round.last_touch_ms;
}

void doorbell_ring(const char *folder, const char *topic)
{
    struct phrase prefix = phrase_of("%s.", topic);
    folder_visit(folder, call_at,
                 &(struct round){.folder = folder, .prefix = prefix.text, .ringing = true});
}

int doorbell_listeners(const char *folder, const char *prefix,
                       void (*visit)(void *context, const char *rest), void *context)
{
    struct round round = {.folder = folder, .prefix = prefix, .visit = visit, .context = context};
    folder_visit(folder, call_at, &round);
    return round.count;
}
