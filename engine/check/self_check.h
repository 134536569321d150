// The quick form of the kernel table, which every start must pass. A pass is cached by device, driver and
// the exact text of the kernels; a miss never is.
#pragma once

#include "engine/check/table.h"

// The device, model and options that the self-check and the tuner work on. Both take a while, so they call
// options->on_load as they go, which shows that the start is not stuck and lets it be cancelled.
typedef struct {
    device *on;
    const model *weights;
    const backend_options *options;
} check_subject;

// A miss is QW_ERROR_FAILED.
bool self_check(const check_subject *subject, const gpu_tuning *tuning, qw_error *error);
bool self_check_tower(const check_subject *subject, const gpu_tuning *tuning, qw_error *error); // alone

// Gives up the cheapest set of gpu_features that lets the kernels pass, with a warning if it is not empty.
bool self_check_or_fall_back(const check_subject *subject, gpu_tuning *tuning, qw_error *error);

// For a cache key: the device, its driver, and the kernels that this model and tuning compile to.
void describe_kernels(const check_subject *subject, const gpu_tuning *tuning, buffer *key);
// Calls that check_subject's on_load. False if the start has been cancelled.
bool subject_keep_going(void *subject);
