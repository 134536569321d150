#include "model/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "model/openvino/files.h"

#define WHAT_IS_NEEDED "qwarc needs the OpenVINO export, such as " OPENVINO_REPOSITORY

char *folder_path(const char *folder, const char *name) {
    buffer path = {0};
    size_t length = strlen(folder);
    buffer_printf(&path, "%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/", name);
    return path.data;
}

bool folder_has(const char *folder, const char *name) {
    char *path = folder_path(folder, name);
    struct stat status;
    bool found = lstat(path, &status) == 0;
    free(path);
    return found;
}

const char *folder_resolve(const char *folder) {
    static _Thread_local char snapshot[PATH_MAX];
    char *reference = folder_path(folder, "refs/main");
    buffer commit = {0};
    bool is_cache = folder_has(folder, "snapshots") && file_read(reference, &commit, NULL) && commit.length;
    if (is_cache)
        snprintf(snapshot, sizeof snapshot, "%s/snapshots/%.*s", folder, (int)strcspn(commit.data, "\r\n"),
                 commit.data);
    buffer_free(&commit);
    free(reference);
    return is_cache ? snapshot : folder;
}

static const char *foreign_format(const char *name) {
    if (fnmatch("*.gguf", name, FNM_CASEFOLD) == 0)
        return "a GGUF file";
    return fnmatch("*.safetensors", name, FNM_CASEFOLD) == 0 ? "a safetensors checkpoint" : NULL;
}

static bool check_no_foreign_weights(const char *folder, qw_error *error) {
    DIR *listing = opendir(folder);
    if (!listing)
        return fail(error, QW_ERROR_INPUT, "%s: %s", folder, strerror(errno));
    const struct dirent *entry = readdir(listing);
    while (entry && !foreign_format(entry->d_name))
        entry = readdir(listing);
    bool none = !entry;
    if (entry) {
        char *path = folder_path(folder, entry->d_name);
        fail(error, QW_ERROR_INPUT, "%s is %s; " WHAT_IS_NEEDED, path, foreign_format(path));
        free(path);
    }
    closedir(listing);
    return none;
}

bool folder_check(const char *folder, qw_error *error) {
    struct stat status;
    if (stat(folder, &status) != 0)
        return fail(error, QW_ERROR_INPUT, "model folder %s: %s", folder, strerror(errno));
    if (!S_ISDIR(status.st_mode) && foreign_format(folder))
        return fail(error, QW_ERROR_INPUT, "%s is %s; " WHAT_IS_NEEDED, folder, foreign_format(folder));
    if (!S_ISDIR(status.st_mode))
        return fail(error, QW_ERROR_INPUT, "%s is a file; give the folder that holds the model", folder);
    return folder_has(folder, OPENVINO_MAIN_FILE) || check_no_foreign_weights(folder, error);
}
