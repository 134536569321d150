// Writes launches into lists, and runs lists.
#pragma once

#include "engine/gpu/gpu.h"

// After a failure a recorder does nothing more, so recording code need not check each call.
typedef struct {
    gpu_backend *gpu;
    int rows;
    int position; // of row 0. A list that is replayed uses it only to pick the profile and to count costs.
    const forward_trace *trace;
    bool (*keep_going)(void *user); // optional; asked between submissions
    void *user;
    double most_multiply_adds; // in one submission, unless a single launch has more; 0 is no limit

    device_list *list, *running;
    double multiply_adds; // in `list`
    bool ok;
    qw_error *error;
} recorder;

recorder recorder_start(gpu_backend *gpu, int position, int rows, qw_error *error);
// Ends by handing over the closed list, or NULL.
device_list *recorder_keep(recorder *record);
// Waits for the last part and submits this one, so that the next is recorded while it runs.
void recorder_submit(recorder *record);
// Submits and waits. Recording may go on afterwards.
bool recorder_finish(recorder *record);

void recorder_launch(recorder *record, module_id module, device_launch launch);
// With no `from`, it zeroes.
void recorder_copy(recorder *record, device_buffer *to, size_t to_offset, device_buffer *from,
                   size_t from_offset, size_t bytes);

// With a trace, these run the recording so far, to force a layer's experts and to read its results.
void recorder_before_layer(recorder *record, int layer);
void recorder_after_layer(recorder *record, int layer);

bool gpu_submit(gpu_backend *gpu, device_list *list, qw_error *error);
bool gpu_wait(gpu_backend *gpu, qw_error *error);
// Frees the lists that decode replays, since something that they name is about to change.
bool gpu_forget_lists(gpu_backend *gpu, qw_error *error);

// For the initialiser of a device_launch.
#define ARGUMENTS(...)                                                                                       \
    .arguments = {__VA_ARGS__},                                                                              \
    .argument_count = sizeof((device_argument[]){__VA_ARGS__}) / sizeof(device_argument)
#define BUFFER(name)                                                                                         \
    { .memory = (name) }
#define SCRATCH(id)                                                                                          \
    { .memory = record->gpu->scratch[id] }
#define NUMBER(number)                                                                                       \
    { .value = (number) }

// For costs: the bytes of a packed matrix.
double packed_bytes(const gpu_backend *gpu, int depth, int columns);

static inline int is_forced(const recorder *record) {
    return record->trace && record->trace->forced_experts;
}
