#include "support/ssh.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/run.h"
#include "support/test.h"

static const char *find_sshd(void)
{
    static const char *const places[] = {"/usr/sbin/sshd", "/usr/bin/sshd", "/usr/local/sbin/sshd"};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++)
        if (access(places[i], X_OK) == 0)
            return places[i];
    return NULL;
}

void ssh_require(void)
{
    const char *lack = find_sshd() == NULL ? "no sshd is installed"
                       : geteuid() != 0    ? "only root's sshd can hand out a terminal"
                                           : NULL;
    if (lack == NULL)
        return;
    printf("SKIPPED: the tests with a real sshd, because %s\n", lack);
    exit(getenv("CI") != NULL ? EXIT_FAILURE : EXIT_SUCCESS);
}

static void make_key(const char *name)
{
    if (access(name, F_OK) != 0)
        ck_assert_int_eq(
            run_shell(test_format("ssh-keygen -q -t ed25519 -N '' -f %s", name), NULL).status, 0);
}

void ssh_serve(const char *configuration)
{
    const char *home = getenv("HOME");
    mkdir("/run/sshd", 0755); /* the empty folder that sshd confines itself to */
    make_key("host_key");
    ck_assert_int_eq(run_shell("mkdir -p bin && ln -sf \"$TERMGAMES\" bin/termgames", NULL).status,
                     0);
    test_write_file("sshd_config",
                    test_format("HostKey %s/host_key\n"
                                "StrictModes no\nUsePAM no\nPrintMotd no\nPrintLastLog no\n"
                                "PasswordAuthentication no\nAcceptEnv LANG\n"
                                "Subsystem sftp internal-sftp\n"
                                "SetEnv HOME=%s PATH=%s/bin:/usr/bin:/bin\n%s",
                                home, home, home, configuration));
}

const char *ssh_client(const char *program, const char *key)
{
    make_key(key);
    return test_format(
        "%s -F /dev/null -i %s -o User=root -o IdentitiesOnly=yes -o BatchMode=yes "
        "-o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR "
        "-o SendEnv=LANG -o ProxyCommand='%s -i -E %s/sshd.log -f %s/sshd_config'",
        program, key, find_sshd(), getenv("HOME"), getenv("HOME"));
}
