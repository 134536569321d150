// Pins a model to exact bytes. A lock file lists the size, SHA-256 and XXH3 of each file that qwarc
// reads. The SHA-256s say which copy this is; the XXH3s are quick enough to check at every start.
#pragma once

#include <stdint.h>

#include "base/error.h"

// Told the bytes hashed so far. Returning false ends the work with QW_ERROR_CANCELLED.
typedef bool lock_progress(void *user, int64_t done, int64_t total);

#define LOCK_FILE_NAME "qwarc.lock"

typedef struct {
    const char *folder;      // or a GGUF file
    const char *lock_file;   // NULL for lock_own_path
    lock_progress *progress; // optional
    void *user;
    bool thorough; // lock_verify checks the SHA-256s too, which a forger cannot match
} lock_request;

// LOCK_FILE_NAME in a folder. A file may share its folder with other models, so it has FILE.qwarc.lock,
// unless the folder has a lock and no other model. The caller frees the result.
char *lock_own_path(const char *model_path);

// Hashes the model and writes its lock file. `is_locked_copy` says whether it is the copy built in.
bool lock_record(const lock_request *request, bool *is_locked_copy, qw_error *error);

// Pins the vision tower's files that the lock file does not name yet, and leaves its other entries as they
// are.
bool lock_add_vision(const lock_request *request, qw_error *error);

// Checks every byte against the lock file. Without a lock file, only the copy built in passes. A vision tower
// that was added later passes with a warning.
// Call it just before model_open: it leaves the files in the page cache, so the disk is read once.
bool lock_verify(const lock_request *request, qw_error *error);
