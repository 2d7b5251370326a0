#include "ui/frame.h"

#include <assert.h>
#include <string.h>

int frame_title(struct canvas *canvas, const char *title)
{
    if (title == NULL)
        return canvas_text(canvas, 1, 0, STYLE_ACCENT, "termgames");
    int x = canvas_text(canvas, 1, 0, STYLE_MUTED, "termgames › ");
    return canvas_text(canvas, x, 0, STYLE_ACCENT, title);
}

struct rect frame_begin(struct canvas *canvas, const char *title)
{
    frame_title(canvas, title);
    canvas_need(canvas, FRAME_MIN_WIDTH, FRAME_MIN_HEIGHT);
    return frame_body(canvas);
}

struct rect frame_body(const struct canvas *canvas)
{
    return (struct rect){1, 2, canvas->width - 2, canvas->height - 4};
}

void frame_box(struct canvas *canvas, struct rect area, struct style style)
{
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, U'─', style);
    canvas_fill(canvas, rect_inset(area, 0, 1), U'│', style);
    canvas_fill(canvas, rect_inset(area, 1, 1), ' ', STYLE_PLAIN);
    canvas_put(canvas, area.x, area.y, U'╭', style);
    canvas_put(canvas, right, area.y, U'╮', style);
    canvas_put(canvas, area.x, bottom, U'╰', style);
    canvas_put(canvas, right, bottom, U'╯', style);
}

struct rect frame_card(struct canvas *canvas, struct rect body, int width, int height)
{
    struct rect area = rect_centered(body, width, height);
    /* The body leaves a row free above and below, which the outline may take. */
    if (width + 6 <= body.width)
        frame_box(canvas, rect_inset(area, -3, height + 4 <= body.height ? -2 : -1), STYLE_FAINT);
    return area;
}

struct rect frame_banner(struct canvas *canvas, struct rect area, struct style style,
                         const char *headline, const char *text)
{
    enum { MARGIN = 3, WIDEST = 44 };
    text = text != NULL ? text : "";
    int width = max_int(canvas_text_width(canvas, headline), canvas_text_width(canvas, text));
    width = min_int(width, min_int(WIDEST, canvas->width - 2 * MARGIN));
    int rows = canvas_paragraph(canvas, (struct rect){0, 0, width, 0}, STYLE_PLAIN, text);

    struct rect box = {0, 0, width + 2 * MARGIN, rows + 3};
    box.x = clamp_int(area.x + (area.width - box.width) / 2, 0, canvas->width - box.width);
    box.y = clamp_int(area.y + (area.height - box.height) / 2, 0, canvas->height - box.height);
    frame_box(canvas, box, STYLE(style.ink, 0));
    struct rect inside = rect_inset(box, MARGIN, 1);
    canvas_label(canvas, inside, ALIGN_CENTER, style, headline);
    canvas_focus(canvas, rect_row(inside, 0));
    if (rows == 1)
        canvas_label(canvas, rect_row(inside, 1), ALIGN_CENTER, STYLE_PLAIN, text);
    else
        canvas_paragraph(canvas, rect_below(inside, 1), STYLE_PLAIN, text);
    return box;
}

void keybar_add_text(struct keybar *bar, const char *keys, const char *label)
{
    assert(bar->count < KEYBAR_MAX);
    struct keybar_item *item = &bar->items[bar->count++];
    *item = (struct keybar_item){.label = label};
    text_copy(item->key_name, sizeof item->key_name, keys);
}

void keybar_add(struct keybar *bar, int command, const char *label)
{
    const struct binding *binding = keys_find(bar->own, command);
    assert(binding != NULL);
    static const char *const arrows[] = {"↑", "→", "↓", "←"};
    uint32_t key = binding_first_key(binding);
    keybar_add_text(
        bar, key >= K_UP && key <= K_LEFT ? arrows[key - K_UP] : binding_first_name(binding).text,
        label != NULL ? label : _(binding->label));
    bar->items[bar->count - 1].command = command;
    bar->items[bar->count - 1].key = key;
}

/* Drops the last key that can go. Returns false if there is none. */
static bool drop_one(struct keybar *bar)
{
    for (int i = bar->count - 1; i >= 0; i--) {
        int command = bar->items[i].command;
        if (command != CMD_HELP && command != CMD_BACK && command != CMD_ESCAPE) {
            bar->count--;
            memmove(&bar->items[i], &bar->items[i + 1],
                    (size_t)(bar->count - i) * sizeof bar->items[0]);
            return true;
        }
    }
    return false;
}

static int bar_width(const struct keybar *bar, const struct canvas *canvas, int gap)
{
    int width = -gap;
    for (int i = 0; i < bar->count; i++)
        width += canvas_text_width(canvas, bar->items[i].key_name) + 1 +
                 canvas_text_width(canvas, bar->items[i].label) + gap;
    return width;
}

static int draw_item(const struct keybar_item *item, struct canvas *canvas, int x, int y)
{
    int end = canvas_text(canvas, x, y, STYLE_ACCENT, item->key_name);
    end = canvas_text(canvas, end + 1, y, STYLE_MUTED, item->label);
    if (item->key != 0)
        canvas_key_target(canvas, (struct rect){x, y, end - x, 1}, item->key);
    return end;
}

void keybar_draw(const struct keybar *bar, struct canvas *canvas)
{
    struct keybar shown = *bar;
    int room = canvas->width - 2;
    while (bar_width(&shown, canvas, 2) > room && drop_one(&shown))
        continue;
    int gap = bar_width(&shown, canvas, 3) <= room ? 3 : 2;
    for (int i = 0, x = 1; i < shown.count; i++)
        x = draw_item(&shown.items[i], canvas, x, canvas->height - 1) + gap;
}

void keybar_draw_column(const struct keybar *bar, struct canvas *canvas, struct rect area)
{
    struct keybar shown = *bar;
    while (shown.count > area.height && drop_one(&shown))
        continue;
    for (int i = 0; i < shown.count; i++)
        draw_item(&shown.items[i], canvas, area.x, area.y + area.height - shown.count + i);
}
