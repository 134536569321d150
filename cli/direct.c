#include "cli/direct.h"

#include "base/clock.h"
#include "base/log.h"
#include "cli/progress.h"
#include "engine/plan.h"

static device *open_device(qw_device wanted, qw_error *error) {
    device *opened = wanted == QW_DEVICE_OPENCL ? NULL : device_open(DEVICE_LEVEL_ZERO, false, error);
    if (opened || wanted == QW_DEVICE_LEVEL_ZERO)
        return opened;
    if (wanted == QW_DEVICE_AUTO)
        log_info("passing over Level Zero: %s", error->message);
    return device_open(DEVICE_OPENCL, wanted == QW_DEVICE_OPENCL, error);
}

bool direct_open(direct_model *opened, const arguments *given, int context, qw_error *error) {
    *opened = (direct_model){0};
    qw_options options;
    if (!common_read_engine_options(given, &options, error) ||
        !(opened->weights = model_open(options.model_folder, error)))
        return false;
    if (options.device != QW_DEVICE_CPU && !(opened->device = open_device(options.device, error)))
        return fail(error, error->kind,
                    "%s. `qwarc doctor` says what is missing; `qwarc bench --device cpu` needs no GPU",
                    error->message);
    options.context = smaller(context, opened->weights->config.max_positions);
    options.cache_bytes = -1;
    memory_plan plan;
    if (!plan_memory(&options, opened->weights, !opened->device,
                     opened->device ? device_describe(opened->device) : NULL, &plan, error))
        return false;
    opened->options = plan.backend;
    return true;
}

bool direct_load(direct_model *opened, qw_error *error) {
    progress_bar bar = {.label = "loading", .counts_bytes = true};
    backend_options options = opened->options;
    options.on_load = progress_bar_update;
    options.user = &bar;
    double start = clock_seconds();
    opened->on = opened->device ? gpu_open(opened->device, opened->weights, &options, error)
                                : reference_open(opened->weights, &options, error);
    opened->gpu = opened->device ? (gpu_backend *)opened->on : NULL;
    opened->load_seconds = clock_seconds() - start;
    progress_bar_clear(&bar);
    return opened->on != NULL;
}

void direct_close(direct_model *opened) {
    if (opened->on)
        opened->on->close(opened->on);
    if (opened->device)
        device_close(opened->device);
    if (opened->weights)
        model_close(opened->weights);
}
