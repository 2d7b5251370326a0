#include "arcade/table.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "store/disk.h"

enum { TABLE_VERSION = 1, RACE_COUNTDOWN_MS = 3000 };

static const char *const event_names[] = {"sit",  "stand", "computer", "start",
                                          "away", "back",  "rematch"};

static struct path table_path(const struct arcade *arcade, const char *id)
{
    return arcade_path(arcade, "tables/%s", id);
}

bool table_exists(const struct arcade *arcade, const char *id)
{
    return file_exists(table_path(arcade, id).text);
}

struct path table_listeners(const struct arcade *arcade)
{
    return arcade_path(arcade, "bells");
}

bool table_is_id(const char *id)
{
    const char *tag = strrchr(id, '-');
    return tag != NULL && tag[1] == 't';
}

bool table_is_rematch(const char *id)
{
    return table_is_id(id) && strrchr(id, '-')[2] == 'r';
}

struct phrase table_make_id(const struct game_rules *game, const struct table *previous)
{
    struct rng rng = rng_seeded(previous != NULL ? previous->seed : clock_seed());
    return library_id(
        game, clock_day(previous != NULL ? previous->started_ms : clock_wall_ms()),
        phrase_of("t%s%010" PRIx64, previous != NULL ? "r" : "", rng_next(&rng) >> 24).text);
}

bool table_create(const struct arcade *arcade, const char *id, const struct new_game_spec *spec,
                  int capacity, int computers, struct error *error)
{
    /* The id comes from the wall clock, so the seed must not be that clock alone. */
    struct rng rng = rng_seeded(spec->seed ^ (uint64_t)clock_now_us() << 20);
    struct buffer text = {0};
    char *options = choices_to_text(&spec->choices);
    buffer_printf(&text, "termgames-table %d\n", TABLE_VERSION);
    line_add(&text, "%s\t%s\t%" PRIu64 "\t%d\t%d", spec->game->name, options, rng_next(&rng) >> 1,
             capacity, computers);
    bool ok = file_create(table_path(arcade, id).text, &text, error) || errno == EEXIST;
    free(options);
    buffer_free(&text);
    return ok;
}

static bool read_head(struct table *table, struct error *error)
{
    if (!line_is_format(journal_next(&table->journal), "table", TABLE_VERSION, error))
        return false;
    struct phrase game;
    struct fields fields = journal_next_fields(&table->journal);
    field_text(&fields, game.text, sizeof game.text);
    field_text(&fields, table->options, sizeof table->options);
    table->game = game_find(game.text);
    table->seed = (uint64_t)field_number(&fields, INT64_MAX);
    table->capacity = (int)field_number(&fields, SEATS_MAX);
    table->computers = (int)field_number(&fields, table->capacity - 1);
    return (fields.ok && table->game != NULL) ||
           error_set(error, _("this table's file is damaged"));
}

struct table *table_open(const struct arcade *arcade, const char *id, struct error *error)
{
    struct table *table = xcalloc(1, sizeof *table);
    text_copy(table->id, sizeof table->id, id);
    if (!journal_open(&table->journal, table_path(arcade, id).text, error) ||
        !read_head(table, error)) {
        table_close(table);
        return NULL;
    }
    table_catch_up(table);
    return table;
}

void table_close(struct table *table)
{
    if (table != NULL)
        journal_close(&table->journal);
    free(table);
}

int table_seats(const struct table *table)
{
    return table->people + table->computers;
}

int table_seat_of(const struct table *table, const char *player_id)
{
    for (int seat = 0; seat < table->people; seat++)
        if (text_equal(table->sitters[seat].player.id, player_id))
            return seat;
    return SEAT_NONE;
}

const char *table_name_at(const struct table *table, int seat)
{
    return seat < table->people ? table->sitters[seat].player.name : _("Computer");
}

bool table_is_race(const struct table *table)
{
    return table->game->table_seats == 1;
}

int table_seat_in_match(const struct table *table, int seat)
{
    return table_is_race(table) ? 0 : seat;
}

static void apply_before_start(struct table *table, enum table_event event, int64_t time_ms,
                               const struct player *player)
{
    int seat = table_seat_of(table, player->id);
    if (event == TABLE_SIT && seat == SEAT_NONE)
        table->sitters[table->people++] = (struct sitter){.player = *player};
    if (seat != SEAT_NONE && event == TABLE_ADD_COMPUTER)
        table->computers++;
    if (seat != SEAT_NONE && event == TABLE_STAND)
        memmove(&table->sitters[seat], &table->sitters[seat + 1],
                (size_t)(--table->people - seat) * sizeof table->sitters[0]);
    if (table_seats(table) == table->capacity ||
        (event == TABLE_START && seat != SEAT_NONE && table_seats(table) > 1))
        table->started_ms = time_ms + (table_is_race(table) ? RACE_COUNTDOWN_MS : 1);
}

static void apply_after_start(struct sitter *sitter, enum table_event event, int64_t time_ms)
{
    if (event == TABLE_AWAY && sitter->away_ms == 0)
        sitter->away_ms = time_ms;
    if (event == TABLE_BACK)
        sitter->away_ms = 0;
    sitter->wants_rematch |= event == TABLE_REMATCH;
}

void table_catch_up(struct table *table)
{
    for (struct fields fields; (fields = journal_next_fields(&table->journal)).rest != NULL;) {
        struct phrase name;
        struct player player = {0};
        field_text(&fields, name.text, sizeof name.text);
        int64_t time_ms = field_number(&fields, TIME_MAX_MS);
        field_text(&fields, player.id, sizeof player.id);
        field_text(&fields, player.name, sizeof player.name);
        int seat = table_seat_of(table, player.id);
        for (int event = 0; fields.ok && event < COUNT_OF(event_names); event++) {
            if (!text_equal(name.text, event_names[event]))
                continue;
            if (table->started_ms == 0)
                apply_before_start(table, (enum table_event)event, time_ms, &player);
            else if (seat != SEAT_NONE)
                apply_after_start(&table->sitters[seat], (enum table_event)event, time_ms);
        }
    }
}

void table_tell(const struct arcade *arcade, struct table *table, enum table_event event,
                const struct player *player)
{
    struct buffer line = {0};
    struct error ignored; /* an event that cannot be written is seen not to have happened */
    bool waiting = table->started_ms == 0;
    line_add(&line, "%s\t%" PRId64 "\t%s\t%s", event_names[event], clock_wall_ms(), player->id,
             player->name);
    if (table->journal.write_fd >= 0 ||
        journal_open_to_append(&table->journal, table_path(arcade, table->id).text, &ignored))
        journal_append(&table->journal, &line);
    disk_sync_soon(table_path(arcade, table->id).text);
    buffer_free(&line);
    table_catch_up(table);
    listeners_notify(table_listeners(arcade).text, table->id);
    if (waiting)
        arcade_notify_lobby(arcade);
}

struct new_game_spec table_recipe(const struct table *table)
{
    struct new_game_spec spec = spec_default(table->game);
    struct error ignored; /* an option that is no longer known falls back to its default */
    choices_from_text(&spec.choices, table->options, &ignored);
    return spec;
}

struct phrase table_describe(const struct table *table)
{
    const struct choices choices = table_recipe(table).choices;
    struct phrase words = {""};
    for (const struct option_spec *spec = choices.specs; spec->name != NULL; spec++) {

        if (!option_is_offered(spec, &choices, true) || !choice_given(&choices, spec->name) ||
            choice_is(&choices, spec->name, "off"))
            continue;
        const char *value = option_label(spec, choice_text(&choices, spec->name));
        bool named = spec->kind == OPTION_NUMBER || spec->kind == OPTION_FLAG;
        phrase_append(&words, named ? phrase_of("%s %s", spec->name, value).text : value);
    }
    return words.text[0] != '\0' ? words : phrase_of(_("the usual game"));
}

static bool create_log(const struct arcade *arcade, const struct table *table, int seat,
                       const char *path, struct error *error)
{
    struct new_game_spec spec = table_recipe(table);
    spec.seed = table->seed;
    spec.seats = table_is_race(table) ? 1 : table_seats(table);
    spec.people = table_is_race(table) ? 1 : table->people;
    struct match *match = deal_new(&arcade->app, &spec, error);
    if (match == NULL)
        return false;
    struct log_header *header = &match->header;
    header->created_ms = table->started_ms;
    text_copy(header->table, sizeof header->table, table->id);
    for (int i = 0; i < spec.seats; i++) {
        int sitter = table_is_race(table) ? seat : i;
        text_copy(header->players[i], sizeof header->players[i],
                  sitter < table->people ? table->sitters[sitter].player.name : COMPUTER_NAME);
    }
    bool ok = match_save(match, path, error) || errno == EEXIST;
    match_close(match);
    return ok;
}

struct match *table_open_match(const struct arcade *arcade, const struct table *table, int seat,
                               enum match_access access, struct error *error)
{
    struct path path = table_is_race(table)
                           ? arcade_path(arcade, "matches/%s-%d.log", table->id, seat)
                           : arcade_path(arcade, "matches/%s.log", table->id);
    log_clear_if_cut_short(path.text); /* the table's seed deals it again */
    if (!file_exists(path.text) && !create_log(arcade, table, seat, path.text, error))
        return NULL;
    return match_open(path.text, access, error);
}
