#include "cli/lock_file.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "model/folder.h"
#include "model/lock.h"

// A lock away from its folder is named after the folder's real path.
static bool name_user_lock(const char *folder, char path[static PATH_MAX]) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    bool has_state = state && *state == '/';
    char real[PATH_MAX];
    if ((!has_state && !home) || !realpath(folder, real))
        return false;
    return snprintf(path, PATH_MAX, "%s%s/qwarc/locks/%016" PRIx64 ".lock", has_state ? state : home,
                    has_state ? "" : "/.local/state", (uint64_t)XXH3_64bits(real, strlen(real))) < PATH_MAX;
}

const char *lock_file_path(const arguments *given, const char *folder) {
    static char path[PATH_MAX];
    if (argument_given(given, "lock-file"))
        return argument_text(given, "lock-file", NULL);
    char *own = lock_own_path(folder), *own_folder = folder_of(own);
    if (folder_has(own_folder, folder_name_in(own)) || !name_user_lock(folder, path) ||
        (access(path, F_OK) != 0 && access(own_folder, W_OK) == 0))
        snprintf(path, sizeof path, "%s", own);
    free(own), free(own_folder);
    return path;
}
