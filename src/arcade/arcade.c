#include "arcade/arcade.h"

#include <stdarg.h>
#include <stdio.h>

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
