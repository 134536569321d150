#include "cli/setup/store.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/files.h"
#include "base/json.h"
#include "base/log.h"
#include "cli/progress.h"
#include "engine/plan.h"
#include "model/folder.h"
#include "model/gguf/files.h"
#include "model/limits.h"
#include "model/lock.h"
#include "model/openvino/files.h"
#include "tok.h"

// Says where the folder's files come from. It is written first, so that a second run fetches the same ones.
#define ORIGIN_FILE "qwarc.origin"

enum { SPARE_DISK_BYTES = 256 << 20, COPY_PIECE = 64 << 20 };

bool store_holds_model(const char *folder) {
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        if (folder_has(folder, OPENVINO_FILES[i].name))
            return true;
    return gguf_is_meant(folder);
}

static void remove_file(const char *folder, const char *name, const char *ending) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s%s", folder, name, ending);
    unlink(path.data);
    buffer_free(&path);
}

bool store_check_disk(const char *folder, int64_t needed, qw_error *error) {
    struct statvfs disk;
    if (needed == 0 || statvfs(folder, &disk) != 0)
        return true;
    double free_bytes = (double)disk.f_bavail * (double)disk.f_frsize,
           wanted = (double)needed + SPARE_DISK_BYTES;
    return free_bytes >= wanted || fail(error, QW_ERROR_FAILED,
                                        "%s has %.1f GB free, and the model needs %.1f GB more; make room, "
                                        "or choose another disk with --to",
                                        folder, free_bytes / 1e9, wanted / 1e9);
}

cJSON *store_read_origin(const char *folder) {
    char *path = folder_path(folder, ORIGIN_FILE);
    cJSON *origin = json_file_read(path, NULL);
    free(path);
    int64_t version = 0;
    if (json_file_whole(json_file_get(origin, "version"), &version) && version == 1 &&
        cJSON_IsString(json_file_get(origin, "source")))
        return origin;
    cJSON_Delete(origin);
    return NULL;
}

static bool is_partial_gguf(const char *name) {
    return fnmatch("*.gguf.part", name, 0) == 0;
}

bool store_claim(const char *folder, const char *source, const char *commit, const char *quant,
                 qw_error *error) {
    cJSON *origin = store_read_origin(folder);
    bool same = json_file_is_string(json_file_get(origin, "source"), source) &&
                (!commit || json_file_is_string(json_file_get(origin, "commit"), commit)) &&
                (!quant || json_file_is_string(json_file_get(origin, "quant"), quant));
    bool was_for_gguf = json_file_get(origin, "quant") != NULL;
    cJSON_Delete(origin);
    if (same)
        return true;
    if (store_holds_model(folder))
        return fail(error, QW_ERROR_INPUT,
                    "%s holds another copy of the model; move it away, or choose another folder with --to",
                    folder);
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        remove_file(folder, OPENVINO_FILES[i].name, ".part");
    if (was_for_gguf) // otherwise they may be a browser's
        folder_remove_files(folder, is_partial_gguf, NULL);
    buffer text = {0};
    json_writer writer = {.out = &text};
    json_begin_object(&writer, NULL);
    json_put_int(&writer, "version", 1);
    json_put_string(&writer, "source", source);
    json_put_string(&writer, "commit", commit);
    if (quant)
        json_put_string(&writer, "quant", quant);
    json_end_object(&writer);
    char *path = folder_path(folder, ORIGIN_FILE);
    bool written = file_replace(path, text.data, text.length, 0644, error);
    free(path);
    buffer_free(&text);
    return written;
}

bool store_check_runs(model *opened, const char *folder, qw_error *error) {
    tokenizer *tok = opened ? tok_open(folder, error) : NULL;
    bool runs = tok && limits_check_tokens(&opened->config, folder, tok_count(tok), error);
    tok_close(tok);
    model_close(opened);
    return runs;
}

void store_take_back_layout(const char *folder) {
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        if (OPENVINO_FILES[i].is_weights && folder_has(folder, OPENVINO_FILES[i].name))
            return;
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        remove_file(folder, OPENVINO_FILES[i].name, "");
    remove_file(folder, ORIGIN_FILE, "");
}

int64_t store_file_bytes(const char *folder, const char *name) {
    char *path = folder_path(folder, name);
    struct stat status;
    int64_t bytes = stat(path, &status) == 0 ? status.st_size : 0;
    free(path);
    return bytes;
}

bool store_copy(const char *from_folder, const char *from_name, const char *to_folder, const char *to_name,
                qw_error *error) {
    char *from = folder_path(from_folder, from_name), *to = folder_path(to_folder, to_name);
    buffer part = {0};
    buffer_printf(&part, "%s.part", to);
    int input = open(from, O_RDONLY | O_CLOEXEC);
    int output = input < 0 ? -1 : open(part.data, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    progress_bar bar = {.label = "copying", .counts_bytes = true};
    int64_t done = 0, count = -1, total = store_file_bytes(from_folder, from_name);
    while (output >= 0 && (count = sendfile(output, input, NULL, COPY_PIECE)) > 0)
        progress_bar_update(&bar, done += count, total);
    bool copied = (count == 0 && fsync(output) == 0 && rename(part.data, to) == 0) ||
                  fail(error, QW_ERROR_FAILED, "cannot copy %s to %s: %s", from, to, strerror(errno));
    progress_bar_clear(&bar);
    if (input >= 0)
        close(input);
    if (output >= 0)
        close(output);
    free(from);
    free(to);
    buffer_free(&part);
    return copied;
}

bool store_check_lock(const char *folder, bool record, qw_error *error) {
    progress_bar bar = {.label = record ? "locking" : "checking the lock", .counts_bytes = true};
    lock_request request = {.folder = folder, .progress = progress_bar_update, .user = &bar};
    bool is_locked_copy,
        done = record ? lock_record(&request, &is_locked_copy, error) : lock_verify(&request, error);
    progress_bar_clear(&bar);
    return done;
}

void store_warn_of_memory(const model *layout, const char *folder) {
    memory_plan plan;
    qw_error shortage;
    if (layout && !plan_memory(&(qw_options){.model_folder = folder}, layout, false, NULL, &plan, &shortage))
        log_warning("without a GPU that has memory of its own, this model will not run here: %s",
                    shortage.message);
}

bool store_is_locked(const char *folder) {
    char *path = lock_own_path(folder);
    bool is_locked = access(path, F_OK) == 0;
    free(path);
    return is_locked;
}
