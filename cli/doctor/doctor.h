// The parts of `qwarc doctor`. Each adds its findings to one report.
#pragma once

#include <stdio.h>

#include "base/json.h"
#include "engine/placement.h"

typedef enum { VERDICT_OK, VERDICT_WARNING, VERDICT_FAILED, VERDICT_SKIPPED, VERDICT_COUNT } verdict;

// Findings go out as they are made: as lines, or as objects in an array that the caller has begun.
typedef struct {
    FILE *lines;
    json_writer *json;
    int counts[VERDICT_COUNT];
} report;

// `remedy` is shown with a warning or a failure, and may be NULL. Returns false for a failure.
bool report_add(report *to, const char *check, verdict result, const char *remedy, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

static inline verdict verdict_of(bool passed) {
    return passed ? VERDICT_OK : VERDICT_FAILED;
}

typedef struct {
    char distribution[32], release[32]; // os-release's ID and VERSION_ID
    bool has_intel_gpu, is_panther_lake, has_amd_gpu;
} machine;

// The system, the kernel, the GPU's kernel driver and render node, and power. `root` is "" on a real machine.
machine doctor_examine_machine(report *to, const char *root);

// The loader, the drivers and every GPU that they list.
void doctor_examine_drivers(report *to, const machine *on, qw_device wanted);
// A device that the model would run on, and why.
void doctor_describe_choice(report *to, const machine *on, const placement *chosen, int stage);
void doctor_judge_driver_version(report *to, const machine *on, const char *version);

// The whole kernel table, on the kernels that this model would run on. `gpu` may be NULL.
void doctor_examine_kernels(report *to, device *gpu, const model *weights, const backend_options *options);

// Whether the model makes sense. A wrongly bound tensor passes every comparison with our own reference.
void doctor_examine_sense(report *to, const model_config *config, qw_options options);
