// Builds the kernels, with a model's sizes and a device's tuning as compile-time constants.
#pragma once

#include "engine/gpu/shapes.h"
#include "engine/gpu/tuning.h"

typedef enum {
    MODULE_STEP,  // products that stage their own rows, and DeltaNet
    MODULE_BATCH, // products whose rows an earlier launch staged
    MODULE_STEP_ATTENTION,
    MODULE_HEAD,
    // A chunk's modules, for two planes of activations,
    MODULE_ROWS,
    MODULE_GEMM,
    MODULE_ATTENTION,
    // the vision tower's,
    MODULE_VISION,
    // and a chunk's again for a large one's single plane: f16, or with --fast, int8.
    MODULE_LARGE_ROWS,
    MODULE_LARGE_GEMM,
    MODULE_LARGE_ATTENTION,
    MODULE_COUNT,
} module_id;

static inline module_id chunk_module(module_id module, int planes) {
    return planes == 1 ? module + (MODULE_LARGE_ROWS - MODULE_ROWS) : module;
}

// Appends a module's whole text, its constants first.
void program_source(module_id module, const gpu_shapes *shapes, const gpu_tuning *tuning,
                    const device_info *info, buffer *source);
device_module *program_build(device *gpu, module_id module, const gpu_shapes *shapes,
                             const gpu_tuning *tuning, qw_error *error);
// Equal keys mean the same module.
uint64_t program_key(module_id module, const gpu_shapes *shapes, const gpu_tuning *tuning,
                     const device_info *info);

// Changes whenever any kernel's source does.
uint64_t program_fingerprint(void);
