// Opens and closes the backend that runs on a device.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "engine/gpu/lists.h"
#include "engine/gpu/page_tail.h"
#include "engine/gpu/rings.h"
#include "engine/gpu/table.h"

backend_memory gpu_memory(const model *weights, const backend_options *options) {
    gpu_shapes shapes = shapes_of(weights, options);
    backend_memory memory = {
        .weight_bytes = weights_bytes(weights, &shapes) + tower_bytes(weights, &shapes),
        .ring_bytes = (size_t)shapes.delta_layers * shapes.ring_bytes,
        .slot_bytes = (size_t)shapes.delta_layers * shapes.slot_bytes,
        .page_bytes = (size_t)shapes.attention_layers * shapes.page_bytes,
    };
    memory.scratch_bytes = memory.ring_bytes + (uint64_t)2 * TABLE_COUNT * TABLE_FIRST_CAPACITY;
    for (scratch_id which = 0; which < SCRATCH_COUNT; which++)
        memory.scratch_bytes += scratch_bytes(&shapes, which);
    return memory;
}

static void gpu_close(backend *self) {
    gpu_backend *gpu = (gpu_backend *)self;
    lists_forget(gpu, NULL);
    for (int layer = 0; layer < gpu_layer_count(gpu); layer++) {
        device_free(gpu->pools[layer]);
        device_free(gpu->rings[layer]);
    }
    for (int i = 0; i < SCRATCH_COUNT; i++)
        device_free(gpu->scratch[i]);
    for (int i = 0; i < TABLE_COUNT; i++)
        table_free(&gpu->tables[i]);
    device_free(gpu->results);
    device_free(gpu->residuals[OF_CHUNK]);
    device_free(gpu->residuals[OF_STEP]);
    for (int i = 0; i < MODULE_COUNT; i++)
        if (gpu->modules[i])
            device_module_free(gpu->modules[i]);
    weights_free(&gpu->weights);
    tower_free(&gpu->tower);
    free(gpu->copied_tokens);
    free((void *)gpu->pools);
    free((void *)gpu->rings);
    free(gpu);
}

// Steps wait for a chunk's submission, as does the screen that the GPU also draws. These are the
// multiply-adds that one compute unit should do in 25 ms on an H100, and in 0.1 s on a B390 or without matrix
// units.
static double submission_multiply_adds(const gpu_backend *gpu) {
    const device_info *info = device_describe(gpu->device);
    double per_unit = !gpu->tuning.matrix_units       ? (info->has_integer_dot ? 1e10 : 2e9)
                      : info->vendor == VENDOR_NVIDIA ? 2e10
                                                      : 6e10;
    return per_unit * info->compute_units;
}

bool gpu_retune(gpu_backend *gpu, const gpu_tuning *tuning, qw_error *error) {
    if (tuning->lanes != gpu->tuning.lanes)
        return fail(error, QW_ERROR_FAILED, "the weights are already packed for %d lanes", gpu->tuning.lanes);
    if (!rings_settle_all(gpu, error) || !lists_forget(gpu, error))
        return false;
    const device_info *info = device_describe(gpu->device);
    for (module_id module = 0; module < MODULE_COUNT; module++) {
        if (gpu->modules[module] && program_key(module, &gpu->shapes, tuning, info) !=
                                        program_key(module, &gpu->shapes, &gpu->tuning, info)) {
            device_module_free(gpu->modules[module]);
            gpu->modules[module] = NULL;
        }
    }
    gpu->tuning = *tuning;
    gpu->chunk.most_multiply_adds = submission_multiply_adds(gpu);
    return true;
}

bool gpu_observe(gpu_backend *gpu, launch_observer *observer, void *user, qw_error *error) {
    bool forgot = lists_forget(gpu, error);
    gpu->observer = observer;
    gpu->observer_user = user;
    return forgot;
}

static bool allocate_buffers(gpu_backend *gpu, qw_error *error) {
    for (scratch_id which = 0; which < SCRATCH_COUNT; which++)
        if (!(gpu->scratch[which] = device_allocate(gpu->device, scratch_bytes(&gpu->shapes, which), error)))
            return false;
    for (table_id which = 0; which < TABLE_COUNT; which++)
        if (!table_allocate(gpu, which, TABLE_FIRST_CAPACITY, error))
            return false;
    bool is_stage = gpu->shapes.first_layer > 0 || !shapes_have_head(&gpu->shapes);
    for (row_source source = OF_CHUNK; is_stage && source <= OF_STEP; source++) {
        size_t bytes = scratch_bytes(&gpu->shapes, source == OF_CHUNK ? RESIDUAL : STEP_RESIDUAL);
        if (!(gpu->residuals[source] = device_allocate_staging(gpu->device, bytes, error)))
            return false;
        gpu->base.residuals[source] = device_staging_memory(gpu->residuals[source]);
    }
    gpu->results = device_allocate_staging(gpu->device, sizeof(step_results), error);
    return gpu->results != NULL;
}

static void clear_page_tail(const backend *self, void *page, int positions) {
    const gpu_backend *gpu = (const gpu_backend *)self;
    gpu_clear_page_tail(&gpu->shapes, gpu->tuning.lanes, page, positions);
}

gpu_backend *gpu_open_tuned(device *on, const model *weights, const backend_options *given,
                            const gpu_tuning *tuning, qw_error *error) {
    backend_options own = *given, *options = &own;
    own.prefers_planes = !tuning->matrix_units && device_describe(on)->is_gpu;
    gpu_backend *gpu = allocate(1, sizeof *gpu);
    gpu->base = (backend){.device_name = device_describe(on)->name,
                          .state_format = gpu->state_format,
                          .memory = gpu_memory(weights, options),
                          .resize = gpu_resize,
                          .resize_rings = gpu_resize_rings,
                          .start_chunk = gpu_start_chunk,
                          .submit_chunk = gpu_submit_chunk,
                          .advance_chunk = gpu_advance_chunk,
                          .score_chunk = gpu_score_chunk,
                          .start_picture = gpu_start_picture,
                          .advance_picture = gpu_advance_picture,
                          .decode = gpu_decode,
                          .choose_again = gpu_choose_again,
                          .accept = gpu_accept,
                          .read_logits = gpu_read_logits,
                          .copy_state = gpu_copy_state,
                          .save_state = gpu_save_state,
                          .load_state = gpu_load_state,
                          .clear_page_tail = clear_page_tail,
                          .close = gpu_close};
    gpu->device = on;
    gpu->shapes = shapes_of(weights, options);
    gpu->tuning = *tuning;
    gpu->pools = (device_buffer **)allocate((size_t)gpu_layer_count(gpu), sizeof(device_buffer *));
    gpu->rings = (device_buffer **)allocate((size_t)gpu_layer_count(gpu), sizeof(device_buffer *));
    // The kernels' source says what each byte of a slot or page means, given these choices and the model.
    snprintf(gpu->state_format, sizeof gpu->state_format, "gpu %016" PRIx64 ", %d lanes, %s KV%s%s",
             program_fingerprint(), tuning->lanes, kv_format_name(gpu->shapes.kv),
             gpu->shapes.exact  ? ", exact"
             : gpu->shapes.fast ? ", fast"
                                : "",
             options->with_mtp && weights->mtp ? ", MTP" : "");
    double start = clock_seconds();
    if (!gpu_retune(gpu, tuning, error) || !allocate_buffers(gpu, error) ||
        !tower_upload(&gpu->tower, on, weights, &gpu->shapes, tuning->lanes, options, error) ||
        !weights_upload(&gpu->weights, on, weights, &gpu->shapes, tuning->lanes, options, error) ||
        !gpu_resize_rings(&gpu->base, 1, error)) {
        gpu_close(&gpu->base);
        return NULL;
    }
    log_debug("the weights took %.1f s", clock_seconds() - start);
    return gpu;
}
