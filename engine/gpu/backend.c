// Opens and closes the backend that runs on a device.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "engine/gpu/recorder.h"

backend_memory gpu_memory(const model *weights, const backend_options *options) {
    gpu_shapes shapes = shapes_of(weights, options);
    backend_memory memory = {
        .weight_bytes = weights_bytes(weights, &shapes),
        .scratch_bytes = (size_t)shapes.delta_layers * scratch_bytes(&shapes, ATTENTION_RING),
        .slot_bytes = (size_t)shapes.delta_layers * shapes.slot_bytes,
        .page_bytes = (size_t)shapes.attention_layers * shapes.page_bytes,
    };
    for (scratch_id which = 0; which < SCRATCH_COUNT; which++)
        memory.scratch_bytes += scratch_bytes(&shapes, which);
    return memory;
}

static void gpu_close(backend *self) {
    gpu_backend *gpu = (gpu_backend *)self;
    gpu_forget_lists(gpu, NULL);
    for (int layer = 0; layer < gpu_layer_count(gpu); layer++) {
        device_free(gpu->pools[layer]);
        device_free(gpu->rings[layer]);
    }
    for (int i = 0; i < SCRATCH_COUNT; i++)
        device_free(gpu->scratch[i]);
    for (int i = 0; i < STAGED_COUNT; i++)
        device_free(gpu->staging[i]);
    for (int i = 0; i < MODULE_COUNT; i++)
        if (gpu->modules[i])
            device_module_free(gpu->modules[i]);
    weights_free(&gpu->weights);
    free((void *)gpu->pools);
    free((void *)gpu->rings);
    free(gpu->page_table);
    free(gpu);
}

bool gpu_retune(gpu_backend *gpu, const gpu_tuning *tuning, qw_error *error) {
    if (tuning->lanes == 32 && device_describe(gpu->device)->vendor != VENDOR_NVIDIA)
        return fail(error, QW_ERROR_INPUT, "lanes=32 is NVIDIA's layout, and runs nowhere else");
    if (tuning->lanes != gpu->tuning.lanes)
        return fail(error, QW_ERROR_INPUT, "the weights are already packed for %d lanes", gpu->tuning.lanes);
    if (!gpu_settle(gpu, error) || !gpu_forget_lists(gpu, error))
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
    return true;
}

device_module *gpu_module(gpu_backend *gpu, module_id module, qw_error *error) {
    if (!gpu->modules[module])
        gpu->modules[module] = program_build(gpu->device, module, &gpu->shapes, &gpu->tuning, error);
    return gpu->modules[module];
}

bool gpu_observe(gpu_backend *gpu, launch_observer *observer, void *user, qw_error *error) {
    bool forgot = gpu_forget_lists(gpu, error);
    gpu->observer = observer;
    gpu->observer_user = user;
    return forgot;
}

static bool allocate_buffers(gpu_backend *gpu, const model *weights, qw_error *error) {
    for (scratch_id which = 0; which < SCRATCH_COUNT; which++)
        if (!(gpu->scratch[which] = device_allocate(gpu->device, scratch_bytes(&gpu->shapes, which), error)))
            return false;
    for (int i = 0; i < STAGED_COUNT; i++)
        if (!(gpu->staging[i] = device_allocate_staging(gpu->device, sizeof(step_state), error)))
            return false;
    for (int layer = 0; layer < weights->config.layers; layer++)
        if (!weights->layers[layer].is_attention &&
            !(gpu->rings[layer] =
                  device_allocate(gpu->device, scratch_bytes(&gpu->shapes, ATTENTION_RING), error)))
            return false;
    return true;
}

gpu_backend *gpu_open_tuned(device *on, const model *weights, const backend_options *options,
                            const gpu_tuning *tuning, qw_error *error) {
    gpu_backend *gpu = allocate(1, sizeof *gpu);
    gpu->base = (backend){.device_name = device_describe(on)->name,
                          .state_format = gpu->state_format,
                          .memory = gpu_memory(weights, options),
                          .resize = gpu_resize,
                          .prefill = gpu_prefill,
                          .decode = gpu_decode,
                          .accept = gpu_accept,
                          .read_logits = gpu_read_logits,
                          .copy_state = gpu_copy_state,
                          .save_state = gpu_save_state,
                          .load_state = gpu_load_state,
                          .close = gpu_close};
    gpu->device = on;
    gpu->shapes = shapes_of(weights, options);
    gpu->tuning = *tuning;
    gpu->pools = (device_buffer **)allocate((size_t)gpu_layer_count(gpu), sizeof(device_buffer *));
    gpu->rings = (device_buffer **)allocate((size_t)gpu_layer_count(gpu), sizeof(device_buffer *));
    gpu->page_table = allocate((size_t)scratch_page_count(&gpu->shapes), sizeof *gpu->page_table);
    // The kernels' source says what each byte of a slot or page means, given these choices and the model.
    snprintf(gpu->state_format, sizeof gpu->state_format, "gpu %016" PRIx64 ", %d lanes, %s KV%s%s",
             program_fingerprint(), tuning->lanes, kv_format_name(gpu->shapes.kv),
             gpu->shapes.exact  ? ", exact"
             : gpu->shapes.fast ? ", fast"
                                : "",
             gpu->shapes.with_mtp ? ", MTP" : "");
    double start = clock_seconds();
    if (!gpu_retune(gpu, tuning, error) || !allocate_buffers(gpu, weights, error) ||
        !weights_upload(&gpu->weights, on, weights, &gpu->shapes, tuning->lanes, options, error)) {
        gpu_close(&gpu->base);
        return NULL;
    }
    log_debug("the weights took %.1f s", clock_seconds() - start);
    return gpu;
}
