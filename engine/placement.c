#include "engine/placement.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "device/free_memory.h"
#include "engine/stages.h"

const char *placement_api_name(device_api api) {
    return api == DEVICE_LEVEL_ZERO ? "Level Zero" : "OpenCL";
}

qw_device placement_device(const placement *chosen) {
    for (int stage = 0; stage < chosen->count; stage++)
        if (chosen->gpus[stage].api == DEVICE_OPENCL)
            return QW_DEVICE_OPENCL;
    return chosen->count ? QW_DEVICE_LEVEL_ZERO : QW_DEVICE_CPU;
}

static void note_absence(gpu_survey *survey, const char *what, const char *cause) {
    size_t used = strlen(survey->absent);
    if (snprintf(survey->absent + used, sizeof survey->absent - used, "%s%s: %s.", used ? " " : "", what,
                 cause) < 0)
        survey->absent[used] = 0;
}

void placement_survey(gpu_survey *survey, const qw_options *options) {
    *survey = (gpu_survey){0};
    bool allow_cpu = options->device == QW_DEVICE_OPENCL || options->gpu_count > 0;
    for (device_api api = DEVICE_LEVEL_ZERO; api <= DEVICE_OPENCL; api++) {
        qw_device through = api == DEVICE_LEVEL_ZERO ? QW_DEVICE_LEVEL_ZERO : QW_DEVICE_OPENCL;
        if (options->device != QW_DEVICE_AUTO && options->device != through)
            continue;
        device_info found[DEVICE_MOST];
        qw_error cause;
        int count = device_find(api, allow_cpu, found, &cause);
        if (count == 0)
            note_absence(survey, placement_api_name(api), cause.message);
        for (int i = 0; i < count; i++) {
            if (found[i].unusable) {
                note_absence(survey, found[i].name, found[i].unusable);
                continue;
            }
            if (!found[i].shares_host_memory) // the plan looks at the system's itself
                found[i].memory_bytes = device_free_bytes(&found[i]);
            survey->candidates[survey->count++] = found[i];
        }
    }
}

// Where the survey first has that number, or NULL.
static const device_info *numbered(const gpu_survey *survey, int number) {
    for (int i = 0; i < survey->count; i++)
        if (survey->candidates[i].number == number)
            return &survey->candidates[i];
    return NULL;
}

// Of a choice of several, only those through Level Zero are dropped if there are any: OpenCL may do better.
void placement_pass_over(gpu_survey *survey, const placement *chosen, const char *cause) {
    device_api api = DEVICE_OPENCL;
    for (int stage = 0; stage < chosen->count; stage++)
        api = chosen->gpus[stage].api == DEVICE_LEVEL_ZERO ? DEVICE_LEVEL_ZERO : api;
    int kept = 0;
    for (int i = 0; i < survey->count; i++) {
        const device_info *each = &survey->candidates[i];
        bool was_chosen = false;
        for (int stage = 0; stage < chosen->count; stage++)
            was_chosen |= each->api == api && each->number == chosen->gpus[stage].number;
        if (!was_chosen)
            survey->candidates[kept++] = *each;
    }
    survey->count = kept;
    note_absence(survey, placement_api_name(api), cause);
    log_info("passing over %s through %s: %s", chosen->gpus[0].name, placement_api_name(api), cause);
}

static bool take_named(const gpu_survey *survey, const qw_options *options, placement *chosen,
                       qw_error *error) {
    *chosen = (placement){.count = options->gpu_count, .reason = "--gpu names it"};
    for (int stage = 0; stage < chosen->count; stage++) {
        const device_info *found = numbered(survey, options->gpus[stage]);
        if (!found)
            return fail(error, QW_ERROR_FAILED, "there is no usable GPU %d; `qwarc doctor` lists them. %s",
                        options->gpus[stage], survey->absent);
        chosen->gpus[stage] = *found;
    }
    return true;
}

// Each device once, from the highest rank down, and within a rank from the most memory down.
static int rank_devices(const gpu_survey *survey, const device_info *ranked[DEVICE_MOST]) {
    int count = 0;
    for (int number = 0; number < DEVICE_MOST; number++) {
        const device_info *next = numbered(survey, number);
        if (!next)
            continue;
        int place = count++;
        for (; place > 0; place--) {
            int lead = device_rank(next) - device_rank(ranked[place - 1]);
            if (lead < 0 || (lead == 0 && next->memory_bytes <= ranked[place - 1]->memory_bytes))
                break;
            ranked[place] = ranked[place - 1];
        }
        ranked[place] = next;
    }
    return count;
}

static const char *reason_for(const device_info *const *ranked, int count, int place) {
    if (count == 1)
        return "it is the only one";
    if (place > 0)
        return place + 1 == count ? "it is the only one that holds the model"
                                  : "the model does not fit on the faster ones";
    if (ranked[0]->has_matrix_units != ranked[1]->has_matrix_units)
        return "it has matrix units that qwarc uses";
    if (ranked[0]->shares_host_memory != ranked[1]->shares_host_memory)
        return "it is a discrete GPU";
    return ranked[0]->memory_bytes > ranked[1]->memory_bytes ? "it has the most free memory"
                                                             : "it is the first of its kind";
}

// Only cards under one driver are joined unasked, since two drivers may each list the same card.
static bool may_join(const device_info *a, const device_info *b) {
    return !a->shares_host_memory && !b->shares_host_memory && a->vendor == b->vendor &&
           strcmp(a->driver, b->driver) == 0;
}

static bool choose_best(const gpu_survey *survey, const qw_options *options, const model *weights,
                        placement *chosen, memory_plan *plan, qw_error *error) {
    const device_info *ranked[DEVICE_MOST];
    int count = rank_devices(survey, ranked);
    if (count == 0)
        return fail(error, QW_ERROR_FAILED, "%s", survey->absent);
    // The error that is left is that of the best device, or of the most that were joined.
    for (int place = 0; place < count; place++) {
        *chosen = (placement){1, {*ranked[place]}, .reason = reason_for(ranked, count, place)};
        if (split_plan(options, weights, chosen, plan, place == 0 ? error : NULL))
            return true;
    }
    for (int first = 0; first < count && error->kind == QW_ERROR_MEMORY; first++) {
        *chosen = (placement){1, {*ranked[first]}, .reason = "no single GPU holds the model"};
        for (int next = first + 1; next < count && chosen->count < QW_MAX_GPUS; next++) {
            if (!may_join(ranked[first], ranked[next]) || chosen->count == weights->config.layers)
                continue;
            chosen->gpus[chosen->count++] = *ranked[next];
            if (split_plan(options, weights, chosen, plan, first == 0 ? error : NULL))
                return true;
        }
    }
    return false;
}

bool placement_choose(const gpu_survey *survey, const qw_options *options, const model *weights,
                      placement *chosen, memory_plan *plan, qw_error *error) {
    bool found = options->gpu_count == 0 ? choose_best(survey, options, weights, chosen, plan, error)
                                         : take_named(survey, options, chosen, error) &&
                                               split_plan(options, weights, chosen, plan, error);
    chosen->priority = options->normal_priority ? DEVICE_PRIORITY_NORMAL : DEVICE_PRIORITY_LOW;
    return found;
}

void placement_announce(const placement *chosen) {
    for (int stage = 0; stage < chosen->count; stage++) {
        const device_info *gpu = &chosen->gpus[stage];
        char layers[48] = "";
        if (chosen->count > 1)
            snprintf(layers, sizeof layers, ", for layers %d to %d", stage ? chosen->ends[stage - 1] : 0,
                     chosen->ends[stage] - 1);
        log_info("using GPU %d, %s, through %s%s: %s", gpu->number, gpu->name, placement_api_name(gpu->api),
                 layers, chosen->reason);
        if (gpu->is_gpu && !gpu->has_matrix_units)
            log_info("%s has no matrix units that qwarc uses, so it takes the slower, portable path",
                     gpu->name);
    }
}

bool placement_open_devices(const placement *chosen, device **devices, qw_error *error) {
    for (int stage = 0; stage < chosen->count; stage++)
        if (!(devices[stage] = device_open_numbered(chosen->gpus[stage].api, chosen->gpus[stage].number,
                                                    chosen->priority, error)))
            return false;
    return true;
}

backend *placement_open_backend(const placement *chosen, device *const *devices, const model *weights,
                                const backend_options *options, qw_error *error) {
    if (chosen->count > 1)
        return stages_open(devices, chosen->ends, chosen->count, weights, options, error);
    return chosen->count ? gpu_open(devices[0], weights, options, error)
                         : reference_open(weights, options, error);
}
