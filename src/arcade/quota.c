#include "arcade/quota.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 4096 };

static int64_t blocks_in(int64_t bytes)
{
    return (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
}

static struct path meter_of(const char *folder)
{
    return path_of("%s/meter", folder);
}

struct folder_size {
    const char *folder;
    int64_t blocks;
};

static bool count_entry(void *context, const char *name)
{
    struct folder_size *size = context;
    struct path path = path_of("%s/%s", size->folder, name);
    struct folder_size inside = {path.text, 0};
    struct stat info;
    if (lstat(path.text, &info) != 0)
        return true;
    if (S_ISDIR(info.st_mode))
        folder_visit(path.text, count_entry, &inside);
    size->blocks += inside.blocks + blocks_in(info.st_size);
    return true;
}

static bool is_within(const char *folder, int64_t limit_bytes)
{
    struct path meter = meter_of(folder);
    struct stat info;
    if (stat(meter.text, &info) != 0 || info.st_size < blocks_in(limit_bytes))
        return true;
    struct folder_size size = {folder, 0};
    folder_visit(folder, count_entry, &size);
    return truncate(meter.text, (off_t)size.blocks) == 0 && size.blocks < blocks_in(limit_bytes);
}

bool quota_has_room(const struct arcade *arcade, struct error *error)
{
    if (!is_within(arcade->root.text, arcade->limits.bytes))
        return error_set(error, _("the arcade has reached its storage limit of %d MB"),
                         (int)(arcade->limits.bytes >> 20));
    if (!is_within(arcade_library(arcade, arcade->player.id).root.text,
                   arcade->limits.player_bytes))
        return error_set(error,
                         _("your games have reached the limit of %d MB; discard some under "
                           "Unfinished or Replays"),
                         (int)(arcade->limits.player_bytes >> 20));
    return true;
}

static void add_to_meter(const char *folder, int64_t blocks)
{
    static const char marks[256];
    int fd = open(meter_of(folder).text, O_WRONLY | O_APPEND | O_CREAT, 0600);
    for (ssize_t written = 1; fd >= 0 && blocks > 0 && written > 0; blocks -= written)
        written = write(fd, marks, blocks < (int64_t)sizeof marks ? (size_t)blocks : sizeof marks);
    if (fd >= 0)
        close(fd);
}

void quota_charge(const struct arcade *arcade, int64_t bytes)
{
    if (bytes <= 0)
        return;
    add_to_meter(arcade->root.text, blocks_in(bytes));
    add_to_meter(arcade_library(arcade, arcade->player.id).root.text, blocks_in(bytes));
}

bool quota_charge_log(const struct arcade *arcade, int64_t from_bytes, int64_t to_bytes,
                      struct error *error)
{
    quota_charge(arcade, (blocks_in(to_bytes) - blocks_in(from_bytes)) * BLOCK_BYTES);
    return to_bytes <= ARCADE_LOG_MAX ||
           error_set(error, _("This game has reached the arcade's limit of %d MB."),
                     ARCADE_LOG_MAX >> 20);
}
