#include "shell/daily_deal.h"

#include "base/clock.h"
#include "shell/screens.h"
#include "store/days.h"

/* A past day's deal is a repeat: others have seen it, so it is not ranked. */
static struct match *deal_for(struct app *app, const struct game_rules *game, int day, bool late)
{
    struct error error;
    struct new_game_spec spec = spec_daily(game, day);
    spec.repeat = late;
    struct match *match = deal_new(app, &spec, &error);
    if (match == NULL)
        stack_notice(&app->stack, "%s", error.text);
    else if (late)
        text_copy(match->id, sizeof match->id, days_late_id(game, day).text);
    return match;
}

void game_open_day(struct app *app, const struct game_rules *game, int day)
{
    int today = clock_day(clock_wall_ms());
    struct phrase id = library_daily_id(game, day);
    struct path path;
    if (day < today && !library_find(&app->library, id.text, &path))
        id = days_late_id(game, day);
    struct match *match = NULL;
    if (library_find(&app->library, id.text, &path))
        match = app_load(app, id.text, MATCH_PLAY); /* which sets aside one that was cut short */
    if (match == NULL && !library_find(&app->library, id.text, &path))
        match = deal_for(app, game, day, day < today);
    if (match != NULL && match->status.over && day == today)
        stack_notice(&app->stack, _("You have played today's deal. The next comes at 00:00 UTC."));
    play_open(app, match);
}

void game_open_daily(struct app *app, const struct game_rules *game)
{
    game_open_day(app, game, clock_day(clock_wall_ms()));
}
