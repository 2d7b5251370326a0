#include "shell/deal.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"

enum { PLAYED_FILE_MAX = 64 << 20 };

struct recipe recipe_default(const struct game *game)
{
    return (struct recipe){
        .game = game, .choices = choices_default(game->options), .seed = clock_seed()};
}

static struct recipe recipe_with(const struct game *game, const char *options)
{
    struct recipe recipe = recipe_default(game);
    struct error error;
    if (options != NULL && !choices_from_text(&recipe.choices, options, &error))
        abort(); /* the game's own table is wrong */
    return recipe;
}

struct recipe recipe_for_table(const struct game *game)
{
    return recipe_with(game, game->table);
}

struct recipe recipe_daily(const struct game *game, int day)
{
    struct recipe recipe = recipe_with(game, game->daily);
    recipe.seed = (uint64_t)checksum_add(0, game->name, strlen(game->name)) << 24 | (uint64_t)day;
    recipe.daily = day;
    return recipe;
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

void recipe_drop_hidden(struct recipe *recipe)
{
    struct choices *choices = &recipe->choices;
    const struct choices defaults = choices_default(choices->specs);
    for (int i = 0; choices->specs[i].name != NULL; i++) {
        if (choices->specs[i].applies != NULL && !choices->specs[i].applies(choices)) {
            text_copy(choices->values[i], OPTION_VALUE_MAX, defaults.values[i]);
            choices->given[i] = false;
        }
    }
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
    header->daily = recipe->daily;
    free(absolute);
}

static char *place_order(const struct app *app, const struct recipe *recipe,
                         const struct buffer *file, struct error *error)
{
    struct standings standings; /* a score file that cannot be read is reported elsewhere */
    standings_load_leaders(&standings, library_scores(&app->library).text, error);
    const char **won = xcalloc((size_t)standings.count + 1, sizeof *won);
    for (int i = 0, count = 0; i < standings.count; i++)
        if (standings.boards[i].game == recipe->game && standings.boards[i].won > 0)
            won[count++] = standings.boards[i].setting;

    struct rng rng = rng_seeded(recipe->seed);
    const struct order order = {
        .choices = &recipe->choices,
        .rng = &rng,
        /* At a table, "fit" has to fit the others' windows too. */
        .columns = recipe->seats > 0 ? 80 : app->stack.columns,
        .rows = recipe->seats > 0 ? 24 : app->stack.rows,
        .file = file->text,
        .file_length = file->length,
        .file_index = recipe->file_index,
        .seats = recipe->seats,
        .people = recipe->people,
        .won = won,
    };
    char *deal = recipe->game->deal(&order, error);
    free(won);
    standings_free(&standings);
    return deal;
}

struct match *deal_new(const struct app *app, const struct recipe *recipe, struct error *error)
{
    const char *file = recipe->file != NULL ? recipe->file : recipe->choices.file;
    struct buffer contents = {0};
    struct log_header header = {0};
    struct match *match = NULL;
    if (file == NULL || file_read(file, PLAYED_FILE_MAX, &contents, error)) {
        header.deal = place_order(app, recipe, &contents, error);
        note_origin(&header, recipe, file);
        match = header.deal != NULL ? create(recipe->game, &header, error) : NULL;
        if (match == NULL && file != NULL)
            error_locate(error, text_equal(file, "-") ? "stdin" : file);
    }
    buffer_free(&contents);
    return match;
}

struct match *deal_again(const struct match *match, struct error *error)
{
    struct log_header header = match->header;
    header.deal = xstrdup(header.deal);
    header.repeat = true;
    return create(match->game, &header, error);
}

struct match *deal_from_text(const struct game *game, const char *deal, struct error *error)
{
    return create(game, &(struct log_header){.deal = xstrdup(deal)}, error);
}
