// What the parts of the kernel table share.
#pragma once

#include "engine/check/specimen.h"
#include "engine/check/table.h"
#include "engine/gpu/gpu.h"

enum { RIG_PAGES = 5, RIG_CHUNK = 640 };

typedef struct {
    const char *name;
    layer_recipe recipe;
    bool is_quick;
} layer_case;

typedef struct {
    const check_request *request;
    const layer_case *const *cases; // by layer
    const model *weights;
    gpu_backend *gpu;
    backend *on; // the same
    int32_t pages[RIG_PAGES];
    int misses;
    qw_error first_miss, *error;
} rig;

void rig_report(rig *self, const char *stage, const char *form, double error, double bar);
bool rig_keep_going(rig *self);

// These report their results, and fail only if they could not run.
bool check_stages(rig *self);
bool check_selection(rig *self);
bool check_neighbours(rig *self);
