/* Paths, and writing files so that a crash leaves either the old state or the new. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

enum { PATH_LIMIT = 1024 };

/* A path that did not fit is empty, so that using it fails. */
struct path {
    char text[PATH_LIMIT];
};

struct path path_of(const char *format, ...) PRINTF_LIKE(1, 2);
const char *path_name(const char *path);

/* $variable/termgames, or else $HOME/fallback/termgames. HOME itself is never created. */
bool path_for_user(const char *variable, const char *fallback, struct path *path,
                   struct error *error);

/* Sets the error to "PATH: what errno says", keeps errno, and returns false. */
bool file_error(struct error *error, const char *path);

bool file_exists(const char *path);

/* Makes the folders above the path, where they are missing. */
bool file_make_parents(const char *path, struct error *error);

/* Adds the whole file to the buffer, or standard input if the path is "-". */
bool file_read(const char *path, size_t limit, struct buffer *contents, struct error *error);

/* The file appears whole or not at all. file_create fails with EEXIST if there is one. */
bool file_create(const char *path, const struct buffer *contents, struct error *error);
bool file_replace(const char *path, const struct buffer *contents, struct error *error);

/* Calls visit for each name in the folder that does not start with a dot, until it says false. */
void folder_visit(const char *folder, bool (*visit)(void *context, const char *name),
                  void *context);

#endif
