#include "engine/tune/timing.h"

#include <math.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/memory.h"
#include "engine/gpu/rings.h"

enum {
    TIMED_LAYERS = 4,
    TIMED_STEPS = 8,
    REPEATS = 3,
    PREFILL_AT = 2048,
    SHORT_DECODE_AT = 2048,
    LONG_DECODE_AT = 32768
};

struct stopwatch {
    model first_layers;
    double layer_factor; // the model's layers over those timed
    gpu_backend *gpu;
    int32_t *tokens, *pages;
    sequence at;
    module_set counted;
    double seconds;
};

static void note_launch(void *user, const device_launch *launch, double seconds) {
    stopwatch *watch = user;
    for (module_id module = 0; module < MODULE_COUNT; module++)
        if (watch->counted >> module & 1 && launch->module == watch->gpu->modules[module])
            watch->seconds += seconds * (module == MODULE_HEAD ? 1 : watch->layer_factor);
}

stopwatch *stopwatch_open(const check_subject *subject, const gpu_tuning *tuning, qw_error *error) {
    stopwatch *watch = allocate(1, sizeof *watch);
    watch->first_layers = *subject->weights;
    watch->first_layers.config.layers = smaller(subject->weights->config.layers, TIMED_LAYERS);
    watch->layer_factor = (double)subject->weights->config.layers / watch->first_layers.config.layers;
    backend_options options = *subject->options;
    options.with_mtp = false;
    options.image_tokens = 0;
    options.layers_before = options.layers_after = 0;
    options.on_load = NULL;
    options.context = larger(smaller(options.context, LONG_DECODE_AT), larger(options.chunk, TIMED_STEPS));
    int page_count = divide_up(options.context, PAGE_POSITIONS), token_count = options.chunk + TIMED_STEPS;
    watch->pages = allocate((size_t)page_count, sizeof *watch->pages);
    watch->tokens = allocate((size_t)token_count, sizeof *watch->tokens);
    for (int i = 0; i < page_count; i++)
        watch->pages[i] = i;
    for (int i = 0; i < token_count; i++)
        watch->tokens[i] = (int32_t)(XXH3_64bits(&i, sizeof i) % (uint64_t)options.token_count);
    watch->at = (sequence){.pages = watch->pages, .page_count = page_count};
    watch->gpu = gpu_open_tuned(subject->on, &watch->first_layers, &options, tuning, error);
    if (watch->gpu && gpu_resize(&watch->gpu->base, 1, page_count, error) &&
        gpu_observe(watch->gpu, note_launch, watch, error))
        return watch;
    stopwatch_close(watch);
    return NULL;
}

void stopwatch_close(stopwatch *watch) {
    if (watch->gpu)
        watch->gpu->base.close(&watch->gpu->base);
    free(watch->pages);
    free(watch->tokens);
    free(watch);
}

// The keys before a position need not be real ones: reading them takes the same time. The slot starts
// clean, in case a faulty variant has spoilt it.
static bool start_at(stopwatch *watch, int position, int rows, qw_error *error) {
    watch->at.length = smaller(position, watch->gpu->shapes.context - rows);
    bool cleared = gpu_clear_slot(watch->gpu, 0, error);
    watch->seconds = 0;
    return cleared;
}

// These two lower *best to the seconds per token.
static bool time_chunk(stopwatch *watch, double *best, qw_error *error) {
    prefill_chunk chunk = {watch->tokens, .rows = watch->gpu->shapes.chunk};
    bool ok = start_at(watch, PREFILL_AT, chunk.rows, error) &&
              backend_prefill(&watch->gpu->base, &watch->at, &chunk, error);
    *best = fmin(*best, watch->seconds / chunk.rows);
    return ok;
}

static bool time_steps(stopwatch *watch, int position, double *best, qw_error *error) {
    backend *on = &watch->gpu->base;
    bool ok = start_at(watch, position, TIMED_STEPS, error);
    for (int i = 0; ok && i < TIMED_STEPS; i++, watch->at.length++) {
        decode_span span = {watch->at,
                            watch->tokens + i,
                            1,
                            .sampling = {.top_p = 1, .repetition_penalty = 1},
                            .history = &(cheap_head_history){0},
                            .kept = 1};
        ok = on->decode(on, &span, 1, NULL, error) && backend_check_choice(span.chosen[0], error) &&
             on->accept(on, &span, 1, error);
    }
    *best = fmin(*best, watch->seconds / TIMED_STEPS);
    return ok;
}

bool stopwatch_time(stopwatch *watch, const gpu_tuning *tuning, module_set modules, token_seconds *out,
                    qw_error *error) {
    double chunk = INFINITY, short_steps = INFINITY, long_steps = INFINITY;
    bool has_chunks = modules & ~STEP_MODULES, has_steps = modules & STEP_MODULES;
    watch->counted = modules;
    rings_drop_slot(watch->gpu, 0); // nobody wants its state, and the last variant may be unable to settle it
    bool ok = gpu_retune(watch->gpu, tuning, error);
    for (int i = 0; ok && has_chunks && i < REPEATS; i++)
        ok = time_chunk(watch, &chunk, error);
    for (int i = 0; ok && has_steps && i < REPEATS; i++)
        ok = time_steps(watch, SHORT_DECODE_AT, &short_steps, error) &&
             time_steps(watch, LONG_DECODE_AT, &long_steps, error);
    *out = (token_seconds){has_chunks ? chunk : 0, has_steps ? (short_steps + long_steps) / 2 : 0};
    return ok;
}
