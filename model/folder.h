// The files of a model folder, and what to tell someone who brought another kind of folder.
#pragma once

#include "base/error.h"

// The caller frees the result.
char *folder_path(const char *folder, const char *name);

// True also for a dangling link, so that opening it reports the fault.
bool folder_has(const char *folder, const char *name);

// For a repository in Hugging Face's cache (models--OWNER--NAME), the snapshot of its main branch. For any
// other folder, the folder itself. The text lasts until the next call.
const char *folder_resolve(const char *folder);

// Fails, naming the cause, unless this looks like an OpenVINO export. It opens no file.
bool folder_check(const char *folder, qw_error *error);
