#include "ui/layout.h"

enum { PANEL_MAX_WIDTH = 28, PANEL_MIN_HEIGHT = 18, PANEL_BELOW_MIN = 4, PANEL_BELOW_MAX = 10 };

static void place_beside(struct layout *layout, struct rect body, int width, int height)
{
    int spare = body.width - width - PANEL_MIN_WIDTH;
    int gap = clamp_int(spare / 4, 1, 4);
    int panel_width = clamp_int(body.width - width - gap - 4, PANEL_MIN_WIDTH, PANEL_MAX_WIDTH);
    struct rect both = rect_centered(body, width + gap + panel_width, height);
    layout->board = (struct rect){both.x, both.y, width, height};

    /* The panel starts level with the board, or higher if the board is a small one. */
    int top = rect_centered(body, 1, max_int(height, PANEL_MIN_HEIGHT)).y;
    top += height < body.height && top == both.y ? 1 : 0;
    layout->panel =
        (struct rect){both.x + width + gap, top, panel_width, body.y + body.height - top};
    layout->place = PANEL_SIDE;
}

static void place_above(struct layout *layout, struct rect body, int width, int height)
{
    int rows = min_int(body.height - height, PANEL_BELOW_MAX);
    struct rect both = rect_centered(body, width, height + rows);
    layout->board = (struct rect){both.x, both.y, width, height};

    int gap = rows > PANEL_BELOW_MIN + 2 ? 1 : 0;
    struct rect wide = rect_centered(rect_inset(body, 1, 0), max_int(width, 40), body.height);
    layout->panel = rect_below(wide, both.y - body.y + height + gap);
    layout->place = rows >= 2 ? PANEL_BELOW : PANEL_TITLE;
}

void layout_offer(struct layout *layout, int choice, int width, int height, enum layout_rule rule)
{
    if (layout->found)
        return;
    const struct canvas *canvas = layout->canvas;
    struct rect body = {0, 1, canvas->width, canvas->height - LAYOUT_FRAME_ROWS};
    bool beside = width + LAYOUT_PANEL_COLUMNS <= body.width;
    bool frameless = rule == LAYOUT_FULL_HEIGHT && beside && height > body.height;
    if (frameless)
        body = (struct rect){0, 0, canvas->width, canvas->height};

    layout->need_width = max_int(width, FRAME_MIN_WIDTH);
    layout->need_height = max_int(height + LAYOUT_FRAME_ROWS, FRAME_MIN_HEIGHT);
    if (width > body.width || height > body.height || canvas->width < FRAME_MIN_WIDTH ||
        canvas->height < FRAME_MIN_HEIGHT)
        return;
    if (rule != LAYOUT_ANYHOW && !beside && body.height - height < PANEL_BELOW_MIN)
        return;

    if (beside)
        place_beside(layout, body, width, height);
    else
        place_above(layout, body, width, height);
    layout->found = true;
    layout->choice = choice;
    layout->frameless = frameless;
}

struct panel panel_begin(struct canvas *canvas, const struct layout *layout, const char *title)
{
    struct panel panel = {.canvas = canvas, .place = layout->place, .area = layout->panel};
    if (layout->frameless) {
        panel_item(&panel, STYLE_ACCENT, title);
        panel_gap(&panel);
    } else if (layout->place == PANEL_TITLE) {
        int x = canvas_text(canvas, 1, 0, STYLE_ACCENT, title) + 2;
        panel.area = (struct rect){x, 0, canvas->width - x, 1};
    } else {
        frame_title(canvas, title);
    }
    return panel;
}

void panel_end(const struct panel *panel, const struct layout *layout, const struct keybar *keybar)
{
    if (layout->frameless)
        keybar_draw_column(keybar, panel->canvas, rect_below(panel->area, panel->y + 1));
    else if (!panel->noted)
        keybar_draw(keybar, panel->canvas);
}

static void end_line(struct panel *panel)
{
    if (panel->x > 0 && panel->place != PANEL_TITLE) {
        panel->x = 0;
        panel->y++;
    }
}

/* Room for an item in a panel whose items run together. */
static struct rect flow(struct panel *panel, int width)
{
    if (panel->x + width > panel->area.width)
        end_line(panel);
    struct rect room = rect_row(panel->area, panel->y);
    room.x += panel->x;
    room.width = min_int(width, panel->area.width);
    if (panel->x + room.width > panel->area.width)
        room.height = 0;
    else
        panel->x += room.width + 2;
    return room;
}

static void paragraph(struct panel *panel, struct style style, const char *text)
{
    panel->y += canvas_paragraph(panel->canvas, rect_below(panel->area, panel->y), style, text);
}

void panel_item(struct panel *panel, struct style style, const char *text)
{
    if (panel->place == PANEL_SIDE)
        paragraph(panel, style, text);
    else
        canvas_label(panel->canvas, flow(panel, canvas_text_width(panel->canvas, text)), ALIGN_LEFT,
                     style, text);
}

void panel_fact(struct panel *panel, const char *label, struct style style, const char *value)
{
    enum { VALUE_COLUMN = 9 };
    struct canvas *canvas = panel->canvas;
    int value_width = canvas_text_width(canvas, value);
    int indent = canvas_text_width(canvas, label) + 1;
    struct rect room;
    if (panel->place == PANEL_SIDE) {
        room = rect_row(panel->area, panel->y++);
        indent = max_int(indent, min_int(VALUE_COLUMN, room.width - value_width));
    } else {
        room = flow(panel, indent + value_width);
    }
    canvas_label(canvas, room, ALIGN_LEFT, STYLE_MUTED, label);
    room.x += indent;
    room.width -= indent;
    canvas_label(canvas, room, ALIGN_LEFT, style, value);
}

/* With no panel, or none left, a note takes the key bar's row and as many above as it needs. */
static void note_over_keybar(struct panel *panel, struct style style, const char *text)
{
    struct canvas *canvas = panel->canvas;
    struct rect area = {1, 0, canvas->width - 2, 0};
    area.height = canvas_paragraph(canvas, area, style, text);
    area.y = canvas->height - area.height;
    canvas_fill(canvas, rect_inset(area, -1, 0), ' ', STYLE_PLAIN);
    canvas_paragraph(canvas, area, style, text);
    panel->noted = true;
}

void panel_note(struct panel *panel, const char *heading, struct style style, const char *text)
{
    end_line(panel);
    bool full = panel->place == PANEL_BELOW && panel->y >= panel->area.height;
    if (panel->place == PANEL_TITLE || full) {
        note_over_keybar(panel, style, text);
        return;
    }
    panel_gap(panel);
    if (heading != NULL && (panel->place == PANEL_SIDE || panel->area.height - panel->y > 3))
        paragraph(panel, STYLE_ACCENT, heading);
    paragraph(panel, style, text);
}

void panel_gap(struct panel *panel)
{
    end_line(panel);
    if (panel->place == PANEL_SIDE && panel->y > 0)
        panel->y++;
}

struct rect panel_reserve(struct panel *panel, int width, int height)
{
    end_line(panel);
    struct rect room = rect_below(panel->area, panel->y);
    if (panel->place == PANEL_TITLE || width > room.width || height > room.height)
        return (struct rect){0};
    panel->y += height;
    return (struct rect){room.x, room.y, width, height};
}
