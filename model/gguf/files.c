#include "model/gguf/files.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "model/folder.h"
#include "model/gguf/file.h"
#include "model/gguf/names.h"
#include "model/openvino/files.h"

typedef struct {
    struct dirent **entries; // by name
    int count;               // -1 if the folder cannot be read
} listing;

static int is_gguf(const struct dirent *entry) {
    return gguf_role_of(entry->d_name) != GGUF_OTHER;
}

static listing list_folder(const char *folder) {
    listing found = {0};
    found.count = scandir(folder, &found.entries, is_gguf, alphasort);
    return found;
}

static void free_listing(listing *found) {
    for (int i = 0; i < found->count; i++)
        free(found->entries[i]);
    free((void *)found->entries);
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool gguf_is_meant(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || folder_has(path, OPENVINO_MAIN_FILE))
        return false;
    listing found = list_folder(path);
    bool has_any = found.count > 0;
    free_listing(&found);
    return has_any || !S_ISDIR(status.st_mode);
}

static char *find_only_model(const char *folder, qw_error *error) {
    listing found = list_folder(folder);
    const char *name = NULL, *later_part = NULL;
    buffer names = {0};
    int models = 0;
    for (int i = 0; i < found.count; i++) {
        gguf_role role = gguf_role_of(found.entries[i]->d_name);
        if (role == GGUF_LATER_PART)
            later_part = found.entries[i]->d_name;
        if (role == GGUF_MODEL)
            buffer_printf(&names, "%s%s", models++ ? ", " : "", name = found.entries[i]->d_name);
    }
    char *path = NULL;
    if (models > 1)
        fail(error, QW_ERROR_INPUT, "%s holds %d GGUF models, so name one of them: %s", folder, models,
             names.data);
    else if (name || later_part) // opening it will say that the first part is missing
        path = folder_path(folder, name ? name : later_part);
    else
        fail(error, QW_ERROR_INPUT, "%s holds no GGUF model, only a vision tower or an MTP head", folder);
    buffer_free(&names);
    free_listing(&found);
    return path;
}

char *gguf_find_model(const char *path, qw_error *error) {
    char *any_part = is_folder(path) ? find_only_model(path, error) : copy_string(path);
    char *first = any_part ? gguf_part_path(any_part, 0) : NULL;
    free(any_part);
    return first;
}

static bool have_one_name(const gguf_file *a, const gguf_file *b) {
    gguf_string left = gguf_text(a, "general.name"), right = gguf_text(b, "general.name");
    return left.bytes && right.bytes && left.length == right.length &&
           memcmp(left.bytes, right.bytes, left.length) == 0;
}

// 0 for another model's file. One that cannot be read still counts, so that its fault is reported.
static int rate_companion(const gguf_file *first_part, const char *path, gguf_role role) {
    gguf_file file;
    int rating = 1;
    if (gguf_open(&file, path, false, NULL)) {
        const char *width = GGUF_ARCHITECTURE ".embedding_length";
        bool fits = gguf_number(&file, role == GGUF_MTP ? width : "clip.vision.projection_dim") ==
                    gguf_number(first_part, width);
        rating = fits ? 2 + have_one_name(first_part, &file) : 0;
    }
    gguf_close(&file);
    return rating;
}

static char *find_companion(const gguf_file *first_part, gguf_role role) {
    char *folder = folder_of(first_part->path), *best = NULL;
    listing found = list_folder(folder);
    for (int i = 0, best_rating = 0; i < found.count; i++) {
        char *path = folder_path(folder, found.entries[i]->d_name);
        int rating =
            gguf_role_of(found.entries[i]->d_name) == role ? rate_companion(first_part, path, role) : 0;
        if (rating > best_rating) {
            free(best);
            best = copy_string(path);
            best_rating = rating;
        }
        free(path);
    }
    free_listing(&found);
    free(folder);
    return best;
}

bool gguf_find_files(const char *path, gguf_files *files, qw_error *error) {
    *files = (gguf_files){.parts = {gguf_find_model(path, error)}, .part_count = 1};
    const char *first = files->parts[0];
    if (!first)
        return false;
    if (gguf_part_count(first) > GGUF_MAX_PARTS)
        return fail(error, QW_ERROR_INPUT,
                    "%s: qwarc reads up to %d parts; `llama-gguf-split --merge` joins them", first,
                    GGUF_MAX_PARTS);
    for (; files->part_count < gguf_part_count(first); files->part_count++)
        files->parts[files->part_count] = gguf_part_path(first, files->part_count);
    gguf_file first_part;
    bool opened = gguf_open(&first_part, first, false, error);
    if (opened) {
        files->mtp = find_companion(&first_part, GGUF_MTP);
        files->tower = find_companion(&first_part, GGUF_TOWER);
    }
    gguf_close(&first_part);
    return opened;
}

void gguf_files_free(gguf_files *files) {
    for (int part = 0; part < files->part_count; part++)
        free(files->parts[part]);
    free(files->mtp), free(files->tower);
    *files = (gguf_files){0};
}
