#include "cli/client/key_copy.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text_file.h"
#include "model/folder.h"
#include "server/keys.h"

#define URL_FILE KEY_COPY_FOLDER "/url"

static bool write_line(const char *path, const char *text, qw_error *error) {
    buffer line = {0};
    buffer_printf(&line, "%s\n", text);
    bool written = file_replace(path, line.data, line.length, 0600, error);
    buffer_free(&line);
    return written;
}

// The old key goes first, so that no crash can leave a key beside another server's URL.
static bool save_in(const char *home, const char *url, const char *key, qw_error *error) {
    char *folder = folder_path(home, KEY_COPY_FOLDER), *key_path = folder_path(home, KEY_COPY_FILE),
         *url_path = folder_path(home, URL_FILE);
    bool saved = folder_create(folder, 0700, error) &&
                 (file_remove_at(AT_FDCWD, key_path) ||
                  fail(error, QW_ERROR_FAILED, "cannot replace %s: %s", key_path, strerror(errno))) &&
                 write_line(url_path, url, error) && write_line(key_path, key, error);
    free(folder);
    free(key_path);
    free(url_path);
    return saved;
}

// With root's user id or any of its groups, a link in the user's home could lead these writes elsewhere.
static bool save_as(const struct passwd *user, const char *url, const char *key, qw_error *error) {
    gid_t own_group = getegid(), *other_groups = allocate(NGROUPS_MAX, sizeof *other_groups);
    int count = getgroups(NGROUPS_MAX, other_groups);
    bool left_groups = count >= 0 && setgroups(0, NULL) == 0;
    bool saved = left_groups && setegid(user->pw_gid) == 0 && seteuid(user->pw_uid) == 0
                     ? save_in(user->pw_dir, url, key, error)
                     : fail(error, QW_ERROR_FAILED, "cannot act as %s: %s", user->pw_name, strerror(errno));
    if (seteuid(0) != 0 || setegid(own_group) != 0 ||
        (left_groups && setgroups((size_t)count, other_groups) != 0))
        abort();
    free(other_groups);
    return saved;
}

bool key_copy_save(const char *url, const char *key, qw_error *error) {
    const char *name = getenv("SUDO_USER") ? getenv("SUDO_USER") : getenv("DOAS_USER"),
               *home = getenv("HOME");
    if (geteuid() != 0 || !name)
        return home && *home ? save_in(home, url, key, error)
                             : fail(error, QW_ERROR_FAILED, "HOME is not set");
    const struct passwd *user = getpwnam(name);
    return user ? save_as(user, url, key, error) : fail(error, QW_ERROR_FAILED, "there is no user %s", name);
}

void key_copy_load_url(buffer *url) {
    const char *home = getenv("HOME");
    if (!home || !*home)
        return;
    char *path = folder_path(home, URL_FILE);
    buffer line = {0};
    if (text_file_read(path, &line, NULL)) {
        const char *text = line.data;
        size_t length = text_trim(&text, line.length);
        buffer_append(url, text, length);
    }
    buffer_free(&line);
    free(path);
}

bool key_copy_load_key(buffer *key, qw_error *error) {
    char *path = folder_path(getenv("HOME"), KEY_COPY_FILE);
    qw_error cause;
    bool loaded = keys_read_file(path, key, &cause) ||
                  fail(error, cause.kind, "%s; `sudo qwarc setup` renews it", cause.message);
    free(path);
    return loaded;
}
