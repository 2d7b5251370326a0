#include "store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

struct path path_of(const char *format, ...)
{
    struct path path;
    va_list args;
    va_start(args, format);
    if (vsnprintf(path.text, sizeof path.text, format, args) >= PATH_LIMIT)
        path.text[0] = '\0';
    va_end(args);
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

bool path_for_user(const char *variable, const char *fallback, struct path *path,
                   struct error *error)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    path->text[0] = '\0';
    if (base != NULL && base[0] == '/')
        *path = path_of("%s/termgames", base);
    else if (home == NULL || home[0] == '\0')
        return error_set(error, _("HOME is not set"));
    else if (!file_exists(home))
        return file_error(error, home);
    else
        *path = path_of("%s/%s/termgames", home, fallback);
    return path->text[0] != '\0' || error_set(error, _("the path to the home folder is too long"));
}

bool file_error(struct error *error, const char *path)
{
    int cause = errno;
    error_set(error, "%s", strerror(cause));
    error_locate(error, path);
    errno = cause;
    return false;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_make_parents(const char *path, struct error *error)
{
    struct path folder = path_of("%s", path);
    for (char *slash = folder.text; *slash != '\0' && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        if (!file_exists(folder.text) && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return file_error(error, folder.text);
        *slash = '/';
    }
    return true;
}

bool file_read(const char *path, size_t limit, struct buffer *contents, struct error *error)
{
    bool standard = text_equal(path, "-");
    const char *name = standard ? "stdin" : path;
    int fd = standard ? STDIN_FILENO : open(path, O_RDONLY);
    if (fd < 0)
        return file_error(error, name);
    char chunk[16384];
    ssize_t length = 0;
    buffer_add(contents, "", 0);
    while (contents->length <= limit && (length = read(fd, chunk, sizeof chunk)) > 0)
        buffer_add(contents, chunk, (size_t)length);
    bool ok = length == 0;
    if (length < 0)
        file_error(error, name);
    if (length > 0) {
        error_set(error, _("larger than the limit of %zu KB"), limit / 1024);
        error_locate(error, name);
    }
    if (!standard)
        close(fd);
    return ok;
}

static bool write_all(int fd, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t written = write(fd, bytes, length);
        if (written < 0)
            return false;
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

/* Writes the contents under a hidden name beside the path. */
static bool write_draft(const char *path, const struct buffer *contents, struct path *draft,
                        struct error *error)
{
    const char *name = path_name(path);
    *draft = path_of("%.*s.%s.%ld", (int)(name - path), path, name, (long)getpid());
    if (!file_make_parents(path, error))
        return false;
    int fd = open(draft->text, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    if (fd < 0)
        return file_error(error, path);
    bool ok = write_all(fd, contents->text, contents->length) || file_error(error, path);
    ok = (close(fd) == 0 || file_error(error, path)) && ok;
    if (!ok)
        unlink(draft->text);
    return ok;
}

bool file_create(const char *path, const struct buffer *contents, struct error *error)
{
    struct path draft;
    if (!write_draft(path, contents, &draft, error))
        return false;
    /* Only link refuses to replace a file. Where there are no links, rename has to do. */
    bool ok = link(draft.text, path) == 0 || (errno != EEXIST && rename(draft.text, path) == 0) ||
              file_error(error, path);
    int cause = errno;
    unlink(draft.text);
    errno = cause;
    return ok;
}

bool file_replace(const char *path, const struct buffer *contents, struct error *error)
{
    struct path draft;
    if (!write_draft(path, contents, &draft, error))
        return false;
    if (rename(draft.text, path) == 0)
        return true;
    file_error(error, path);
    unlink(draft.text);
    return false;
}

void folder_visit(const char *folder, bool (*visit)(void *context, const char *name), void *context)
{
    DIR *stream = opendir(folder);
    if (stream == NULL)
        return;
    const struct dirent *entry;
    while ((entry = readdir(stream)) != NULL)
        if (entry->d_name[0] != '.' && !visit(context, entry->d_name))
            break;
    closedir(stream);
}
