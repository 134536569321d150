#include "engine/loading.h"

#include <malloc.h>

#include "base/buffer.h"
#include "base/log.h"
#include "engine/status.h"

static const uint64_t SMALL_MODEL_BYTES = 2ULL * GIB; // `auto` may put a model up to this on the CPU

// A shortage of memory may pass, so it takes this many failed reloads in a row to break the engine.
enum { MOST_FAILED_LOADS = 3 };

static const char *const DEVICE_NAMES[] = {
    [QW_DEVICE_LEVEL_ZERO] = "Level Zero", [QW_DEVICE_OPENCL] = "OpenCL"};

static bool report_loading(void *user, int64_t done, int64_t total) {
    qw_engine *engine = user;
    engine_beat(engine);
    return !engine->options.on_load || engine->options.on_load(engine->options.user, done, total);
}

void engine_close_device(qw_engine *engine) {
    if (engine->pool.device)
        engine->pool.device->close(engine->pool.device);
    if (engine->gpu)
        device_close(engine->gpu);
    engine->pool.device = NULL;
    engine->gpu = NULL;
    malloc_trim(0);
}

static bool open_gpu(qw_engine *engine, qw_error *error) {
    if (engine->placed_on == QW_DEVICE_CPU)
        return true;
    engine->gpu = device_open(engine->placed_on == QW_DEVICE_LEVEL_ZERO ? DEVICE_LEVEL_ZERO : DEVICE_OPENCL,
                              engine->options.device == QW_DEVICE_OPENCL, error);
    return engine->gpu != NULL;
}

static bool open_backend(qw_engine *engine, qw_error *error) {
    backend_options options = engine->plan.backend;
    options.on_load = report_loading;
    options.user = engine;
    backend *opened = engine->gpu ? gpu_open(engine->gpu, engine->weights, &options, error)
                                  : reference_open(engine->weights, &options, error);
    if (!opened)
        return false;
    opened->draft_tokens = draft_list_tokens(engine->draft_list);
    block_array *arrays = engine->pool.arrays;
    arrays[STATE_SLOT].bytes = opened->memory.slot_bytes;
    arrays[STATE_PAGE].bytes = opened->memory.page_bytes;
    arrays[STATE_SLOT].limit = engine->plan.slot_limit;
    arrays[STATE_PAGE].limit = engine->plan.page_limit;
    engine->pool.ring_bytes = opened->memory.ring_bytes;
    engine->pool.budget = engine->plan.state_bytes;
    engine->pool.has_own_memory = !engine->plan.shares_host_memory;
    if (!pool_attach(&engine->pool, opened, error)) {
        prefix_cache_clear(&engine->cache); // the next attempt does without them
        return false;
    }
    engine->loads++;
    return true;
}

static bool place_on(qw_engine *engine, qw_device where, qw_error *error) {
    engine->placed_on = where;
    if (open_gpu(engine, error) &&
        plan_memory(&engine->options, engine->weights, where == QW_DEVICE_CPU,
                    engine->gpu ? device_describe(engine->gpu) : NULL, &engine->plan, error) &&
        open_backend(engine, error))
        return true;
    engine_close_device(engine);
    return false;
}

static bool is_small(const qw_engine *engine) {
    memory_plan plan;
    plan_memory(&engine->options, engine->weights, false, NULL, &plan, NULL);
    return plan.sizes.weight_bytes <= SMALL_MODEL_BYTES;
}

bool engine_place(qw_engine *engine, qw_error *error) {
    if (engine->options.device != QW_DEVICE_AUTO)
        return place_on(engine, engine->options.device, error);
    buffer reasons = {0};
    bool placed = false, hopeless = false;
    for (qw_device where = QW_DEVICE_LEVEL_ZERO; where <= QW_DEVICE_OPENCL && !placed && !hopeless; where++) {
        placed = place_on(engine, where, error);
        hopeless = !placed && (error->kind == QW_ERROR_MEMORY || error->kind == QW_ERROR_CANCELLED);
        if (!placed && !hopeless) {
            log_info("passing over %s: %s", DEVICE_NAMES[where], error->message);
            buffer_printf(&reasons, "%s: %s. ", DEVICE_NAMES[where], error->message);
        }
    }
    if (!placed && !hopeless)
        placed = is_small(engine) ? place_on(engine, QW_DEVICE_CPU, error)
                                  : fail(error, QW_ERROR_FAILED,
                                         "no GPU can run this model. %s'qwarc doctor' says what is missing; "
                                         "--device cpu runs it anyway, very slowly",
                                         reasons.data);
    buffer_free(&reasons);
    return placed;
}

bool engine_load(qw_engine *engine, qw_error *error) {
    if (engine->pool.device)
        return true;
    if (plan_still_fits(&engine->plan, error) && open_gpu(engine, error) && open_backend(engine, error)) {
        log_info("loaded on %s again", engine->device_name);
        engine->failed_loads = 0;
        engine_publish(engine);
        return true;
    }
    engine_close_device(engine);
    if (error->kind == QW_ERROR_CANCELLED)
        return false;
    if (error->kind == QW_ERROR_MEMORY && ++engine->failed_loads < MOST_FAILED_LOADS)
        return false;
    // A new process looks for the device afresh, and plans with the memory that there is now.
    fail(error, error->kind == QW_ERROR_DEVICE_HUNG ? QW_ERROR_DEVICE_HUNG : QW_ERROR_DEVICE_LOST,
         "the model could not be loaded again: %s", error->message);
    engine_breaks(engine, error);
    return false;
}

// Sleep can cost a process its queue if work was on it. An unloaded engine had none, so it needs no probe.
bool engine_probe_after_sleep(qw_engine *engine, qw_error *error) {
    return !clock_notices_sleep(&engine->seconds_asleep) || !engine->gpu || device_probe(engine->gpu, error);
}
