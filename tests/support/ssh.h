/*
 * A real sshd and a real ssh, joined by a pipe: nothing listens on a port, and the machine's own
 * configuration, keys and accounts are not involved.
 */
#ifndef SUPPORT_SSH_H
#define SUPPORT_SSH_H

/* Where they cannot run, says why and ends the program: as skipped, or in CI as failed. */
void ssh_require(void);

/* Sets up a server in the test's folder, with these lines at the end of its configuration. */
void ssh_serve(const char *configuration);

/* A command line for ssh or its kin, up to the options. The key is made on first use. */
const char *ssh_client(const char *program, const char *key);

#endif
