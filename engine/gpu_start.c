// Opens the backend for use: tuned, checked, and with its kernels built.
#include <string.h>

#include "base/log.h"
#include "engine/gpu/gpu.h"
#include "engine/tune/tune.h"

// An H100 is where NVIDIA's defaults were timed, and a small model is fast whatever the tuning.
static bool is_worth_tuning(const device_info *info, const model *weights) {
    return info->is_gpu && !strstr(info->name, "H100") && weights->config.hidden >= 1024;
}

backend *gpu_open(device *gpu, const model *weights, const backend_options *options, qw_error *error) {
    const device_info *info = device_describe(gpu);
    // Text needs no tower, so a fault in the tower's kernels neither stops the start nor costs text a
    // feature.
    backend_options for_text = *options;
    for_text.image_tokens = 0;
    check_subject subject = {gpu, weights, &for_text};
    gpu_tuning wanted;
    if (!tuning_to_start_with(&subject, is_worth_tuning(info, weights), &wanted, error))
        return NULL;
    gpu_tuning tuning = wanted;
    if (!self_check_or_fall_back(&subject, &tuning, error))
        return NULL;
    bool has_failed_tower =
        options->image_tokens && !self_check_tower(&(check_subject){gpu, weights, options}, &tuning, error);
    if (has_failed_tower) {
        if (error->kind != QW_ERROR_FAILED)
            return NULL;
        log_warning("pictures are off, because " BACKEND_FAILED_TOWER " on %s: %s; see `qwarc doctor`",
                    info->name, error->message);
        options = &for_text;
    }
    gpu_backend *opened = gpu_open_tuned(gpu, weights, options, &tuning, error);
    if (!opened)
        return NULL;
    opened->base.has_failed_tower = has_failed_tower;
    opened->base.kernel_fallbacks = __builtin_popcount(tuning_features(&wanted) & ~tuning_features(&tuning));
    // No request should wait for the compiler. A CPU runtime is only for tests, which need few of the
    // modules.
    for (module_id module = 0;
         info->is_gpu && module < (opened->shapes.two_planes ? MODULE_LARGE_ROWS : MODULE_COUNT); module++) {
        if ((module != MODULE_VISION || options->image_tokens) && !gpu_module(opened, module, error)) {
            opened->base.close(&opened->base);
            return NULL;
        }
    }
    return &opened->base;
}
