/* What line mode says. What it hears is in dialog_input.c. */
#include "ui/dialog.h"

#include <string.h>

#include "base/lines.h"

enum { ITEMS_HEARD_MAX = 500 }; /* a lobby that stays open for days does not count on for ever */

static void say_item(struct dialog *dialog, int index)
{
    const struct outline_item *item = &dialog->heard.items[index];
    const char *detail = item->detail.text[0] != '\0' ? item->detail.text : item->about.text;
    if (*detail != '\0')
        stack_say(dialog->stack, _("%1$d. %2$s: %3$s"), index + 1, item->name.text, detail);
    else
        stack_say(dialog->stack, "%d. %s", index + 1, item->name.text);
}

static void add_heard(struct dialog *dialog, const struct outline_item *item)
{
    *outline_item(&dialog->heard, "", "") = *item;
}

static void say_list(struct dialog *dialog)
{
    dialog->heard.item_count = 0;
    for (int i = 0; i < dialog->now.item_count; i++) {
        add_heard(dialog, &dialog->now.items[i]);
        say_item(dialog, i);
    }
}

static bool has_line(const struct buffer *text, const struct lines *wanted)
{
    for (struct lines lines = lines_of(text->text, text->length); lines_next(&lines);)
        if (lines.length == wanted->length && memcmp(lines.text, wanted->text, lines.length) == 0)
            return true;
    return false;
}

static void say_new_facts(struct dialog *dialog)
{
    struct buffer *heard = &dialog->heard.facts;
    const struct buffer *facts = &dialog->now.facts;
    buffer_add(heard, "", 0);
    for (struct lines lines = lines_of(facts->text, facts->length); lines_next(&lines);)
        if (!has_line(heard, &lines))
            stack_say(dialog->stack, "%.*s", (int)lines.length, lines.text);
    buffer_rewrite(heard, "%s", facts->text);
}

static void say_item_changes(struct dialog *dialog)
{
    int known = 0;
    for (int i = 0; i < dialog->now.item_count; i++) {
        const struct outline_item *item = &dialog->now.items[i];
        int index = outline_find(&dialog->heard, item);
        if (index < 0)
            continue;
        known++;
        if (!item->quiet && !text_equal(item->detail.text, dialog->heard.items[index].detail.text))
            stack_say(dialog->stack,
                      item->about.text[0] != '\0' ? _("%1$s: %2$s. %3$s") : _("%1$s: %2$s%3$s"),
                      item->name.text, item->detail.text, item->about.text);
        dialog->heard.items[index] = *item;
    }

    /* The player's own command may renumber the list. Another player's doing only adds to it. */
    bool same_items = known == dialog->now.item_count && known == dialog->heard.item_count;
    if (!same_items && (dialog->acted || dialog->heard.item_count >= ITEMS_HEARD_MAX))
        say_list(dialog);
    for (int i = 0; i < dialog->now.item_count; i++) {
        if (!dialog->now.items[i].quiet &&
            outline_find(&dialog->heard, &dialog->now.items[i]) < 0) {
            add_heard(dialog, &dialog->now.items[i]);
            say_item(dialog, dialog->heard.item_count - 1);
        }
    }
}

void dialog_describe(struct dialog *dialog, bool with_details)
{
    stack_say(dialog->stack, "%s", dialog->now.title.text);
    if (with_details && dialog->now.details.length > 0)
        stack_say(dialog->stack, "%s", dialog->now.details.text);
    dialog->heard.facts.length = 0;
    say_new_facts(dialog);
    say_list(dialog);
    dialog->picking = 0;
}

bool dialog_update(struct dialog *dialog, int64_t now_us, struct wakeup *wakeup)
{
    struct stack *stack = dialog->stack;
    bool is_open = stack_wake(stack, now_us, wakeup);
    stack_say(stack, "%s", stack->notice);
    stack->notice[0] = '\0';
    if (!is_open)
        return false;

    struct screen *top = stack->top;
    outline_free(&dialog->now);
    buffer_add(&dialog->now.facts, "", 0);
    top->ops->outline(top, &dialog->now);
    if (top != dialog->screen || !top->introduced) {
        dialog_describe(dialog, !top->introduced);
        if (!top->introduced && dialog->now.takes != NULL)
            stack_say(stack, "%s", dialog->now.takes);
        if (dialog->screen == NULL)
            stack_say(stack, dialog->now.item_count > 0 ? _("Type a number or a name; or help.")
                                                        : _("Type help for more."));
    } else {
        say_new_facts(dialog);
        say_item_changes(dialog);
    }
    dialog->screen = top;
    top->introduced = true;
    dialog->acted = false;
    return true;
}

void dialog_free(struct dialog *dialog)
{
    outline_free(&dialog->now);
    outline_free(&dialog->heard);
}
