/* What surrounds every screen: the title line, the key bar, and boxes laid on top. */
#ifndef UI_FRAME_H
#define UI_FRAME_H

#include "ui/canvas.h"
#include "ui/keys.h"

enum { FRAME_MIN_WIDTH = 32, FRAME_MIN_HEIGHT = 12, KEYBAR_MAX = 16 };

/* Draws "termgames › title", and returns the column after it. The title may be null. */
int frame_title(struct canvas *canvas, const char *title);

/* Draws the title, asks for the smallest usable window, and returns the area for the rest. */
struct rect frame_begin(struct canvas *canvas, const char *title);

struct rect frame_body(const struct canvas *canvas); /* that area, with nothing drawn */

/* A rounded outline with a cleared inside. */
void frame_box(struct canvas *canvas, struct rect area, struct style style);

/* Centres an area of this size in the body, outlined if there is room, and returns it. */
struct rect frame_card(struct canvas *canvas, struct rect body, int width, int height);

/* A box in the middle of the area, with a headline and perhaps a text. Returns the box. */
struct rect frame_banner(struct canvas *canvas, struct rect area, struct style style,
                         const char *headline, const char *text);

/*
 * The keys that work right now, most useful first. Where the bar is too short it drops keys from
 * the end, but keeps those for help and for leaving.
 */
struct keybar {
    const struct binding *own; /* the screen's table */
    int count;
    struct keybar_item {
        int command;
        char key_name[16];
        uint32_t key;
        const char *label;
    } items[KEYBAR_MAX];
};

/* A null label means the binding's own. */
void keybar_add(struct keybar *bar, int command, const char *label);

/* Keys that have no one binding, such as the arrows. */
void keybar_add_text(struct keybar *bar, const char *keys, const char *label);

void keybar_draw(const struct keybar *bar, struct canvas *canvas);

/* One key a row, at the foot of the area. */
void keybar_draw_column(const struct keybar *bar, struct canvas *canvas, struct rect area);

#endif
