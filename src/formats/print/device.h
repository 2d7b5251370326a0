/* What SVG and PDF each supply to stand behind a paper. */
#ifndef FORMATS_PRINT_DEVICE_H
#define FORMATS_PRINT_DEVICE_H

#include "formats/print/paper.h"

struct paper {
    const struct device *device;
    struct paper_plan plan;
    FILE *out;
    int64_t written; /* bytes */
    int page;        /* from 0 */
    struct pen pen;
    double x, y;      /* where it stands */
    int strokes;      /* in the current path */
    int64_t *offsets; /* of PDF's objects */
    int64_t stream_start;
};

struct device {
    void (*begin)(struct paper *paper);
    void (*end)(struct paper *paper);
    void (*begin_page)(struct paper *paper);
    void (*end_page)(struct paper *paper);
    void (*place)(struct paper *paper, double x, double y, double unit);
    void (*unplace)(struct paper *paper);
    void (*begin_path)(struct paper *paper, bool continued);
    void (*end_path)(struct paper *paper, bool continued);
    void (*move)(struct paper *paper); /* to where the pen now stands */
    void (*line)(struct paper *paper, double dx, double dy);
    void (*circle)(struct paper *paper, double radius); /* from its right edge */
    void (*text)(struct paper *paper, double x, double y, struct font font, const char *text);
};

extern const struct device svg_device, pdf_device;

/* Writes the pattern with a number for each '$', in any locale with a full stop. */
void device_put(struct paper *paper, const char *pattern, const double *numbers);
void device_printf(struct paper *paper, const char *format, ...) PRINTF_LIKE(2, 3);

/* fonts.c: the character's byte in PDF's built-in fonts, or 0. */
uint8_t font_code(uint32_t character);

#endif
