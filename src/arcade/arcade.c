#include "arcade/arcade.h"

#include <stdarg.h>
#include <stdio.h>

enum { ARCADE_VERSION = 1 };

struct path arcade_path(const struct arcade *arcade, const char *format, ...)
{
    char name[PATH_LIMIT];
    va_list args;
    va_start(args, format);
    text_vformat(name, sizeof name, format, args);
    va_end(args);
    return path_of("%s/%s", arcade->root.text, name);
}

struct library arcade_library(const struct arcade *arcade, const char *player_id)
{
    return (struct library){.root = arcade_path(arcade, "players/%s", player_id)};
}

bool arcade_open(struct arcade *arcade, const char *folder, struct error *error)
{
    arcade->root = path_of("%s", folder);
    arcade->presence.fd = -1;
    struct path stamp = arcade_path(arcade, "arcade");
    if (arcade->root.text[0] == '\0' || stamp.text[0] == '\0')
        return error_set(error, _("the arcade's folder has an empty or overlong name"));
    if (journal_is_cut_short(stamp.text, "arcade", ARCADE_VERSION, ""))
        file_move_aside(stamp.text);
    struct journal journal;
    if (!journal_create(stamp.text, "arcade", ARCADE_VERSION, error) ||
        !journal_open(&journal, stamp.text, error))
        return false;
    bool ok = line_is_format(journal_next(&journal), "arcade", ARCADE_VERSION, error);
    journal_close(&journal);
    return ok || error_locate(error, stamp.text);
}

void arcade_notify_lobby(const struct arcade *arcade)
{
    listeners_notify(arcade_path(arcade, LOBBY_LISTENERS).text, LOBBY_TOPIC);
}

void arcade_notify_scores(const struct arcade *arcade)
{
    listeners_notify(arcade_path(arcade, LOBBY_LISTENERS).text, SCORES_TOPIC);
    arcade_notify_lobby(arcade);
}

void arcade_post_score(const struct arcade *arcade, const struct score *score, const char *name)
{
    struct score named = *score;
    struct error ignored; /* the player's own file fails too, and that is reported */
    text_copy(named.player, sizeof named.player, name);
    if (!score->assisted && scores_add(arcade_path(arcade, "scores").text, &named, &ignored))
        arcade_notify_scores(arcade);
}
