/* The config file. It is the player's to edit, so a change rewrites one line and no other. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include "base/lines.h"
#include "store/files.h"

enum { CONFIG_LINE_MAX = 256 };

struct config {
    struct path path;     /* empty if there is nowhere to save */
    struct error problem; /* and then, why */
};

struct assignment {
    char text[CONFIG_LINE_MAX];
    const char *name;  /* empty in a blank line or a comment */
    const char *value; /* null if the line is not an assignment */
};

/* A missing file reads as empty. */
bool config_read(const struct config *config, struct buffer *text, struct error *error);
void config_read_line(const struct lines *line, struct assignment *assignment);
bool config_check_version(const char *value, struct error *error);

/* Writes "name = value" to the file. A null value takes the line out. */
bool config_store(const struct config *config, const char *name, const char *value,
                  struct error *error);

#endif
