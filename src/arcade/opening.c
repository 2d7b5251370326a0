/* Opening an arcade's folder, and bringing one of version 1 up to date. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/accounts.h"
#include "arcade/certificate.h"
#include "arcade/keys.h"
#include "arcade/notes.h"
#include "arcade/players.h"

enum { ARCADE_VERSION = 2 };

struct upgrade {
    const struct arcade *arcade;
    struct error *error;
    bool ok;
};

/* Version 1 left a guest's scores under the guest's name when they chose another. */
static void follow_name(void *context, const char *path)
{
    struct upgrade *upgrade = context;
    const char *name = path_name(path);
    struct path scores = arcade_path(upgrade->arcade, "scores");
    if (!upgrade->ok || text_after(name, "guest") == NULL || !file_exists(scores.text))
        return;
    struct player player = player_load(upgrade->arcade, note_read(path).text);
    if (player.name[0] != '\0' && !player_is_guest(&player))
        upgrade->ok = scores_rename(scores.text, name, player.name, upgrade->error);
}

/* Of two records of one person, a chosen name comes before a guest's, and then the older one. */
static bool comes_first(const struct arcade *arcade, const struct player *a, const struct player *b)
{
    if (player_is_guest(a) != player_is_guest(b))
        return player_is_guest(b);
    return file_changed_ms(arcade_path(arcade, "players/%s/name", a->id).text) <
           file_changed_ms(arcade_path(arcade, "players/%s/name", b->id).text);
}

/* Version 1 took each certificate for a player of its own. */
static void unwrap_player(void *context, const char *path)
{
    struct upgrade *upgrade = context;
    const struct arcade *arcade = upgrade->arcade;
    struct key_list keys = keys_of_player(arcade, path_name(path));
    struct buffer key = {0};
    buffer_printf(&key, "%s", keys.count > 0 ? keys.each[0] : "");
    if (upgrade->ok && certificate_unwrap(&key)) {
        const struct player player = player_load(arcade, path_name(path));
        const struct player other = player_load(arcade, key_owner(arcade, key.text).text);
        bool alone = other.name[0] == '\0' || text_equal(other.id, player.id);
        bool first = comes_first(arcade, &player, &other);
        upgrade->ok = key_assign(arcade, player.id, key.text, upgrade->error) &&
                      key_remove(arcade, player.id, keys.each[0], upgrade->error) &&
                      (alone || account_merge(arcade, first ? &other : &player,
                                              first ? &player : &other, upgrade->error));
    }
    buffer_free(&key);
    buffer_free(&keys.text);
}

static bool is_current(const char *stamp)
{
    return text_equal(note_read(stamp).text, phrase_of("termgames-arcade %d", ARCADE_VERSION).text);
}

/* Those who come meanwhile wait for the lock. If it is cut short, the next to come goes on. */
static bool upgrade_folder(const struct arcade *arcade, const char *stamp, struct error *error)
{
    struct upgrade upgrade = {arcade, error, true};
    struct path lock = arcade_path(arcade, "upgrade.lock");
    int fd = open(lock.text, O_WRONLY | O_CREAT, 0600);
    if (fd < 0)
        return file_error(error, lock.text);
    while (fcntl(fd, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0 && errno == EINTR)
        continue;
    if (!is_current(stamp)) {
        folder_walk(arcade_path(arcade, "names").text, follow_name, &upgrade);
        folder_walk(arcade_path(arcade, "players").text, unwrap_player, &upgrade);
        upgrade.ok =
            upgrade.ok &&
            note_write(stamp, phrase_of("termgames-arcade %d", ARCADE_VERSION).text, error);
    }
    if (upgrade.ok)
        unlink(lock.text);
    close(fd);
    return upgrade.ok;
}

bool arcade_open(struct arcade *arcade, const char *folder, struct error *error)
{
    arcade->root = path_of("%s", folder);
    arcade->presence.fd = arcade->seat.fd = arcade->connection.fd = -1;
    struct path stamp = arcade_path(arcade, "arcade");
    if (arcade->root.text[0] == '\0' || stamp.text[0] == '\0')
        return error_set(error, _("the arcade's folder has an empty or overlong name"));
    struct journal journal;
    /* A stamp that was lost may have been of any version, and upgrading twice does no harm. */
    bool lost = journal_is_cut_short(stamp.text, "arcade", ARCADE_VERSION, "") &&
                file_move_aside(stamp.text);
    if (!journal_create(stamp.text, "arcade", lost ? 1 : ARCADE_VERSION, error) ||
        !journal_open(&journal, stamp.text, error))
        return false;
    bool known = line_is_format(journal_next(&journal), "arcade", ARCADE_VERSION, error);
    journal_close(&journal);
    if (!known)
        return error_locate(error, stamp.text);
    return is_current(stamp.text) || upgrade_folder(arcade, stamp.text, error);
}
