/* Drawing a maze as a file. All but SVG can be read back. */
#ifndef FORMATS_MAZE_WRITE_H
#define FORMATS_MAZE_WRITE_H

#include <stdio.h>

#include "formats/maze.h"

/*
 * The path may be null; a matrix or a PBM cannot show one. MAZE_WALLS is not for a maze of tiles.
 * The path is marked in the maze meanwhile.
 */
void maze_write(struct maze *maze, const struct maze_path *path, enum maze_format format,
                FILE *out);

void maze_write_svg(const struct maze *maze, const struct maze_path *path, FILE *out);

/* A line of U, R, D and L. */
void maze_write_moves(const struct maze_path *path, FILE *out);

#endif
