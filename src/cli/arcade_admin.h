/* What the operator of an arcade does from the command line. */
#ifndef CLI_ARCADE_ADMIN_H
#define CLI_ARCADE_ADMIN_H

#include "arcade/arcade.h"
#include "cli/cli.h"

/* The limits that were given go into the forced command. */
enum exit_status admin_print_sshd_config(const struct choices *choices);

enum exit_status admin_list_players(const struct arcade *arcade);
enum exit_status admin_set_banned(const struct arcade *arcade, const char *name, bool banned);
enum exit_status admin_remove_score(const struct arcade *arcade, const char *id);

#endif
