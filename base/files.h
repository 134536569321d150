// Whole small files. Errors name the path and the cause.
#pragma once

#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

// Appends the file, which may be a pipe. On failure errno says why.
bool file_read(const char *path, buffer *out, qw_error *error);
// Readers, and the disk after a crash, see the old contents or the new, never a part.
bool file_replace(const char *path, const void *bytes, size_t length, mode_t mode, qw_error *error);
// These two set errno when they fail. To the second, a file that is not there is fine.
bool file_write_all(int file, const void *data, size_t length);
bool file_remove_at(int folder, const char *path); // `folder` is a descriptor, or AT_FDCWD
// Makes the folder and the parents it lacks.
bool folder_create(const char *path, mode_t mode, qw_error *error);
// Removes the folder's files that `is_chosen` picks by name, and waits for the disk. It tries them all, and
// reports the last that would not go. A folder that does not exist is fine.
bool folder_remove_files(const char *path, bool (*is_chosen)(const char *name), qw_error *error);
// Waits until the disk has what was added to the folder or removed from it.
bool folder_sync(const char *path, qw_error *error);
