#include "engine/loading.h"

#include <malloc.h>

#include "base/log.h"
#include "engine/status.h"

static const uint64_t SMALL_MODEL_BYTES = 2ULL * GIB; // `auto` may put a model up to this on the CPU

// A shortage of memory may pass, so it takes this many failed reloads in a row to break the engine.
enum { MOST_FAILED_LOADS = 3 };

static bool report_loading(void *user, int64_t done, int64_t total) {
    qw_engine *engine = user;
    engine_beat(engine);
    return !engine->options.on_load || engine->options.on_load(engine->options.user, done, total);
}

void engine_close_device(qw_engine *engine) {
    if (engine->pool.device)
        engine->pool.device->close(engine->pool.device);
    engine->pool.device = NULL;
    for (int stage = 0; stage < engine->placed.count; stage++) {
        device_close(engine->gpus[stage]);
        engine->gpus[stage] = NULL;
    }
    malloc_trim(0);
}

static bool open_backend(qw_engine *engine, qw_error *error) {
    backend_options options = engine->plan.backend;
    options.on_load = report_loading;
    options.user = engine;
    backend *opened =
        placement_open_devices(&engine->placed, engine->gpus, error)
            ? placement_open_backend(&engine->placed, engine->gpus, engine->weights, &options, error)
            : NULL;
    if (!opened)
        return false;
    if (opened->has_failed_tower) // and a reload does not try it again
        engine->plan.backend.image_tokens = 0;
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

static bool place_on_cpu(qw_engine *engine, qw_error *error) {
    engine->placed = (placement){0};
    return plan_memory(&engine->options, engine->weights, true, NULL, &engine->plan, error) &&
           open_backend(engine, error);
}

static bool is_small(const qw_engine *engine) {
    memory_plan plan;
    plan_memory(&engine->options, engine->weights, false, NULL, &plan, NULL);
    return plan.sizes.weight_bytes <= SMALL_MODEL_BYTES;
}

// With `auto`, a choice that does not start is passed over for the next best.
bool engine_place(qw_engine *engine, qw_error *error) {
    const qw_options *options = &engine->options;
    if (options->device == QW_DEVICE_CPU)
        return place_on_cpu(engine, error);
    gpu_survey survey;
    placement_survey(&survey, options);
    bool is_free = options->device == QW_DEVICE_AUTO && options->gpu_count == 0;
    while (survey.count > 0 || !is_free) {
        if (!placement_choose(&survey, options, engine->weights, &engine->placed, &engine->plan, error))
            return false;
        placement_announce(&engine->placed);
        if (open_backend(engine, error))
            return true;
        engine_close_device(engine);
        if (!is_free || error->kind == QW_ERROR_MEMORY || error->kind == QW_ERROR_CANCELLED)
            return false;
        placement_pass_over(&survey, &engine->placed, error->message);
    }
    if (!is_small(engine))
        return fail(error, QW_ERROR_FAILED,
                    "no GPU can run this model. %s 'qwarc doctor' says what is missing; --device cpu runs it "
                    "anyway, very slowly",
                    survey.absent);
    log_info("using the CPU, as no GPU can be used. %s", survey.absent);
    return place_on_cpu(engine, error);
}

bool engine_load(qw_engine *engine, qw_error *error) {
    if (engine->pool.device)
        return true;
    if (plan_still_fits(&engine->plan, error) && open_backend(engine, error)) {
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
    bool ok = true;
    if (clock_notices_sleep(&engine->seconds_asleep))
        for (int stage = 0; ok && stage < engine->placed.count; stage++)
            ok = !engine->gpus[stage] || device_probe(engine->gpus[stage], error);
    return ok;
}
