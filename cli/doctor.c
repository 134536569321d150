// qwarc doctor: checks each thing that serving rests on, from the kernel up to the model's answers.
#include "cli/doctor/doctor.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/version.h"
#include "cli/common.h"
#include "cli/setup/service.h"
#include "model/folder.h"
#include "model/gguf/files.h"
#include "model/lock.h"
#include "model/mmproj.h"

static void describe_model(report *to, const char *folder, const model *weights) {
    const model_config *config = &weights->config;
    const char *kind = config->is_demo ? "the demo model, " : config->is_synthetic ? "random weights, " : "";
    const matrix *experts = &weights->layers[0].moe.gate;
    char format[48], *lock = lock_own_path(folder);
    if (experts->scales)
        snprintf(format, sizeof format, "%zu-bit groups of %d", element_bytes(experts->type, 8),
                 experts->group);
    else
        snprintf(format, sizeof format, "%s", element_type_name(experts->type));
    report_add(to, "model", VERDICT_OK, NULL, "%s: %s%d layers, %d experts, %s, %s MTP head, %s", folder,
               kind, config->layers, config->experts, format, weights->mtp ? "an" : "no",
               access(lock, F_OK) == 0 ? "a lock file" : "no lock file");
    free(lock);
}

static void describe_tower(report *to, const model *weights, const qw_options *options) {
    const vision_weights *tower = weights->vision;
    if (options->image_tokens < 0)
        report_add(to, "vision", VERDICT_SKIPPED, NULL, "--image-tokens is 0");
    else if (tower)
        report_add(to, "vision", VERDICT_OK, NULL, "a tower of %d blocks of width %d", tower->config.blocks,
                   tower->config.width);
    else
        report_add(to, "vision", VERDICT_WARNING, "`sudo qwarc setup` downloads or mends the vision tower",
                   "pictures are off, because %s", weights->why_no_vision);
}

// Chooses as the engine would, and leaves no stage in `chosen` if that is the CPU.
static bool examine_memory(report *to, const machine *on, const qw_options *options, const model *weights,
                           placement *chosen, memory_plan *plan) {
    gpu_survey survey;
    qw_error error;
    placement_survey(&survey, options);
    bool has_gpu = survey.count > 0 || options->gpu_count > 0;
    bool fits = has_gpu ? placement_choose(&survey, options, weights, chosen, plan, &error)
                        : plan_memory(options, weights, true, NULL, plan, &error);
    for (int stage = 0; fits && stage < chosen->count; stage++)
        doctor_describe_choice(to, on, chosen, stage);
    if (!fits)
        return report_add(
            to, error.kind == QW_ERROR_FAILED ? "device" : "memory", VERDICT_FAILED,
            error.kind == QW_ERROR_MEMORY
                ? "if the service holds the model, `sudo systemctl stop qwarc` first; else close "
                  "programs, or lower --ctx and --chunk"
                : NULL,
            "%s", error.message);
    const qw_memory_plan *sizes = &plan->summary;
    report_add(
        to, "memory", *sizes->advice ? VERDICT_WARNING : VERDICT_OK, *sizes->advice ? sizes->advice : NULL,
        "%.1f GiB available; the model takes %.1f, and a context of %d tokens %.1f more",
        (double)sizes->available_bytes / GIB, (double)(sizes->weight_bytes + sizes->scratch_bytes) / GIB,
        sizes->context, (double)sizes->context_bytes / GIB);
    return true;
}

static void examine_kernels(report *to, const placement *chosen, const model *weights,
                            const backend_options *options) {
    if (chosen->count == 0)
        doctor_examine_kernels(to, NULL, weights, options);
    for (int stage = 0; stage < chosen->count; stage++) {
        qw_error error;
        device *gpu = device_open_numbered(chosen->gpus[stage].api, chosen->gpus[stage].number,
                                           chosen->priority, &error);
        if (gpu)
            doctor_examine_kernels(to, gpu, weights, options);
        else
            report_add(to, "kernels", VERDICT_FAILED, NULL, "%s", error.message);
        device_close(gpu);
    }
}

// Without --model, the service's model is the one that matters, once there is one.
static char *service_model(void) {
    char *folder = service_setting(SERVICE_CONFIG_FOLDER, "QWARC_MODEL");
    bool has_model = folder_has(SERVICE_MODEL_FOLDER, "config.json") || gguf_is_meant(SERVICE_MODEL_FOLDER);
    return folder || !has_model ? folder : strdup(SERVICE_MODEL_FOLDER);
}

static void examine(report *to, const arguments *given) {
    machine on = doctor_examine_machine(to, "");
    qw_options options;
    qw_error error;
    char *folder = argument_given(given, "model") ? NULL : service_model();
    bool has_folder = common_read_engine_options_for(
        given, folder ? folder : common_model_folder(given, &error), &options, &error);
    doctor_examine_drivers(to, &on, options.device);
    model *weights =
        has_folder ? model_open_with_mmproj(options.model_folder, options.mmproj_file, &error) : NULL;
    if (weights)
        describe_model(to, options.model_folder, weights);
    else
        report_add(to, "model", VERDICT_FAILED, "`sudo qwarc setup` downloads or mends it", "%s",
                   error.message);
    if (weights)
        describe_tower(to, weights, &options);
    placement chosen = {0};
    memory_plan plan;
    bool can_load = weights && examine_memory(to, &on, &options, weights, &chosen, &plan) &&
                    (chosen.count || options.device == QW_DEVICE_AUTO || options.device == QW_DEVICE_CPU);
    if (can_load)
        examine_kernels(to, &chosen, weights, &plan.backend);
    if (can_load)
        doctor_examine_sense(to, &weights->config, options);
    if (weights)
        model_close(weights);
    free(folder);
}

static int doctor(const arguments *given) {
    buffer text = {0};
    json_writer writer = {.out = &text};
    report findings = {.lines = stdout, .json = argument_flag(given, "json") ? &writer : NULL};
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "version", QWARC_VERSION);
    json_begin_array(&writer, "checks");
    examine(&findings, given);
    const int *counts = findings.counts;
    json_end_array(&writer);
    json_put_bool(&writer, "passed", counts[VERDICT_FAILED] == 0);
    json_end_object(&writer);
    if (findings.json)
        puts(text.data);
    else
        printf("\n%d ok, %d with a warning, %d failed, %d skipped\n", counts[VERDICT_OK],
               counts[VERDICT_WARNING], counts[VERDICT_FAILED], counts[VERDICT_SKIPPED]);
    buffer_free(&text);
    return counts[VERDICT_FAILED] ? EXIT_FAILED : EXIT_DONE;
}

const command doctor_command = {
    .name = "doctor",
    .summary = "check the drivers, the memory, every kernel and the model's answers",
    .description =
        "Each failure comes with its remedy. Without --model it takes the service's model, if there is one. "
        "--json makes a report for a bug tracker.",
    .tables = {common_model_options, common_engine_options, common_json_options},
    .run = doctor,
};
