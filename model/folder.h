// The files of a model folder, and what to tell someone who brought another kind of folder.
#pragma once

#include "base/error.h"

// The caller frees the result.
char *folder_path(const char *folder, const char *name);

// The two halves of a path. The first, which the caller frees, is "." if the path has no slash.
char *folder_of(const char *path);
const char *folder_name_in(const char *path);

// True also for a dangling link, so that opening it reports the fault.
bool folder_has(const char *folder, const char *name);

// For a repository in Hugging Face's cache (models--OWNER--NAME), the snapshot of its main branch. For any
// other folder, the folder itself. The text lasts until the next call.
const char *folder_resolve(const char *folder);

// Fails, naming the cause, unless this could be a model: a folder with an OpenVINO export or GGUF files, or
// a file, which is taken for a GGUF. It opens no file.
bool folder_check(const char *path, qw_error *error);
