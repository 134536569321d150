#include "cli/direct.h"

#include "base/clock.h"
#include "cli/progress.h"
#include "model/mmproj.h"

bool direct_open(direct_model *opened, const arguments *given, int context, qw_error *error) {
    *opened = (direct_model){0};
    qw_options options;
    if (!common_read_engine_options(given, &options, error) ||
        !(opened->weights = model_open_with_mmproj(options.model_folder, options.mmproj_file, error)))
        return false;
    options.context = smaller(context, opened->weights->config.max_positions);
    options.cache_bytes = -1;
    memory_plan plan;
    gpu_survey survey;
    placement_survey(&survey, &options);
    if (options.device != QW_DEVICE_CPU && survey.count == 0)
        return fail(error, QW_ERROR_FAILED,
                    "%s `qwarc doctor` says what is missing; `qwarc bench --device cpu` needs no GPU",
                    survey.absent);
    if (options.device == QW_DEVICE_CPU
            ? !plan_memory(&options, opened->weights, true, NULL, &plan, error)
            : !placement_choose(&survey, &options, opened->weights, &opened->placed, &plan, error))
        return false;
    placement_announce(&opened->placed);
    opened->options = plan.backend;
    return placement_open_devices(&opened->placed, opened->devices, error);
}

bool direct_load(direct_model *opened, qw_error *error) {
    progress_bar bar = {.label = "loading", .counts_bytes = true};
    backend_options options = opened->options;
    options.on_load = progress_bar_update;
    options.user = &bar;
    double start = clock_seconds();
    opened->on = placement_open_backend(&opened->placed, opened->devices, opened->weights, &options, error);
    opened->gpu = opened->placed.count == 1 ? (gpu_backend *)opened->on : NULL;
    opened->load_seconds = clock_seconds() - start;
    progress_bar_clear(&bar);
    return opened->on != NULL;
}

void direct_close(direct_model *opened) {
    if (opened->on)
        opened->on->close(opened->on);
    for (int stage = 0; stage < opened->placed.count; stage++)
        device_close(opened->devices[stage]);
    if (opened->weights)
        model_close(opened->weights);
}
