// An engine's life: open, housekeeping, unload, close. engine/internal.h has a map of the other files.
#include "engine.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/log.h"
#include "base/memory.h"
#include "engine/admission.h"
#include "engine/loading.h"
#include "engine/pictures.h"
#include "engine/status.h"
#include "model/lock.h"
#include "model/mmproj.h"

static const uint64_t DEFAULT_STATE_BYTES = 10ULL * GIB;
static const uint64_t PARKED_BYTES = 2ULL * GIB; // what an unloaded engine without a state folder keeps
static const double SAVE_SECONDS = 20;           // the longest that closing waits for the disk

bool qw_plan_memory(const qw_options *options, qw_memory_plan *summary, qw_error *error) {
    model *weights = model_open_with_mmproj(options->model_folder, options->mmproj_file, error);
    if (!weights)
        return false;
    memory_plan plan;
    bool fits = plan_memory(options, weights, options->device == QW_DEVICE_CPU, NULL, &plan, error);
    *summary = plan.summary;
    model_close(weights);
    return fits;
}

static void open_state_folder(qw_engine *engine) {
    const qw_options *options = &engine->options;
    const backend *device = engine->pool.device;
    buffer folder = {0}, format = {0};
    buffer_printf(&folder, "%s/" CACHE_FILES_FOLDER, options->state_folder);
    // Stored files carry a hash of this text. In it "exact" means only that --fast is off.
    buffer_printf(&format, "model %016" PRIx64 " %s slot %" PRIu64 " page %" PRIu64 " kv %d exact %d",
                  engine->info.fingerprint, device->state_format, device->memory.slot_bytes,
                  device->memory.page_bytes, (int)engine->plan.backend.kv, !options->fast);
    qw_error error;
    engine->cache.disk = disk_cache_open(
        &(disk_cache_options){.folder = folder.data,
                              .format = format.data,
                              .slot_bytes = device->memory.slot_bytes,
                              .page_bytes = device->memory.page_bytes,
                              .picture_row_bytes = engine->cache.pictures.row_bytes,
                              .capacity = options->state_bytes > 0 ? (uint64_t)options->state_bytes
                                                                   : DEFAULT_STATE_BYTES},
        &error);
    if (engine->cache.disk)
        picture_cache_attach(&engine->cache.pictures, engine->cache.disk);
    else
        log_warning("prefixes will not outlive this process: %s", error.message);
    buffer_free(&folder);
    buffer_free(&format);
}

static void describe_model(const model *weights, qw_engine_info *info) {
    const model_generation *defaults = &weights->generation;
    *info = (qw_engine_info){.vocabulary = weights->config.vocabulary,
                             .layers = weights->config.layers,
                             .active_experts = weights->config.active_experts,
                             .fingerprint = model_fingerprint(weights),
                             .end_token_count = defaults->end_token_count,
                             .sampling = {.temperature = defaults->temperature,
                                          .top_k = defaults->top_k,
                                          .top_p = defaults->top_p,
                                          .min_p = defaults->min_p,
                                          .presence_penalty = defaults->presence_penalty,
                                          .frequency_penalty = defaults->frequency_penalty,
                                          .repetition_penalty = defaults->repetition_penalty}};
    _Static_assert(sizeof info->end_tokens == sizeof defaults->end_tokens, "both hold as many end tokens");
    memcpy(info->end_tokens, defaults->end_tokens, sizeof info->end_tokens);
}

// The model and its clients read this, so it never has a loader's message, which names the server's paths.
static const char *why_no_sight(const qw_engine *engine) {
    const model *weights = engine->weights;
    if (engine->plan.lacks_room_for_tower)
        return PLAN_NO_ROOM_FOR_TOWER;
    if (engine->pool.device->has_failed_tower)
        return BACKEND_FAILED_TOWER;
    if (weights->vision)
        return "pictures are turned off";
    if (weights->has_unusable_tower)
        return "the vision tower cannot be used, and `qwarc inspect` says why";
    return weights->why_no_vision ? weights->why_no_vision : "the model has no vision tower";
}

static void prepare_for_pictures(qw_engine *engine) {
    const model *weights = engine->weights;
    picture_cache *pictures = &engine->cache.pictures;
    pictures->row_bytes = (size_t)weights->config.hidden * sizeof(float);
    pictures->budget = PICTURE_CACHE_BYTES;
    engine->info.image_tokens = engine->plan.backend.image_tokens;
    if (engine->plan.lacks_room_for_tower)
        log_warning("pictures are off, because " PLAN_NO_ROOM_FOR_TOWER);
    if (engine->info.image_tokens)
        pictures->tower = model_vision_fingerprint(weights);
    else
        engine->info.why_no_sight = why_no_sight(engine);
}

static bool start(qw_engine *engine, qw_error *error) {
    const qw_options *options = &engine->options;
    lock_request lock = {.folder = options->model_folder,
                         .lock_file = options->lock_file,
                         .progress = options->on_load,
                         .user = options->user};
    if (options->require_lock && !lock_verify(&lock, error))
        return false;
    engine->weights = model_open_with_mmproj(options->model_folder, options->mmproj_file, error);
    if (!engine->weights)
        return false;
    describe_model(engine->weights, &engine->info);
    engine->draft_list =
        draft_list_open(engine->info.vocabulary, options->token_count, options->token_scripts);
    if (!engine_place(engine, error))
        return false;

    const memory_plan *plan = &engine->plan;
    engine->info.device = placement_device(&engine->placed);
    engine->info.device_name = engine->device_name = copy_string(engine->pool.device->device_name);
    engine->info.context = plan->summary.context;
    prepare_for_pictures(engine);
    engine->cache.budget = plan->summary.cache_bytes;
    engine->cache.low_memory = plan->low_memory;
    if (plan->lacks_room_for_mtp)
        log_warning("memory is too short for the MTP head, so replies will be slower, but the same; "
                    "`--speculate mtp` takes it anyway, with less context");
    engine->drafting = draft_policy_make(options->speculation, plan->backend.with_mtp, options->draft_depth);
    if (options->state_folder)
        open_state_folder(engine);
    log_info("loaded on %s: context %d, chunk %d, %s KV, weights %" PRIu64 " MiB", engine->device_name,
             plan->summary.context, plan->summary.chunk, kv_format_name(plan->backend.kv),
             plan->summary.weight_bytes >> 20);
    log_debug("planned: scratch %" PRIu64 " MiB, state %" PRIu64 " MiB, prefix cache %" PRIu64 " MiB",
              plan->summary.scratch_bytes >> 20, plan->state_bytes >> 20, engine->cache.budget >> 20);
    return true;
}

qw_engine *qw_engine_open(const qw_options *options, qw_error *error) {
    qw_error ignored;
    qw_engine *engine = allocate(1, sizeof *engine);
    engine->options = *options;
    engine->options.tuning = engine->tuning = options->tuning ? copy_string(options->tuning) : NULL;
    engine->cache.pool = &engine->pool;
    engine->cache.pictures.decoder = picture_decoder_open();
    pthread_mutex_init(&engine->published_lock, NULL);
    if (!start(engine, error ? error : &ignored)) {
        qw_engine_close(engine);
        return NULL;
    }
    engine_leave(engine);
    return engine;
}

const qw_engine_info *qw_engine_describe(const qw_engine *engine) {
    return &engine->info;
}

bool qw_engine_tidy(qw_engine *engine) {
    qw_error error;
    if (!engine_enter(engine, &error))
        return false;
    bool more = false;
    pictures_tidy(engine);
    if (!engine_probe_after_sleep(engine, &error) || !prefix_cache_save_some(&engine->cache, &more, &error) ||
        !admission_relieve_memory(engine, &error)) {
        more = false;
        if (!engine_breaks(engine, &error))
            log_warning("housekeeping failed: %s", error.message);
    }
    engine_leave(engine);
    return more;
}

static bool save_everything(qw_engine *engine, qw_error *error) {
    prefix_cache_want_all_saved(&engine->cache);
    double deadline = clock_seconds() + SAVE_SECONDS;
    for (bool more = true; more && clock_seconds() < deadline; engine_beat(engine))
        if (!prefix_cache_save_some(&engine->cache, &more, error))
            return false;
    return true;
}

// Only what is safely in the state folder leaves memory; the rest waits in host memory.
static bool set_cache_aside(qw_engine *engine, qw_error *error) {
    if (!save_everything(engine, error))
        return false;
    prefix_cache_drop_saved(&engine->cache);
    prefix_cache_trim(&engine->cache, PARKED_BYTES);
    return pool_park(&engine->pool, error);
}

bool qw_engine_unload(qw_engine *engine, qw_error *error) {
    if (engine->sessions)
        return fail(error, QW_ERROR_FAILED, "cannot unload while a session is open");
    if (!engine_enter(engine, error))
        return false;
    qw_error trouble;
    if (engine->pool.device && !set_cache_aside(engine, &trouble) && !engine_breaks(engine, &trouble)) {
        log_warning("unloading without the prefix cache: %s", trouble.message);
        prefix_cache_clear(&engine->cache);
    }
    bool healthy = engine_enter(engine, error);
    if (healthy)
        engine_close_device(engine);
    engine_leave(engine);
    return healthy;
}

bool qw_engine_check_picture(qw_engine *engine, uint64_t cache_scope, const qw_picture *picture,
                             qw_error *error) {
    return pictures_check_size(&engine->info, picture, error) &&
           picture_cache_check(&engine->cache.pictures, cache_scope, picture, error);
}

bool qw_engine_forget(qw_engine *engine, uint64_t owner, qw_error *error) {
    return prefix_cache_forget(&engine->cache, owner, error);
}

void qw_engine_close(qw_engine *engine) {
    if (!engine)
        return;
    qw_error error;
    if (engine_enter(engine, &error) && !save_everything(engine, &error))
        log_warning("could not save the prefix cache: %s", error.message);
    prefix_cache_clear(&engine->cache);
    picture_cache_close(&engine->cache.pictures);
    if (engine->cache.disk)
        disk_cache_close(engine->cache.disk);
    engine_close_device(engine);
    pool_free(&engine->pool);
    if (engine->weights)
        model_close(engine->weights);
    pthread_mutex_destroy(&engine->published_lock);
    draft_list_close(engine->draft_list);
    free(engine->logits);
    free(engine->device_name);
    free(engine->tuning);
    free(engine);
}
