#include "arcade/quota.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 4096, QUICK_COUNT_ENTRIES = 300 };

static int64_t blocks_in(int64_t bytes)
{
    return (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
}

static struct path meter_of(const char *folder)
{
    return path_of("%s/meter", folder);
}

static int64_t read_meter(const char *folder)
{
    struct stat info;
    return stat(meter_of(folder).text, &info) == 0 ? (int64_t)info.st_size : 0;
}

static void set_meter(const char *folder, int64_t blocks)
{
    if (truncate(meter_of(folder).text, (off_t)(blocks > 0 ? blocks : 0)) != 0)
        return; /* nothing has been charged there yet */
}

struct count {
    const char *folder;
    int64_t blocks;
    int64_t entries_left; /* below 0 if the count was given up */
};

static bool count_entry(void *context, const char *name)
{
    struct count *count = context;
    const char *folder = count->folder;
    struct path path = path_of("%s/%s", folder, name);
    struct stat info;
    if (lstat(path.text, &info) != 0)
        return true;
    count->blocks += blocks_in(info.st_size);
    if (S_ISDIR(info.st_mode)) {
        count->folder = path.text;
        folder_visit(path.text, count_entry, count);
        count->folder = folder;
    }
    return --count->entries_left >= 0;
}

/* Leaves the meter alone if the folder has more entries than that. */
static int64_t recount(const char *folder, int64_t entries_max)
{
    struct count count = {folder, 0, entries_max};
    folder_visit(folder, count_entry, &count);
    if (count.entries_left >= 0)
        set_meter(folder, count.blocks);
    return count.blocks;
}

int64_t quota_recount(const char *folder)
{
    return recount(folder, INT64_MAX) * BLOCK_BYTES;
}

void quota_release_player(const struct arcade *arcade, const char *player_id)
{
    set_meter(arcade->root.text, read_meter(arcade->root.text) -
                                     read_meter(arcade_library(arcade, player_id).root.text));
}

static bool is_full(const char *folder, int64_t limit_bytes)
{
    return read_meter(folder) >= blocks_in(limit_bytes);
}

bool quota_has_room(const struct arcade *arcade, struct error *error)
{
    const char *root = arcade->root.text;
    const struct path own = arcade_library(arcade, arcade->player.id).root;
    if (arcade->player.id[0] != '\0' &&
        (is_full(root, arcade->limits.bytes) || is_full(own.text, arcade->limits.player_bytes))) {
        int64_t freed = read_meter(own.text);
        freed -= recount(own.text, INT64_MAX);
        if (freed > 0)
            set_meter(root, read_meter(root) - freed);
    }
    if (is_full(root, arcade->limits.bytes))
        recount(root, QUICK_COUNT_ENTRIES);

    if (is_full(root, arcade->limits.bytes))
        return error_set(error, _("the arcade has reached its storage limit of %d MB"),
                         (int)(arcade->limits.bytes >> 20));
    if (is_full(own.text, arcade->limits.player_bytes))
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
