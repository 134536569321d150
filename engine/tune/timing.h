// Times a tuning on a model's first few layers.
#pragma once

#include "engine/check/self_check.h"
#include "engine/gpu/program.h"

typedef struct stopwatch stopwatch;

// A set of modules, a bit each.
typedef unsigned module_set;
enum { ALL_MODULES = (1 << MODULE_COUNT) - 1, STEP_MODULES = (1 << MODULE_ROWS) - 1 };

// Kernel time for the whole model: per token of a prompt, and per token decoded.
typedef struct {
    double prefill, decode;
} token_seconds;

stopwatch *stopwatch_open(const check_subject *subject, const gpu_tuning *tuning, qw_error *error);
void stopwatch_close(stopwatch *watch);

// Counts only the kernels of `modules`, and runs only the passes that use them.
bool stopwatch_time(stopwatch *watch, const gpu_tuning *tuning, module_set modules, token_seconds *out,
                    qw_error *error);
