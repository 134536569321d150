#include "cli/setup/model.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/log.h"
#include "cli/setup/gguf.h"
#include "cli/setup/store.h"
#include "model/folder.h"
#include "model/gguf/files.h"
#include "model/gguf/names.h"
#include "model/lock.h"
#include "model/openvino/files.h"

static bool count_missing(const hub *source, const char *folder, int64_t *bytes, qw_error *error) {
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++) {
        const hub_file *file = hub_find(source, OPENVINO_FILES[i].name);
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
        const hub_file *file = hub_find(source, OPENVINO_FILES[i].name);
        if (file && OPENVINO_FILES[i].is_weights == weights && !hub_download(source, file, folder, error))
            return false;
    }
    return true;
}

// The small files come first, and say whether the weights are worth their hour.
static bool download_listed(const hub *source, const char *folder, qw_error *error) {
    int64_t missing = 0;
    if (!count_missing(source, folder, &missing, error) || !store_check_disk(folder, missing, error) ||
        !store_claim(folder, source->repository, source->commit, NULL, error))
        return false;
    log_info("%s at commit %s: %.1f GB to download", source->repository, source->commit,
             (double)missing / 1e9);
    if (!download_files(source, false, folder, error))
        return false;
    model *layout = model_open_layout(folder, error);
    store_warn_of_memory(layout, folder);
    if (store_check_runs(layout, folder, error))
        return download_files(source, true, folder, error);
    store_take_back_layout(folder);
    return fail(error, error->kind, "%s cannot be used: %s", source->repository, error->message);
}

static bool download(const model_order *order, qw_error *error) {
    hub source;
    bool done = hub_open(&source, order->repository ? order->repository : OPENVINO_REPOSITORY,
                         order->revision ? order->revision : "main", error);
    bool is_gguf =
        done && (order->quant || (!hub_find(&source, OPENVINO_MAIN_FILE) && setup_lists_gguf(&source)));
    done = done && (is_gguf ? setup_download_gguf(&source, order->quant, order->folder, error)
                            : download_listed(&source, order->folder, error));
    hub_close(&source);
    return done;
}

static bool copy(const model_order *order, qw_error *error) {
    const char *from = order->from_folder;
    if (gguf_is_meant(from))
        return setup_copy_gguf(from, order->folder, error);
    model *opened = model_open(from, error);
    bool with_mtp = opened && opened->mtp, with_vision = opened && opened->vision,
         wanted[OPENVINO_FILE_COUNT];
    int64_t missing = 0;
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++) {
        const char *name = OPENVINO_FILES[i].name;
        wanted[i] = folder_has(from, name) && (with_mtp || !OPENVINO_FILES[i].is_mtp) &&
                    (with_vision || !OPENVINO_FILES[i].is_vision);
        missing += wanted[i] && !folder_has(order->folder, name) ? store_file_bytes(from, name) : 0;
    }
    bool done = store_check_runs(opened, from, error) &&
                (!store_is_locked(from) || store_check_lock(from, false, error)) &&
                store_check_disk(order->folder, missing, error) &&
                store_claim(order->folder, from, NULL, NULL, error);
    if (done)
        log_info("copying the model from %s", from);
    for (int i = 0; done && i < OPENVINO_FILE_COUNT; i++)
        done = !wanted[i] ||
               store_copy(from, OPENVINO_FILES[i].name, order->folder, OPENVINO_FILES[i].name, error);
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
                store_check_disk(order->folder, missing, error);
    for (int i = 0; done && i < OPENVINO_FILE_COUNT; i++) {
        if (!OPENVINO_FILES[i].is_vision)
            continue;
        const hub_file *file = hub_find(&source, OPENVINO_FILES[i].name);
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
        done = !OPENVINO_FILES[i].is_vision || store_copy(order->from_folder, OPENVINO_FILES[i].name,
                                                          order->folder, OPENVINO_FILES[i].name, error);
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
    bool names_source = order.from_folder || order.repository || order.revision || order.quant;
    bool in_place = order.from_folder ? strcmp(order.from_folder, order.folder) == 0
                                      : !names_source && !origin && store_holds_model(order.folder);
    const char *source = cJSON_GetStringValue(json_file_get(origin, "source")),
               *commit = cJSON_GetStringValue(json_file_get(origin, "commit"));
    const char *quant = cJSON_GetStringValue(json_file_get(origin, "quant"));
    if (origin && !names_source)
        *(commit ? &order.repository : &order.from_folder) = source;
    if (quant && source && !order.from_folder &&
        (order.quant ? strcasecmp(order.quant, quant) == 0
                     : !order.repository || strcmp(order.repository, source) == 0)) {
        order.quant = quant;
        order.repository = order.repository ? order.repository : source;
    }
    if (order.quant && !order.repository)
        order.repository = GGUF_REPOSITORY;
    if (source && commit && !order.revision && order.repository && strcmp(order.repository, source) == 0)
        order.revision = commit;
    lock_request lock = {.folder = order.folder};
    bool locked = store_is_locked(order.folder);
    if (locked && (in_place || !names_source)) {
        if (store_check_lock(order.folder, false, error))
            return (in_place || add_vision(&order, error)) &&
                   store_check_runs(model_open(order.folder, error), order.folder, error);
        if (in_place)
            return false;
        log_warning("%s; mending it", error->message);
    }
    if (!in_place && !(order.from_folder ? copy(&order, error) : download(&order, error)))
        return false;
    return store_check_runs(model_open(order.folder, error), order.folder, error) &&
           (!locked || lock_add_vision(&lock, error)) && store_check_lock(order.folder, !locked, error);
}

bool setup_model(const model_order *order, qw_error *error) {
    int guard = open(order->folder, O_RDONLY | O_CLOEXEC);
    if (guard < 0)
        return fail(error, QW_ERROR_INPUT, "cannot open %s: %s", order->folder, strerror(errno));
    cJSON *origin = NULL;
    bool done = flock(guard, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
                fail(error, QW_ERROR_FAILED, "another qwarc setup is at work in %s", order->folder);
    if (done) {
        origin = store_read_origin(order->folder);
        done = bring_and_lock(*order, origin, error);
    }
    cJSON_Delete(origin);
    close(guard);
    return done;
}
