// Divides a model's layers among GPUs, and plans their memory as if it were one device's.
#pragma once

#include "engine/plan.h"

// Where a model runs. Each device is a *stage* with a range of layers; see engine/stages.h.
typedef struct {
    int count; // of stages; 0 is the C reference
    device_info gpus[QW_MAX_GPUS];
    int ends[QW_MAX_GPUS]; // the layer after each stage's last
    const char *reason;    // why these devices
    device_priority priority;
} placement;

// Fills in where->ends and the plan, for one stage or more. The cuts leave the most room for context.
bool split_plan(const qw_options *options, const model *weights, placement *where, memory_plan *plan,
                qw_error *error);
