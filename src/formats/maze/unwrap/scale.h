/* Finding the tiles or the rooms in a picture that has many pixels to each. */
#ifndef FORMATS_MAZE_UNWRAP_SCALE_H
#define FORMATS_MAZE_UNWRAP_SCALE_H

#include "formats/maze/unwrap/inks.h"

enum axis { ACROSS, DOWN, AXES };

/* Part of a picture, with an ink in each pixel. */
struct area {
    const uint8_t *inks;
    int length[AXES];
    size_t step[AXES];
};

/* The ink at a place along one axis, and a place on the other. */
static inline int area_ink(const struct area *area, enum axis axis, int along, int aside)
{
    return area->inks[(size_t)along * area->step[axis] + (size_t)aside * area->step[!axis]];
}

/* An axis cut into bands: the first pixel of each, and then the length. */
struct bands {
    int *starts;
    int count;
};

struct scale {
    struct bands bands[AXES]; /* the caller frees their starts, also after a failure */
    bool thin_walls;          /* the bands are walls and rooms by turns */
};

/* Only a crisp picture can have a tile in each pixel. */
bool scale_find(const struct area *area, bool crisp, struct scale *scale);

#endif
