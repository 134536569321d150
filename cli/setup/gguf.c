#include "cli/setup/gguf.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "cli/setup/store.h"
#include "model/folder.h"
#include "model/gguf/files.h"
#include "model/gguf/names.h"

enum { HEADER_BYTES = 32 << 20 }; // a header takes 11 MB, nearly all of it for the tokenizer

typedef struct {
    const hub_file *files[GGUF_MAX_PARTS + 2]; // the parts, then the others
    int count;
    bool has_mtp; // in the parts
} choice;

bool setup_lists_gguf(const hub *source) {
    for (int i = 0; i < source->file_count; i++)
        if (gguf_role_of(source->files[i].name) == GGUF_MODEL)
            return true;
    return false;
}

// Without ".gguf", and without a part's numbers.
static size_t stem_length(const char *name) {
    return strlen(name) - strlen(gguf_part_count(name) > 1 ? "-00001-of-00003.gguf" : ".gguf");
}

static bool has_quant(const char *name, const char *quant) {
    size_t end = stem_length(name), length = strlen(quant);
    return length <= end && strncasecmp(name + end - length, quant, length) == 0 &&
           (length == end || strchr("-.", name[end - length - 1]));
}

// Q6_K also ends UD-Q6_K, so the shortest name wins. A NULL `quant` fits any.
static const hub_file *find_file(const hub *source, gguf_role role, const char *quant) {
    const hub_file *best = NULL;
    for (const hub_file *file = source->files; file < source->files + source->file_count; file++)
        if (gguf_role_of(file->name) == role && (!quant || has_quant(file->name, quant)) &&
            (!best || stem_length(file->name) < stem_length(best->name)))
            best = file;
    return best;
}

static bool refuse_quant(const hub *source, const char *quant, qw_error *error) {
    const hub_file *any = find_file(source, GGUF_MODEL, NULL);
    if (!any)
        return fail(error, QW_ERROR_INPUT, "%s has no GGUF model in its top folder", source->repository);
    // The names are shown from the last hyphen or dot of what they all start with.
    const char *first = any->name;
    size_t shared = stem_length(first);
    for (const hub_file *file = source->files; file < source->files + source->file_count; file++)
        while (gguf_role_of(file->name) == GGUF_MODEL && shared > 0 &&
               (strncmp(file->name, first, shared) != 0 || !strchr("-.", first[shared - 1])))
            shared--;
    buffer names = {0};
    for (const hub_file *file = source->files; file < source->files + source->file_count; file++)
        if (gguf_role_of(file->name) == GGUF_MODEL)
            buffer_printf(&names, "%s%.*s", names.length ? ", " : "", (int)(stem_length(file->name) - shared),
                          file->name + shared);
    fail(error, QW_ERROR_INPUT, "%s has %s%s; give --quant one of %s", source->repository,
         quant ? "no " : "GGUF models", quant ? quant : "", names.data);
    buffer_free(&names);
    return false;
}

static bool choose_parts(const hub *source, const char *quant, choice *chosen, qw_error *error) {
    const hub_file *first = quant ? find_file(source, GGUF_MODEL, quant) : NULL;
    if (!first)
        return refuse_quant(source, quant, error);
    for (int part = 0; part < gguf_part_count(first->name); part++) {
        char *name = gguf_part_path(first->name, part);
        const hub_file *file = part < GGUF_MAX_PARTS ? hub_find(source, name) : NULL;
        free(name);
        if (!file)
            return fail(error, QW_ERROR_INPUT, "%s lacks part %d of %s, or has too many", source->repository,
                        part + 1, first->name);
        chosen->files[chosen->count++] = file;
    }
    return true;
}

static bool is_any(const char *name) {
    return name != NULL;
}

// The headers say whether the weights are worth their hour. A server that cannot send them alone only costs
// that knowledge, until the files are there.
static bool check_headers(const hub *source, choice *chosen, const char *folder, qw_error *error) {
    char *scratch = folder_path(folder, ".qwarc-headers"),
         *first = folder_path(scratch, chosen->files[0]->name);
    bool fetched = folder_create(scratch, 0755, error), good = true;
    for (int part = 0; fetched && part < chosen->count; part++)
        fetched = hub_download_start(source, chosen->files[part], HEADER_BYTES, scratch, error);
    if (fetched) {
        model *layout = model_open_layout(first, error);
        chosen->has_mtp = layout && layout->mtp;
        store_warn_of_memory(layout, first);
        good = store_check_runs(layout, first, error) ||
               fail(error, error->kind, "%s cannot be used: %s", source->repository, error->message);
    } else {
        log_info("the model cannot be checked before its download: %s", error->message);
    }
    folder_remove_files(scratch, is_any, NULL);
    rmdir(scratch);
    free(scratch), free(first);
    return good;
}

static void choose_companion(const hub *source, gguf_role role, const char *best_quant, choice *chosen) {
    const hub_file *file = find_file(source, role, best_quant);
    if (file || (file = find_file(source, role, NULL)))
        chosen->files[chosen->count++] = file;
}

bool setup_download_gguf(const hub *source, const char *quant, const char *folder, qw_error *error) {
    choice chosen = {0};
    if (!choose_parts(source, quant, &chosen, error) || !check_headers(source, &chosen, folder, error))
        return false;
    if (!chosen.has_mtp)
        choose_companion(source, GGUF_MTP, "Q8_0", &chosen);
    choose_companion(source, GGUF_TOWER, "F16", &chosen);
    int64_t missing = 0;
    for (int i = 0; i < chosen.count; i++)
        missing += hub_bytes_missing(chosen.files[i], folder);
    bool done = store_check_disk(folder, missing, error) &&
                store_claim(folder, source->repository, source->commit, quant, error);
    if (done)
        log_info("%s at commit %s: %.1f GB to download", source->repository, source->commit,
                 (double)missing / 1e9);
    for (int i = 0; done && i < chosen.count; i++)
        done = hub_download(source, chosen.files[i], folder, error);
    return done;
}

// Ollama's files have hashes for names, and a folder's model is found by its ending.
static const char *name_of_copy(const char *path) {
    return gguf_role_of(folder_name_in(path)) == GGUF_OTHER ? "model.gguf" : folder_name_in(path);
}

static bool copy_files(const char *from, const char *const *paths, int count, const char *folder,
                       qw_error *error) {
    char *from_folder = folder_of(paths[0]);
    int64_t missing = 0;
    for (int i = 0; i < count; i++)
        if (!folder_has(folder, name_of_copy(paths[i])))
            missing += store_file_bytes(from_folder, folder_name_in(paths[i]));
    bool done = store_check_disk(folder, missing, error) && store_claim(folder, from, NULL, NULL, error);
    if (done)
        log_info("copying the model from %s", from);
    for (int i = 0; done && i < count; i++)
        done = store_copy(from_folder, folder_name_in(paths[i]), folder, name_of_copy(paths[i]), error);
    free(from_folder);
    return done;
}

bool setup_copy_gguf(const char *from, const char *folder, qw_error *error) {
    model *opened = model_open(from, error);
    bool with_mtp = opened && opened->mtp, with_tower = opened && opened->vision;
    gguf_files files = {0};
    bool done = store_check_runs(opened, from, error) &&
                (!store_is_locked(from) || store_check_lock(from, false, error)) &&
                gguf_find_files(from, &files, error);
    const char *paths[GGUF_MAX_PARTS + 2];
    int count = 0;
    for (; count < files.part_count; count++)
        paths[count] = files.parts[count];
    if (with_mtp && files.mtp)
        paths[count++] = files.mtp;
    if (with_tower && files.tower)
        paths[count++] = files.tower;
    done = done && count > 0 && copy_files(from, paths, count, folder, error);
    gguf_files_free(&files);
    return done;
}
