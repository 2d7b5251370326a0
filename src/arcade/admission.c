#include "arcade/admission.h"

#include "arcade/players.h"
#include "arcade/presence.h"
#include "arcade/quota.h"
#include "arcade/rescoring.h"

bool arcade_may_start(const struct arcade *arcade, struct error *error)
{
    return player_is_welcome(arcade, error) && quota_has_room(arcade, error);
}

static bool may_start(struct app *app, const struct match *match, struct error *error)
{
    (void)match;
    return arcade_may_start((struct arcade *)app, error);
}

static bool may_grow(struct app *app, int64_t from_bytes, int64_t to_bytes, struct error *error)
{
    return quota_charge_log((struct arcade *)app, from_bytes, to_bytes, error);
}

static void now_playing(struct app *app, const char *id)
{
    presence_announce((struct arcade *)app, id);
}

static void scored(struct app *app, const struct match *match, const struct score *score)
{
    const struct arcade *arcade = (struct arcade *)app;
    if (match_may_be_posted(match))
        arcade_post_score(arcade, score, arcade->player.name);
}

/* Counted after announcing, so that two who arrive together cannot both take the last place. */
static bool has_place(struct arcade *arcade, struct error *error)
{
    const struct limits *limits = &arcade->limits;
    if (arcade->presence.fd < 0)
        return error_set(error, _("the arcade's folder cannot be written to"));
    if (presence_count(arcade, arcade->player.id) > limits->player_connections)
        return error_set(error,
                         plural("you already have %d connection here, which is the limit",
                                "you already have %d connections here, which is the limit",
                                limits->player_connections),
                         limits->player_connections);
    if (presence_count(arcade, NULL) > limits->connections)
        return error_set(error,
                         plural("the arcade is full (%d connection); try again later",
                                "the arcade is full (%d connections); try again later",
                                limits->connections),
                         limits->connections);
    return true;
}

void arcade_leave(struct arcade *arcade)
{
    listener_close(&arcade->presence);
    arcade_notify_lobby(arcade);
}

bool arcade_admit(struct arcade *arcade, const char *key, struct error *error)
{
    static const struct arcade_hooks arcade_hooks = {may_start, may_grow, now_playing, scored,
                                                     arcade_find_seat};
    if (!player_identify(arcade, key, error) || !player_is_welcome(arcade, error))
        return false;
    presence_announce(arcade, "");
    if (!has_place(arcade, error)) {
        arcade_leave(arcade);
        return false;
    }
    struct app *app = &arcade->app;
    app->arcade_hooks = &arcade_hooks;
    app->library = arcade_library(arcade, arcade->player.id);
    app->settings = settings_default();
    app->settings.file.path = library_path(&app->library, "config");
    app->stack.idle_limit_us = (int64_t)arcade->limits.idle_seconds * 1000000;
    app_load_settings(app);
    arcade_rescore(arcade);
    return true;
}
