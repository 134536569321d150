// One run of the kernel table: the model made for it, the backend under test, and the misses so far.
// table.c owns it, and passes it to each part of the table.
#pragma once

#include "engine/check/check_model.h"
#include "engine/check/table.h"
#include "engine/gpu/gpu.h"

enum { CHECK_PAGES = 5, CHECK_CHUNK = 640, CHECK_IMAGE_TOKENS = 70 };

// What one layer of the model checks.
typedef struct {
    const char *name;
    layer_recipe recipe;
    bool is_quick; // the self-check has it too
} layer_case;

typedef struct {
    const check_request *request;
    const layer_case *const *cases; // by layer
    const model *weights;
    gpu_backend *gpu;
    backend *on;                // the same, as the engine sees it
    int32_t pages[CHECK_PAGES]; // a page table, in reverse order so that the kernels must use it
    int misses;
    qw_error first_miss, *error;
} checker;

// Counts a miss unless error <= bar, and passes the result on to whoever asked for the check.
void checker_report(checker *self, const char *stage, const char *form, double error, double bar);
// False, with the error set, once the check has been cancelled.
bool checker_keep_going(checker *self);

// These report their results, and fail only if they could not run.
bool check_stages(checker *self);
bool check_selection(checker *self);
bool check_neighbours(checker *self);
bool check_pictures(checker *self);
