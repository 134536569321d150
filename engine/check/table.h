// The kernel table: runs every kernel on a device, and compares each stage with its twin in plain C.
// It goes through engine/backend.h as the engine does, so it holds however the kernels divide the work.
#pragma once

#include "engine/gpu/shapes.h"
#include "engine/gpu/tuning.h"

typedef struct {
    const char *stage, *form;
    double error, bar; // the worst row's relative L2, or with a bar of 0, a count of mismatches
    bool passed;
} check_result;

typedef struct {
    bool is_quick;                                             // a few layers and rows, as at start
    void (*on_result)(void *user, const check_result *result); // optional, like the next
    bool (*keep_going)(void *user);
    void *user;
    bool has_only_tower; // leaves the language model's kernels out
} check_request;

// Checks the kernels that these shapes and this tuning compile to. A miss, or a kernel that does not build,
// is QW_ERROR_FAILED.
bool check_kernels(device *on, const gpu_shapes *shapes, const gpu_tuning *tuning,
                   const check_request *request, qw_error *error);
