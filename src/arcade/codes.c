#include "arcade/codes.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "arcade/notes.h"
#include "arcade/players.h"
#include "base/clock.h"

enum { CODE_LENGTH = 20, GROUP_LENGTH = 4, CODE_MS = CODE_MINUTES * 60000 }; /* 100 bits */

static const char symbols[] = "23456789abcdefghijkmnpqrstuvwxyz"; /* no 0, o, 1 or l */

/* For anything but a whole code it is empty, so that using it fails. */
static struct path code_path(const struct arcade *arcade, const char *typed)
{
    char code[CODE_LENGTH + 1] = "";
    size_t length = 0;
    for (; *typed != '\0'; typed++) {
        char symbol = (char)tolower((unsigned char)*typed);
        if (symbol == '-' || symbol == ' ')
            continue;
        if (length == CODE_LENGTH || strchr(symbols, symbol) == NULL)
            return (struct path){""};
        code[length++] = symbol;
    }
    return length == CODE_LENGTH ? arcade_path(arcade, "codes/%s", code) : (struct path){""};
}

static bool make_code(struct phrase *code, struct error *error)
{
    static const char source[] = "/dev/urandom";
    unsigned char bytes[CODE_LENGTH];
    FILE *random = fopen(source, "rb");
    if (random == NULL)
        return file_error(error, source);
    bool ok = fread(bytes, sizeof bytes, 1, random) == 1 || file_error(error, source);
    fclose(random);
    for (int i = 0; ok && i < CODE_LENGTH; i++)
        *code = phrase_of("%s%s%c", code->text, i > 0 && i % GROUP_LENGTH == 0 ? "-" : "",
                          symbols[bytes[i] % (sizeof symbols - 1)]);
    return ok;
}

struct phrase code_issue(const struct arcade *arcade, struct error *error)
{
    struct path latest = arcade_path(arcade, "players/%s/code", arcade->player.id);
    struct phrase code = {""};
    unlink(code_path(arcade, note_read(latest.text).text).text);
    bool ok = make_code(&code, error) && note_write(latest.text, code.text, error) &&
              note_write(code_path(arcade, code.text).text,
                         phrase_of("%s %" PRId64, arcade->player.id, clock_wall_ms()).text, error);
    return ok ? code : (struct phrase){""};
}

bool code_redeem(const struct arcade *arcade, const char *typed, struct player *owner,
                 struct error *error)
{
    struct path path = code_path(arcade, typed);
    struct phrase note = note_read(path.text);
    char *rest = note.text;
    int64_t now_ms = clock_wall_ms(), issued_ms;
    *owner = player_load(arcade, text_split(&rest, ' '));
    if (text_equal(owner->id, arcade->player.id))
        return error_set(error, _("That code is for a connection with your other key."));
    /* Of two who come with one code, only one can unlink it. */
    return (unlink(path.text) == 0 && owner->name[0] != '\0' &&
            text_to_number(rest, now_ms - CODE_MS, now_ms, &issued_ms)) ||
           error_set(error, _("That code is wrong, used or expired."));
}
