#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

bool file_read(const char *path, buffer *out, qw_error *error) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = -1;
    if (file >= 0) {
        char piece[1 << 16];
        buffer_append(out, "", 0);
        while ((count = TEMP_FAILURE_RETRY(read(file, piece, sizeof piece))) > 0)
            buffer_append(out, piece, (size_t)count);
    }
    int cause = errno;
    if (file >= 0)
        close(file);
    if (count < 0)
        fail(error, QW_ERROR_INPUT, "cannot read %s: %s", path, strerror(cause));
    errno = cause;
    return count == 0;
}

bool file_write_all(int file, const void *data, size_t length) {
    const char *bytes = data;
    while (length > 0) {
        ssize_t count = TEMP_FAILURE_RETRY(write(file, bytes, length));
        if (count < 0)
            return false;
        bytes += count;
        length -= (size_t)count;
    }
    return true;
}

bool file_replace(const char *path, const void *bytes, size_t length, mode_t mode, qw_error *error) {
    buffer temporary = {0};
    buffer_printf(&temporary, "%s.XXXXXX", path);
    int file = mkostemp(temporary.data, O_CLOEXEC);
    bool replaced = file >= 0 && fchmod(file, mode) == 0 && file_write_all(file, bytes, length) &&
                    fsync(file) == 0 && rename(temporary.data, path) == 0;
    if (!replaced)
        fail(error, QW_ERROR_FAILED, "cannot write %s: %s", path, strerror(errno));
    if (file >= 0 && !replaced)
        unlink(temporary.data);
    if (file >= 0)
        close(file);
    buffer_free(&temporary);
    return replaced;
}

bool file_remove_at(int folder, const char *path) {
    if (unlinkat(folder, path, 0) == 0)
        return true;
    // A read-only file system refuses before it looks for the file.
    int cause = errno;
    bool is_absent = faccessat(folder, path, F_OK, 0) != 0 && (errno == ENOENT || errno == ENOTDIR);
    errno = cause;
    return is_absent;
}

bool folder_create(const char *path, mode_t mode, qw_error *error) {
    char *prefix = copy_string(path);
    bool made = true;
    for (size_t end = 1, length = strlen(path); made && end <= length; end++) {
        if (path[end] != '/' && end < length)
            continue;
        prefix[end] = 0;
        struct stat status;
        made = (stat(prefix, &status) == 0 && S_ISDIR(status.st_mode)) || mkdir(prefix, mode) == 0 ||
               errno == EEXIST;
        if (!made)
            fail(error, QW_ERROR_FAILED, "cannot create %s: %s", prefix, strerror(errno));
        prefix[end] = path[end];
    }
    free(prefix);
    return made;
}

bool folder_remove_files(const char *path, bool (*is_chosen)(const char *name), qw_error *error) {
    DIR *listing = opendir(path);
    if (!listing)
        return errno == ENOENT || fail(error, QW_ERROR_FAILED, "cannot list %s: %s", path, strerror(errno));
    bool removed = true;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_chosen(entry->d_name) && !file_remove_at(dirfd(listing), entry->d_name))
            removed =
                fail(error, QW_ERROR_FAILED, "cannot remove %s/%s: %s", path, entry->d_name, strerror(errno));
    closedir(listing);
    return removed && folder_sync(path, error);
}

bool folder_sync(const char *path, qw_error *error) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // EINVAL comes from file systems that cannot sync a folder, and EROFS from one that has nothing to sync.
    bool synced = (folder >= 0 && fsync(folder) == 0) || errno == EINVAL || errno == EROFS ||
                  errno == ENOENT ||
                  fail(error, QW_ERROR_FAILED, "cannot sync %s: %s", path, strerror(errno));
    if (folder >= 0)
        close(folder);
    return synced;
}
