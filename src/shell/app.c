#include "shell/app.h"

#include <stdlib.h>

#include "base/clock.h"

enum { PLAYED_FILE_MAX = 64 << 20 };

void app_init(struct app *app)
{
    *app = (struct app){.library = library_for_user()};
    for (int i = 0; games[i] != NULL; i++)
        app->preferences[i] = choices_default(games[i]->preferences);
}

struct recipe recipe_default(const struct game *game)
{
    return (struct recipe){game, choices_default(game->options), clock_seed(), NULL, 0};
}

struct recipe recipe_like(const struct match *match)
{
    struct recipe recipe = recipe_default(match->game);
    struct error ignored; /* an option that is no longer known falls back to its default */
    choices_from_text(&recipe.choices, match->header.options, &ignored);
    if (match->header.file.text[0] != '\0') {
        recipe.file = match->header.file.text;
        recipe.file_index = match->header.file_index + 1;
    }
    return recipe;
}

static struct match *create(const struct game *game, struct log_header *header, struct error *error)
{
    header->created_ms = clock_wall_ms();
    return match_create(game, header, error);
}

static void note_origin(struct log_header *header, const struct recipe *recipe, const char *file)
{
    char *options = choices_to_text(&recipe->choices);
    text_copy(header->options, sizeof header->options, options);
    free(options);
    char *absolute = file != NULL ? realpath(file, NULL) : NULL;
    if (absolute != NULL)
        header->file = path_of("%s", absolute);
    header->file_index = recipe->file_index;
    free(absolute);
}

struct match *app_deal(const struct app *app, const struct recipe *recipe, struct error *error)
{
    const char *file = recipe->file != NULL ? recipe->file : recipe->choices.file;
    struct buffer contents = {0};
    struct log_header header = {0};
    if (file == NULL || file_read(file, PLAYED_FILE_MAX, &contents, error)) {
        struct rng rng = rng_seeded(recipe->seed);
        const struct order order = {
            .choices = &recipe->choices,
            .rng = &rng,
            .columns = app->stack.columns,
            .rows = app->stack.rows,
            .file = contents.text,
            .file_length = contents.length,
            .file_index = recipe->file_index,
            .won = (const char *const[]){NULL},
        };
        header.deal = recipe->game->deal(&order, error);
        if (header.deal == NULL && file != NULL)
            error_locate(error, file);
    }
    buffer_free(&contents);
    if (header.deal == NULL)
        return NULL;
    note_origin(&header, recipe, file);
    return create(recipe->game, &header, error);
}

struct match *app_deal_again(const struct match *match, struct error *error)
{
    struct log_header header = match->header;
    header.deal = xstrdup(header.deal);
    header.daily = 0;
    header.repeat = true;
    return create(match->game, &header, error);
}

struct match *app_deal_text(const struct game *game, const char *deal, struct error *error)
{
    return create(game, &(struct log_header){.deal = xstrdup(deal)}, error);
}

void app_cannot_save(struct app *app, const struct error *cause)
{
    if (!app->said_cannot_save)
        stack_notice(&app->stack, "You can play, but termgames cannot save: %s", cause->text);
    app->said_cannot_save = true;
}

void app_save(struct app *app, struct match *match)
{
    struct error error;
    if (!library_add(&app->library, match, &error))
        app_cannot_save(app, &error);
}

struct match *app_load(struct app *app, const char *id)
{
    struct error error;
    struct path path;
    library_find(&app->library, id, &path);
    struct match *match = match_open(path.text, MATCH_PLAY, &error);
    if (match == NULL)
        stack_notice(&app->stack, "Left untouched: %s", error.text);
    return match;
}

struct match *app_load_latest(struct app *app, const struct game *game)
{
    struct listing listing = {0};
    struct match *match = NULL;
    library_list(&app->library, SHELF_PLAYING, &listing);
    for (int i = 0; i < listing.count && match == NULL; i++)
        if (listed_game_is(&listing.games[i], game))
            match = app_load(app, listing.games[i].id);
    listing_free(&listing);
    return match;
}

void app_settle(struct app *app, struct match *match)
{
    if (match->path.text[0] != '\0' && !match->unsaved)
        library_shelve(&app->library, match);
}
