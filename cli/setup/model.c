#include "cli/setup/model.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/files.h"
#include "base/json.h"
#include "base/json_file.h"
#include "base/log.h"
#include "cli/progress.h"
#include "cli/setup/hub.h"
#include "model/folder.h"
#include "model/limits.h"
#include "model/lock.h"
#include "model/openvino/files.h"
#include "tok.h"

// Says where the folder's files come from. It is written first, so that a second run fetches the same ones.
#define ORIGIN_FILE "qwarc.origin"

enum { SPARE_DISK_BYTES = 256 << 20, COPY_PIECE = 64 << 20 };

static bool holds_model_files(const char *folder) {
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        if (folder_has(folder, OPENVINO_FILES[i].name))
            return true;
    return false;
}

static void remove_file(const char *folder, const char *name, const char *ending) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s%s", folder, name, ending);
    unlink(path.data);
    buffer_free(&path);
}

static bool check_disk(const char *folder, int64_t needed, qw_error *error) {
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

static cJSON *read_origin(const char *folder) {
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

// `source` is a repository with its `commit`, or a folder without one.
static bool claim_folder(const char *folder, const char *source, const char *commit, qw_error *error) {
    cJSON *origin = read_origin(folder);
    bool same = json_file_is_string(json_file_get(origin, "source"), source) &&
                (!commit || json_file_is_string(json_file_get(origin, "commit"), commit));
    cJSON_Delete(origin);
    if (same)
        return true;
    if (holds_model_files(folder))
        return fail(error, QW_ERROR_INPUT,
                    "%s holds another copy of the model; move it away, or choose another folder with --to",
                    folder);
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        remove_file(folder, OPENVINO_FILES[i].name, ".part");
    buffer text = {0};
    json_writer writer = {.out = &text};
    json_begin_object(&writer, NULL);
    json_put_int(&writer, "version", 1);
    json_put_string(&writer, "source", source);
    json_put_string(&writer, "commit", commit);
    json_end_object(&writer);
    char *path = folder_path(folder, ORIGIN_FILE);
    bool written = file_replace(path, text.data, text.length, 0644, error);
    free(path);
    buffer_free(&text);
    return written;
}

// Takes the model over. NULL stands for one that did not open, and `error` then says why.
static bool check_runs(model *opened, const char *folder, qw_error *error) {
    tokenizer *tok = opened ? tok_open(folder, error) : NULL;
    bool runs = tok && limits_check_tokens(&opened->config, folder, tok_count(tok), error);
    tok_close(tok);
    model_close(opened);
    return runs;
}

// After a refusal, frees the folder for another export. A folder that has weights is left as it is.
static void take_back_layout(const char *folder) {
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        if (OPENVINO_FILES[i].is_weights && folder_has(folder, OPENVINO_FILES[i].name))
            return;
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        remove_file(folder, OPENVINO_FILES[i].name, "");
    remove_file(folder, ORIGIN_FILE, "");
}

static const hub_file *find_listed(const hub *source, const char *name) {
    for (int i = 0; i < source->file_count; i++)
        if (strcmp(source->files[i].name, name) == 0)
            return &source->files[i];
    return NULL;
}

static bool count_missing(const hub *source, const char *folder, int64_t *bytes, qw_error *error) {
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++) {
        const hub_file *file = find_listed(source, OPENVINO_FILES[i].name);
        if (file)
            *bytes += hub_bytes_missing(file, folder);
        else if (OPENVINO_FILES[i].is_required)
            return fail(error, QW_ERROR_INPUT, "%s has no %s, so it is not an OpenVINO export of this model",
                        source->repository, OPENVINO_FILES[i].name);
    }
    return true;
}

static bool download_files(const hub *source, bool weights, const char *folder, qw_error *error) {
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++) {
        const hub_file *file = find_listed(source, OPENVINO_FILES[i].name);
        if (file && OPENVINO_FILES[i].is_weights == weights && !hub_download(source, file, folder, error))
            return false;
    }
    return true;
}

// The small files come first, and say whether the weights are worth their hour.
static bool download_listed(const hub *source, const char *folder, qw_error *error) {
    int64_t missing = 0;
    if (!count_missing(source, folder, &missing, error) || !check_disk(folder, missing, error) ||
        !claim_folder(folder, source->repository, source->commit, error))
        return false;
    log_info("%s at commit %s: %.1f GB to download", source->repository, source->commit,
             (double)missing / 1e9);
    if (!download_files(source, false, folder, error))
        return false;
    if (check_runs(model_open_layout(folder, error), folder, error))
        return download_files(source, true, folder, error);
    take_back_layout(folder);
    return fail(error, error->kind, "%s cannot be used: %s", source->repository, error->message);
}

static bool download(const model_order *order, qw_error *error) {
    hub source;
    bool done = hub_open(&source, order->repository ? order->repository : OPENVINO_REPOSITORY,
                         order->revision ? order->revision : "main", error) &&
                download_listed(&source, order->folder, error);
    hub_close(&source);
    return done;
}

static int64_t file_bytes(const char *folder, const char *name) {
    char *path = folder_path(folder, name);
    struct stat status;
    int64_t bytes = stat(path, &status) == 0 ? status.st_size : 0;
    free(path);
    return bytes;
}

static bool copy_file(const char *from_folder, const char *to_folder, const char *name, qw_error *error) {
    char *from = folder_path(from_folder, name), *to = folder_path(to_folder, name);
    buffer part = {0};
    buffer_printf(&part, "%s.part", to);
    int input = open(from, O_RDONLY | O_CLOEXEC);
    int output = input < 0 ? -1 : open(part.data, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    progress_bar bar = {.label = "copying", .counts_bytes = true};
    int64_t done = 0, count = -1, total = file_bytes(from_folder, name);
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

// Verifies the folder's lock, or makes one.
static bool check_lock(const char *folder, bool record, qw_error *error) {
    progress_bar bar = {.label = record ? "locking" : "checking the lock", .counts_bytes = true};
    lock_request request = {.folder = folder, .progress = progress_bar_update, .user = &bar};
    bool is_locked_copy,
        done = record ? lock_record(&request, &is_locked_copy, error) : lock_verify(&request, error);
    progress_bar_clear(&bar);
    return done;
}

static bool copy(const model_order *order, qw_error *error) {
    const char *from = order->from_folder;
    model *opened = model_open(from, error);
    bool with_mtp = opened && opened->mtp, with_vision = opened && opened->vision,
         wanted[OPENVINO_FILE_COUNT];
    int64_t missing = 0;
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++) {
        const char *name = OPENVINO_FILES[i].name;
        wanted[i] = folder_has(from, name) && (with_mtp || !OPENVINO_FILES[i].is_mtp) &&
                    (with_vision || !OPENVINO_FILES[i].is_vision);
        missing += wanted[i] && !folder_has(order->folder, name) ? file_bytes(from, name) : 0;
    }
    bool done = check_runs(opened, from, error) &&
                (!folder_has(from, LOCK_FILE_NAME) || check_lock(from, false, error)) &&
                check_disk(order->folder, missing, error) && claim_folder(order->folder, from, NULL, error);
    if (done)
        log_info("copying the model from %s", from);
    for (int i = 0; done && i < OPENVINO_FILE_COUNT; i++)
        done = !wanted[i] || copy_file(from, order->folder, OPENVINO_FILES[i].name, error);
    return done;
}

// Adding the vision tower to a folder that is otherwise whole

static bool lacks_vision(const char *folder) {
    char *path = folder_path(folder, "config.json");
    cJSON *config = json_file_read(path, NULL);
    bool lacks = false;
    for (int i = 0; json_file_get(config, "vision_config") && i < OPENVINO_FILE_COUNT; i++)
        lacks |= OPENVINO_FILES[i].is_vision && !folder_has(folder, OPENVINO_FILES[i].name);
    cJSON_Delete(config);
    free(path);
    return lacks;
}

static bool download_vision(const model_order *order, qw_error *error) {
    hub source;
    int64_t missing = 0;
    bool done = hub_open(&source, order->repository, order->revision, error) &&
                count_missing(&source, order->folder, &missing, error) &&
                check_disk(order->folder, missing, error);
    for (int i = 0; done && i < OPENVINO_FILE_COUNT; i++) {
        if (!OPENVINO_FILES[i].is_vision)
            continue;
        const hub_file *file = find_listed(&source, OPENVINO_FILES[i].name);
        done = file ? hub_download(&source, file, order->folder, error)
                    : fail(error, QW_ERROR_INPUT, "%s has no %s", source.repository, OPENVINO_FILES[i].name);
    }
    hub_close(&source);
    return done;
}

static bool copy_vision(const model_order *order, qw_error *error) {
    model *theirs = model_open(order->from_folder, error),
          *ours = theirs ? model_open(order->folder, error) : NULL;
    bool done = ours != NULL;
    if (done && model_fingerprint(theirs) != model_fingerprint(ours))
        done = fail(error, QW_ERROR_INPUT, "%s now holds another model", order->from_folder);
    if (done && !theirs->vision)
        done = fail(error, QW_ERROR_INPUT, "%s has none that can be used", order->from_folder);
    model_close(theirs);
    model_close(ours);
    for (int i = 0; done && i < OPENVINO_FILE_COUNT; i++)
        done = !OPENVINO_FILES[i].is_vision ||
               copy_file(order->from_folder, order->folder, OPENVINO_FILES[i].name, error);
    return done;
}

// The folder serves text as it is, so a source that is out of reach only costs a warning.
static bool add_vision(const model_order *order, qw_error *error) {
    if (lacks_vision(order->folder)) {
        log_info("adding the vision tower, so that the model can see images");
        if (!(order->from_folder ? copy_vision(order, error) : download_vision(order, error))) {
            log_warning("the model cannot see images yet, as the vision tower was not added: %s",
                        error->message);
            return true;
        }
    }
    return lock_add_vision(&(lock_request){.folder = order->folder}, error);
}

static bool bring_and_lock(model_order order, const cJSON *origin, qw_error *error) {
    bool names_source = order.from_folder || order.repository || order.revision;
    bool in_place = order.from_folder ? strcmp(order.from_folder, order.folder) == 0
                                      : !names_source && !origin && holds_model_files(order.folder);
    const char *source = cJSON_GetStringValue(json_file_get(origin, "source")),
               *commit = cJSON_GetStringValue(json_file_get(origin, "commit"));
    if (origin && !names_source)
        *(commit ? &order.repository : &order.from_folder) = source;
    if (commit && !order.revision && order.repository && strcmp(order.repository, source) == 0)
        order.revision = commit;
    lock_request lock = {.folder = order.folder};
    bool locked = folder_has(order.folder, LOCK_FILE_NAME);
    if (locked && (in_place || !names_source)) {
        if (check_lock(order.folder, false, error))
            return (in_place || add_vision(&order, error)) &&
                   check_runs(model_open(order.folder, error), order.folder, error);
        if (in_place)
            return false;
        log_warning("%s; mending it", error->message);
    }
    if (!in_place && !(order.from_folder ? copy(&order, error) : download(&order, error)))
        return false;
    return check_runs(model_open(order.folder, error), order.folder, error) &&
           (!locked || lock_add_vision(&lock, error)) && check_lock(order.folder, !locked, error);
}

bool setup_model(const model_order *order, qw_error *error) {
    int guard = open(order->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (guard < 0)
        return fail(error, QW_ERROR_INPUT, "cannot open %s: %s", order->folder, strerror(errno));
    cJSON *origin = NULL;
    bool done = flock(guard, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
                fail(error, QW_ERROR_FAILED, "another qwarc setup is at work in %s", order->folder);
    if (done) {
        origin = read_origin(order->folder);
        done = bring_and_lock(*order, origin, error);
    }
    cJSON_Delete(origin);
    close(guard);
    return done;
}
