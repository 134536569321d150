// Which GPUs a model runs on, and with several, which layers each one holds.
#pragma once

#include "engine/split.h"

// The devices that the options allow. A GPU that both APIs reach is there twice, first through Level Zero.
// A card's memory_bytes are only those that are free.
typedef struct {
    device_info candidates[2 * DEVICE_MOST];
    int count;
    char absent[1024]; // sentences on the APIs and the devices that could not be used
} gpu_survey;

void placement_survey(gpu_survey *survey, const qw_options *options);

// Takes the GPUs that the options name. Otherwise it takes the one of the highest rank among those that hold
// the model, or else the fewest that hold it together. It fails with QW_ERROR_MEMORY if none do, and with
// QW_ERROR_FAILED if a GPU is missing.
bool placement_choose(const gpu_survey *survey, const qw_options *options, const model *weights,
                      placement *chosen, memory_plan *plan, qw_error *error);
// Takes a choice that did not work out of the survey.
void placement_pass_over(gpu_survey *survey, const placement *chosen, const char *cause);

// The caller closes devices[chosen->count] whatever the result, and after the backend.
bool placement_open_devices(const placement *chosen, device **devices, qw_error *error);
backend *placement_open_backend(const placement *chosen, device *const *devices, const model *weights,
                                const backend_options *options, qw_error *error);

qw_device placement_device(const placement *chosen); // the one --device that reaches all of them
const char *placement_api_name(device_api api);
// Logs the choice and its reason.
void placement_announce(const placement *chosen);
