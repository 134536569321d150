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

#define WHAT_IS_NEEDED "qwarc needs a GGUF file, or the OpenVINO export, such as " OPENVINO_REPOSITORY

char *folder_path(const char *folder, const char *name) {
    buffer path = {0};
    size_t length = strlen(folder);
    buffer_printf(&path, "%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/", name);
    return path.data;
}

char *folder_of(const char *path) {
    int length = (int)(folder_name_in(path) - path);
    buffer folder = {0};
    buffer_printf(&folder, "%.*s", length > 1 ? length - 1 : 1, length ? path : ".");
    return folder.data;
}

const char *folder_name_in(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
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

static bool matches(const char *name, const char *pattern) {
    return fnmatch(pattern, name, FNM_CASEFOLD) == 0;
}

static bool refuse_checkpoint(const char *path, qw_error *error) {
    return fail(error, QW_ERROR_INPUT, "%s is a safetensors checkpoint; " WHAT_IS_NEEDED, path);
}

static bool check_no_foreign_weights(const char *folder, qw_error *error) {
    DIR *listing = opendir(folder);
    if (!listing)
        return fail(error, QW_ERROR_INPUT, "%s: %s", folder, strerror(errno));
    char *checkpoint = NULL;
    bool has_gguf = false;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        has_gguf |= matches(entry->d_name, "*.gguf");
        if (!checkpoint && matches(entry->d_name, "*.safetensors"))
            checkpoint = folder_path(folder, entry->d_name);
    }
    closedir(listing);
    bool good = has_gguf || !checkpoint || refuse_checkpoint(checkpoint, error);
    free(checkpoint);
    return good;
}

bool folder_check(const char *path, qw_error *error) {
    struct stat status;
    if (stat(path, &status) != 0)
        return fail(error, QW_ERROR_INPUT, "model %s %s: %s", matches(path, "*.gguf") ? "file" : "folder",
                    path, strerror(errno));
    if (S_ISDIR(status.st_mode))
        return folder_has(path, OPENVINO_MAIN_FILE) || check_no_foreign_weights(path, error);
    if (matches(path, "*.safetensors"))
        return refuse_checkpoint(path, error);
    if (matches(path, "*.xml") || matches(path, "*.bin") || matches(path, "*.json"))
        return fail(error, QW_ERROR_INPUT, "%s is a file; give the folder that holds the model", path);
    return true;
}
