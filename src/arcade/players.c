#include "arcade/players.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/quota.h"
#include "base/lines.h"

enum { KEY_BYTES_MAX = 64 * 1024, NEW_PLAYER_BYTES = 32 * 1024 };

bool player_key(struct buffer *key, struct error *error)
{
    const char *path = getenv("SSH_USER_AUTH");
    if (path == NULL && getenv("SSH_CONNECTION") == NULL) {
        buffer_printf(key, "local %lu", (unsigned long)getuid());
        return true;
    }
    struct buffer text = {0};
    if (path != NULL && file_read(path, KEY_BYTES_MAX, &text, error)) {
        for (struct lines lines = lines_of(text.text, text.length);
             key->length == 0 && lines_next(&lines);) {
            const char *rest = text_after(lines.text, "publickey ");
            if (rest != NULL)
                buffer_add(key, rest, lines.length - (size_t)(rest - lines.text));
        }
    }
    buffer_free(&text);
    return key->length > 0 || error_set(error, _("sshd did not pass on a public key: connect with "
                                                 "one; the operator needs ExposeAuthInfo yes"));
}

/* Whether a power cut has left only the start of this line in the file. */
static bool holds_start_of(const char *path, const char *line)
{
    struct buffer found = {0};
    struct error ignored;
    bool torn =
        file_read(path, KEY_BYTES_MAX, &found, &ignored) && text_after(line, found.text) != NULL;
    buffer_free(&found);
    return torn;
}

/* Writes a file of one line unless there is one already. True if it then holds that line. */
static bool claim(const char *path, const char *line, struct error *error)
{
    struct buffer wanted = {0}, found = {0};
    if (holds_start_of(path, line))
        file_move_aside(path);
    buffer_printf(&wanted, "%s\n", line);
    bool readable = (file_exists(path) || file_create(path, &wanted, error) || errno == EEXIST) &&
                    file_read(path, KEY_BYTES_MAX, &found, error);
    bool ours = readable && text_equal(found.text, wanted.text);
    buffer_free(&wanted);
    buffer_free(&found);
    if (readable)
        errno = EEXIST;
    return ours;
}

/* The first line of a small file, or "" if it cannot be read or is cut short. */
static struct phrase read_line(const char *path)
{
    struct buffer text = {0};
    struct error ignored;
    struct phrase line = {""};
    if (file_read(path, KEY_BYTES_MAX, &text, &ignored) && strchr(text.text, '\n') != NULL)
        line = phrase_of("%.*s", (int)strcspn(text.text, "\n"), text.text);
    buffer_free(&text);
    text_sanitize(line.text);
    return line;
}

bool player_name_allows(uint32_t character)
{
    /* ASCII alone, so that no name can be made to look like another. */
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '-' || character == '_';
}

static bool is_well_formed(const char *name)
{
    size_t length = 0;
    while (player_name_allows((unsigned char)name[length]))
        length++;
    return name[length] == '\0' && length > 0 && length <= PLAYER_NAME_MAX;
}

static struct phrase lower_case(const char *name)
{
    struct phrase lower = phrase_of("%s", name);
    for (char *letter = lower.text; *letter != '\0'; letter++)
        if (*letter >= 'A' && *letter <= 'Z')
            *letter = (char)(*letter - 'A' + 'a');
    return lower;
}

static struct path name_path(const struct arcade *arcade, const char *name)
{
    return arcade_path(arcade, "names/%s", lower_case(name).text);
}

struct player player_load(const struct arcade *arcade, const char *id)
{
    struct player player = {.asked = file_exists(arcade_path(arcade, "players/%s/asked", id).text)};
    struct phrase name = read_line(arcade_path(arcade, "players/%s/name", id).text);
    text_copy(player.id, sizeof player.id, id);
    text_copy(player.name, sizeof player.name, is_well_formed(name.text) ? name.text : "");
    return player;
}

/* A name is stored twice, under the name and with its player, so either copy can mend the other. */
struct name_search {
    const struct arcade *arcade;
    struct phrase name;
    bool found;
};

static bool find_other_bearer(void *context, const char *id)
{
    struct name_search *search = context;
    search->found =
        !text_equal(id, search->arcade->player.id) &&
        text_equal(lower_case(player_load(search->arcade, id).name).text, search->name.text);
    return !search->found;
}

static bool find_own_name(void *context, const char *name)
{
    struct name_search *search = context;
    if (is_well_formed(name) &&
        text_equal(read_line(name_path(search->arcade, name).text).text, search->arcade->player.id))
        search->name = phrase_of("%s", name);
    return search->name.text[0] == '\0' || text_after(search->name.text, "guest") != NULL;
}

static bool claim_name(const struct arcade *arcade, const char *name, struct error *error)
{
    const struct path path = name_path(arcade, name);
    struct name_search search = {arcade, lower_case(name), false};
    if (holds_start_of(path.text, arcade->player.id))
        folder_visit(arcade_path(arcade, "players").text, find_other_bearer, &search);
    errno = EEXIST;
    return !search.found && claim(path.text, arcade->player.id, error);
}

/* Fails with EEXIST if another player has the name. */
static bool register_name(struct arcade *arcade, const char *name, struct error *error)
{
    struct player *player = &arcade->player;
    struct buffer text = {0};
    buffer_printf(&text, "%s\n", name);
    const struct path own = arcade_path(arcade, "players/%s/name", player->id);
    bool ok =
        claim_name(arcade, name, error) &&
        (player->name[0] != '\0' ? file_replace : file_replace_damaged)(own.text, &text, error);
    buffer_free(&text);
    if (ok)
        text_copy(player->name, sizeof player->name, name);
    return ok;
}

static void mend_name(struct arcade *arcade)
{
    struct name_search search = {.arcade = arcade};
    struct error ignored; /* a player who is left with no name becomes a guest */
    if (arcade->player.name[0] != '\0') {
        claim_name(arcade, arcade->player.name, &ignored);
        return;
    }
    folder_visit(arcade_path(arcade, "names").text, find_own_name, &search);
    if (search.name.text[0] != '\0')
        register_name(arcade, search.name.text, &ignored);
}

bool player_identify(struct arcade *arcade, const char *key, struct error *error)
{
    /* FNV-1a only picks the folder: the whole key is compared, and a clash takes the next. */
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (const char *byte = key; *byte != '\0'; byte++)
        hash = (hash ^ (unsigned char)*byte) * UINT64_C(0x100000001b3);
    bool is_new;
    for (;; hash++) {
        text_format(arcade->player.id, PLAYER_ID_MAX, "%016" PRIx64, hash);
        struct path path = arcade_path(arcade, "players/%s/key", arcade->player.id);
        is_new = !file_exists(path.text);
        if (is_new && !quota_has_room(arcade, error))
            return false;
        if (claim(path.text, key, error)) {
            quota_charge(arcade, is_new ? NEW_PLAYER_BYTES : 0);
            break;
        }
        if (errno != EEXIST)
            return false;
    }
    arcade->player = player_load(arcade, arcade->player.id);
    if (!is_new)
        mend_name(arcade);
    for (struct rng rng = rng_seeded(hash); arcade->player.name[0] == '\0';)
        if (!register_name(arcade, phrase_of("guest%05d", rng_below(&rng, 100000)).text, error) &&
            errno != EEXIST)
            return false;
    return true;
}

bool player_is_guest(const struct player *player)
{
    return text_after(player->name, "guest") != NULL;
}

bool player_take_name(struct arcade *arcade, const char *name, struct error *error)
{
    struct player *player = &arcade->player;
    struct phrase lower = lower_case(name);
    *player = player_load(arcade, player->id); /* another connection may have chosen one */
    if (*name != '\0' && player_is_guest(player)) {
        if (!is_well_formed(name))
            return error_set(error,
                             plural("A name is up to %d letter, digits, - and _.",
                                    "A name is up to %d letters, digits, - and _.",
                                    PLAYER_NAME_MAX),
                             PLAYER_NAME_MAX);
        if (text_after(lower.text, "guest") != NULL || text_equal(lower.text, "computer") ||
            text_equal(lower.text, "you"))
            return error_set(error, _("That name is reserved."));
        if (!register_name(arcade, name, error))
            return errno == EEXIST && error_set(error, _("That name is taken."));
    }
    player->asked = claim(arcade_path(arcade, "players/%s/asked", player->id).text, "yes", error);
    return player->asked;
}

bool player_find(const struct arcade *arcade, const char *name, struct player *player,
                 struct error *error)
{
    struct phrase id =
        is_well_formed(name) ? read_line(name_path(arcade, name).text) : (struct phrase){""};
    if (!is_well_formed(id.text))
        return error_set(error, _("no player is called '%s'"), phrase_excerpt(name).text);
    *player = player_load(arcade, id.text);
    return true;
}

static struct path ban_path(const struct arcade *arcade, const char *id)
{
    return arcade_path(arcade, "players/%s/banned", id);
}

bool player_is_banned(const struct arcade *arcade, const char *id)
{
    return file_exists(ban_path(arcade, id).text);
}

bool player_is_welcome(const struct arcade *arcade, struct error *error)
{
    return !player_is_banned(arcade, arcade->player.id) ||
           error_set(error, _("this key is banned from the arcade"));
}

bool player_set_banned(const struct arcade *arcade, const char *id, bool banned,
                       struct error *error)
{
    struct path path = ban_path(arcade, id);
    if (banned)
        return claim(path.text, "yes", error);
    return unlink(path.text) == 0 || errno == ENOENT || file_error(error, path.text);
}
