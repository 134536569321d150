#include "cli/doctor/doctor.h"
#include "engine/tune/tune.h"

static const char REMEDY[] =
    "update the GPU's driver; if that does not help, report this with `qwarc doctor --json`";

typedef struct {
    report *to;
    int passed;
} tally;

static void note_result(void *user, const check_result *result) {
    tally *count = user;
    count->passed += result->passed;
    if (!result->passed)
        report_add(count->to, "kernels", VERDICT_FAILED, NULL, "%s (%s): off by %.2g, where %.2g is allowed",
                   result->stage, result->form, result->error, result->bar);
}

static bool run_table(tally *count, const check_subject *subject, qw_error *error) {
    gpu_tuning wanted;
    if (!tuning_to_start_with(subject, false, &wanted, error))
        return false;
    gpu_tuning tuning = wanted;
    // If nothing passes the self-check, the table will say more.
    if (!self_check_or_fall_back(subject, &tuning, error) && error->kind != QW_ERROR_FAILED)
        return false;
    unsigned lost = tuning_features(&wanted) & ~tuning_features(&tuning);
    for (int i = 0; i < GPU_FEATURE_COUNT; i++)
        if (lost >> i & 1)
            report_add(count->to, "kernels", VERDICT_WARNING, REMEDY,
                       "they pass only with %s, which is slower", gpu_features[i].fallback);
    gpu_shapes shapes = shapes_of(subject->weights, subject->options);
    return check_kernels(subject->on, &shapes, &tuning,
                         &(check_request){.on_result = note_result, .user = count}, error);
}

void doctor_examine_kernels(report *to, device *gpu, const model *weights, const backend_options *options) {
    qw_error error;
    tally count = {to, 0};
    if (!gpu)
        report_add(to, "kernels", VERDICT_SKIPPED, NULL, "there is no device to run them on");
    else if (run_table(&count, &(check_subject){gpu, weights, options}, &error))
        report_add(to, "kernels", VERDICT_OK, NULL, "all %d comparisons with the C reference pass",
                   count.passed);
    else
        report_add(to, "kernels", VERDICT_FAILED, error.kind == QW_ERROR_INPUT ? NULL : REMEDY, "%s",
                   error.message);
}
