// The quick form of the kernel table, which every start must pass. A pass is cached by device, driver and
// the exact text of the kernels; a miss never is.
#pragma once

#include "engine/check/table.h"

// What start-up checks and tuning work on. They call options->on_load to show that they are alive.
typedef struct {
    device *on;
    const model *weights;
    const backend_options *options;
} check_subject;

bool self_check(const check_subject *subject, const gpu_tuning *tuning, qw_error *error);

// Gives up the cheapest set of gpu_features that lets the kernels pass, with a warning if it is not empty.
bool self_check_or_fall_back(const check_subject *subject, gpu_tuning *tuning, qw_error *error);

// For a cache key: the device, its driver, and the kernels that this model and tuning compile to.
void describe_kernels(const check_subject *subject, const gpu_tuning *tuning, buffer *key);
bool subject_keep_going(void *subject);
