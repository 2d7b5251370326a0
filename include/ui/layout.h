/*
 * Where a board and its panel go. A game offers the sizes that it can draw, largest first, and the
 * first that fits is taken.
 */
#ifndef UI_LAYOUT_H
#define UI_LAYOUT_H

#include "ui/frame.h"

enum {
    PANEL_MIN_WIDTH = 16,
    LAYOUT_PANEL_COLUMNS = PANEL_MIN_WIDTH + 2, /* the least that a side panel takes in all */
    LAYOUT_FRAME_ROWS = 2,                      /* the title line and the key bar */
};

enum layout_rule {
    LAYOUT_ANYHOW,     /* between title and key bar, with or without a panel */
    LAYOUT_WITH_PANEL, /* likewise, but only if a panel fits beside or below it */
    LAYOUT_FULL_HEIGHT /* may take every row; the title and keys then move to a side panel */
};

enum panel_place {
    PANEL_SIDE,
    PANEL_BELOW,
    PANEL_TITLE, /* no room: the facts go in the title line, and a note over the key bar */
};

struct layout {
    const struct canvas *canvas;
    bool found;
    int choice; /* the id of the offer that was taken */
    struct rect board;
    struct rect panel;
    enum panel_place place;
    bool frameless;              /* no title line or key bar */
    int need_width, need_height; /* the window that the last offer needs */
};

void layout_offer(struct layout *layout, int choice, int width, int height, enum layout_rule rule);

/* The facts and notes that go with a board. They flow to suit the panel's place. */
struct panel {
    struct canvas *canvas;
    enum panel_place place;
    struct rect area;
    int x, y;   /* where the next item goes, inside the area */
    bool noted; /* in PANEL_TITLE: a note has taken the key bar's row */
};

/* Draws the title, too. */
struct panel panel_begin(struct canvas *canvas, const struct layout *layout, const char *title);

/* Draws the keys, wherever the layout has left room for them. */
void panel_end(const struct panel *panel, const struct layout *layout, const struct keybar *keybar);

/* A short text, or a label and its value: a line each at the side, run together elsewhere. */
void panel_item(struct panel *panel, struct style style, const char *text);
void panel_fact(struct panel *panel, const char *label, struct style style, const char *value);

/* A wrapped text under a heading, which may be null. */
void panel_note(struct panel *panel, const char *heading, struct style style, const char *text);

/* Ends a group: with an empty line at the side, and with a new line below the board. */
void panel_gap(struct panel *panel);

/* Room to draw in. It has no height if the panel cannot give that much. */
struct rect panel_reserve(struct panel *panel, int width, int height);

#endif
