#include "cli/client/key_copy.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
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

// As root, a link in the user's home could lead these writes anywhere.
static bool save_as(const struct passwd *user, const char *url, const char *key, qw_error *error) {
    gid_t own_group = getegid();
    bool saved = setegid(user->pw_gid) == 0 && seteuid(user->pw_uid) == 0
                     ? save_in(user->pw_dir, url, key, error)
                     : fail(error, QW_ERROR_FAILED, "cannot act as %s: %s", user->pw_name, strerror(errno));
    if (seteuid(0) != 0 || setegid(own_group) != 0)
        abort();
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

bool key_copy_load(buffer *url, buffer *key, qw_error *error) {
    const char *home = getenv("HOME");
    if (!home || !*home)
        return true;
    char *key_path = folder_path(home, KEY_COPY_FILE), *url_path = folder_path(home, URL_FILE);
    buffer line = {0};
    bool is_there = access(key_path, F_OK) == 0 && access(url_path, F_OK) == 0;
    bool loaded =
        !is_there || (text_file_read(url_path, &line, error) && keys_read_file(key_path, key, error));
    if (is_there && loaded) {
        const char *text = line.data;
        size_t length = text_trim(&text, line.length);
        buffer_append(url, text, length);
    }
    buffer_free(&line);
    free(key_path);
    free(url_path);
    return loaded;
}
