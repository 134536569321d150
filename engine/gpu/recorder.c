#include "engine/gpu/recorder.h"

recorder recorder_start(gpu_backend *gpu, qw_error *error) {
    return (recorder){.gpu = gpu, .ok = true, .error = error};
}

device_module *gpu_module(gpu_backend *gpu, module_id module, qw_error *error) {
    if (!gpu->modules[module])
        gpu->modules[module] = program_build(gpu->device, module, &gpu->shapes, &gpu->tuning, error);
    return gpu->modules[module];
}

static bool has_list(recorder *record) {
    if (record->ok && !record->list)
        record->list = device_list_new(record->gpu->device, record->gpu->observer != NULL, record->error);
    return record->ok = record->ok && record->list;
}

// Counts a command, and says whether it lies in the window.
static bool takes_command(recorder *record, double multiply_adds) {
    if (record->commands++ < record->first_command)
        return false;
    bool is_over_budget = record->most_multiply_adds && record->multiply_adds > 0 &&
                          record->multiply_adds + multiply_adds > record->most_multiply_adds;
    record->is_full |=
        is_over_budget || (record->most_commands && record->kept_commands == record->most_commands);
    if (record->is_full)
        return false;
    record->kept_commands++;
    record->multiply_adds += multiply_adds;
    return has_list(record);
}

void recorder_launch(recorder *record, module_id module, device_launch launch) {
    if (!takes_command(record, launch.multiply_adds))
        return;
    launch.module = gpu_module(record->gpu, module, record->error);
    record->ok = launch.module != NULL;
    if (record->ok)
        device_list_launch(record->list, &launch);
}

void recorder_copy(recorder *record, device_buffer *to, size_t to_offset, device_buffer *from,
                   size_t from_offset, size_t bytes) {
    if (takes_command(record, 0))
        device_list_copy(record->list, to, to_offset, from, from_offset, bytes);
}

device_list *recorder_keep(recorder *record) {
    record->ok = has_list(record) && device_list_close(record->list, record->error);
    device_list *list = record->list;
    record->list = NULL;
    if (record->ok)
        return list;
    device_list_free(list);
    return NULL;
}

bool recorder_run(recorder *record) {
    if (!record->list)
        return record->ok;
    device_list *list = recorder_keep(record);
    record->ok = record->ok && lists_submit(record->gpu, list, record->error);
    record->ok &= lists_wait(record->gpu, record->ok ? record->error : NULL);
    device_list_free(list);
    return record->ok;
}

bool recorder_replay(gpu_backend *gpu, list_key key, list_writer *write, const void *what, qw_error *error) {
    device_list *list = lists_find(gpu, key);
    if (!list) {
        recorder record = recorder_start(gpu, error);
        write(&record, what);
        if (!(list = recorder_keep(&record)))
            return false;
        lists_keep(gpu, key, list);
    }
    return lists_submit(gpu, list, error);
}

void recorder_before_layer(recorder *record, int layer, int rows) {
    size_t count = (size_t)rows * (size_t)record->gpu->shapes.config.active_experts;
    size_t bytes = count * sizeof(int32_t);
    if (recorder_forces_experts(record) && recorder_run(record))
        record->ok =
            device_write(record->gpu->scratch[EXPERT_TRACE], bytes,
                         record->trace->forced_experts + (size_t)layer * count, bytes, record->error);
}

void recorder_after_layer(recorder *record, int layer, int rows, scratch_id residual) {
    const forward_trace *trace = record->trace;
    const gpu_backend *gpu = record->gpu;
    size_t experts = (size_t)rows * (size_t)gpu->shapes.config.active_experts;
    size_t floats = (size_t)rows * (size_t)gpu->shapes.config.hidden;
    if (trace && trace->experts && recorder_run(record))
        record->ok = device_read(gpu->scratch[EXPERT_TRACE], 0, trace->experts + (size_t)layer * experts,
                                 experts * sizeof(int32_t), record->error);
    if (trace && trace->residuals && recorder_run(record))
        record->ok = device_read(gpu->scratch[residual], 0, trace->residuals + (size_t)layer * floats,
                                 floats * sizeof(float), record->error);
}
