// A model on a device with no engine above it, for the commands that measure the kernels.
#pragma once

#include "cli/common.h"
#include "engine/gpu/gpu.h"
#include "engine/placement.h"

typedef struct {
    model *weights;
    placement placed;
    device *devices[QW_MAX_GPUS]; // [placed.count]: none for --device cpu
    backend_options options;
    backend *on;      // these three come from direct_load
    gpu_backend *gpu; // the same backend, unless it is the C reference or on several GPUs
    double load_seconds;
} direct_model;

// Opens the model and the device, and checks that `context`, or the most that the model has, fits.
// Call direct_close whatever the result.
bool direct_open(direct_model *opened, const arguments *given, int context, qw_error *error);
bool direct_load(direct_model *opened, qw_error *error);
void direct_close(direct_model *opened);
