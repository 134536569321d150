// Where a model's lock is, for every command that reads or writes one.
#pragma once

#include "cli/options.h"

#define LOCK_FILE_OPTION                                                                                     \
    { "lock-file", 0, OPTION_PATH, "FILE", .help = "the lock (default: qwarc.lock in the model's folder)" }

// --lock-file; else the folder's own; else, for a folder that this user cannot write, one in the user's
// state folder. The text lasts until the next call.
const char *lock_file_path(const arguments *given, const char *folder);
