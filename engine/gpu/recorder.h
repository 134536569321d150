// Writes launches and copies, the *commands*, into lists.
#pragma once

#include "engine/gpu/lists.h"

// After a failure a recorder does nothing more, so recording code need not check each call.
typedef struct {
    gpu_backend *gpu;
    const forward_trace *trace;

    // A chunk is recorded a submission at a time: each time the whole pass is walked, and only a window of
    // its commands is kept. The window starts at `first_command`, and ends before the launch that would take
    // it past `most_multiply_adds`, or after `most_commands`. Zero is no limit.
    int first_command, most_commands;
    double most_multiply_adds;
    int commands, kept_commands; // seen so far, and of those, in the window
    double multiply_adds;        // in the window
    bool is_full;                // a command has been left for the next window

    device_list *list;
    bool ok;
    qw_error *error;
} recorder;

recorder recorder_start(gpu_backend *gpu, qw_error *error);
// Ends by handing over the closed list, or NULL.
device_list *recorder_keep(recorder *record);
// Submits and waits. Recording may go on afterwards.
bool recorder_run(recorder *record);

// Submits the list that is kept under `key`. If there is none, `write` records it first.
typedef void list_writer(recorder *record, const void *what);
bool recorder_replay(gpu_backend *gpu, list_key key, list_writer *write, const void *what, qw_error *error);

void recorder_launch(recorder *record, module_id module, device_launch launch);
// With no `from`, it zeroes.
void recorder_copy(recorder *record, device_buffer *to, size_t to_offset, device_buffer *from,
                   size_t from_offset, size_t bytes);

// With a trace, these run the recording so far, to force a layer's experts and to read its results.
void recorder_before_layer(recorder *record, int layer, int rows);
void recorder_after_layer(recorder *record, int layer, int rows, scratch_id residual);

// For the initialiser of a device_launch.
#define ARGUMENTS(...)                                                                                       \
    .arguments = {__VA_ARGS__},                                                                              \
    .argument_count = sizeof((device_argument[]){__VA_ARGS__}) / sizeof(device_argument)
#define BUFFER(name)                                                                                         \
    { .memory = (name) }
#define SCRATCH(id) BUFFER(record->gpu->scratch[id])
#define TABLE(id) BUFFER(record->gpu->tables[id].on_device)
#define NUMBER(number)                                                                                       \
    { .value = (number) }

static inline int recorder_forces_experts(const recorder *record) {
    return record->trace && record->trace->forced_experts;
}
