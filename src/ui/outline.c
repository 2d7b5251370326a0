#include "ui/outline.h"

#include <assert.h>
#include <stdlib.h>

void outline_fact(struct outline *outline, const char *text)
{
    if (*text != '\0')
        buffer_printf(&outline->facts, "%s\n", text);
}

struct outline_item *outline_item(struct outline *outline, const char *name, const char *detail)
{
    outline->items = array_reserve(outline->items, &outline->item_capacity,
                                   (size_t)outline->item_count + 1, sizeof *outline->items);
    struct outline_item *item = &outline->items[outline->item_count++];
    *item = (struct outline_item){.name = phrase_of("%s", name), .detail = phrase_of("%s", detail)};
    item->id = item->name;
    return item;
}

void outline_command(struct outline *outline, int command, const char *word)
{
    assert(outline->command_count < OUTLINE_COMMANDS_MAX);
    outline->commands[outline->command_count++] = (struct outline_command){command, word, false};
}

void outline_item_command(struct outline *outline, int command, const char *word)
{
    outline_command(outline, command, word);
    outline->commands[outline->command_count - 1].takes_item = true;
}

void outline_free(struct outline *outline)
{
    buffer_free(&outline->facts);
    buffer_free(&outline->details);
    buffer_free(&outline->help);
    free(outline->items);
    *outline = (struct outline){0};
}

int outline_find(const struct outline *outline, const struct outline_item *item)
{
    for (int i = 0; i < outline->item_count; i++)
        if (text_equal(outline->items[i].id.text, item->id.text))
            return i;
    return -1;
}
