#include "engine/check/self_check.h"

#include <inttypes.h>

#include "base/cache.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/version.h"
#include "engine/gpu/program.h"

void describe_kernels(const check_subject *subject, const gpu_tuning *tuning, buffer *key) {
    const device_info *info = device_describe(subject->on);
    gpu_shapes shapes = shapes_of(subject->weights, subject->options);
    buffer_printf(key, "%s\n%s\n%s\n%d %d %d\n", QWARC_VERSION, info->name, info->driver, info->api,
                  shapes.exact, shapes.fast);
    for (module_id module = 0; module < MODULE_COUNT; module++)
        buffer_printf(key, "%016" PRIx64 "\n", program_key(module, &shapes, tuning, info));
    tuning_print(tuning, key);
}

bool subject_keep_going(void *subject) {
    const backend_options *options = ((const check_subject *)subject)->options;
    return !options->on_load || options->on_load(options->user, 0, 1);
}

static bool check_once(const check_subject *subject, const gpu_tuning *tuning, bool has_only_tower,
                       qw_error *error) {
    buffer key = {0}, verdict = {0};
    buffer_append_string(&key, has_only_tower ? "tower\n" : "");
    describe_kernels(subject, tuning, &key);
    bool passed = cache_load("self-check", key.data, &verdict);
    if (!passed) {
        double start = clock_seconds();
        gpu_shapes shapes = shapes_of(subject->weights, subject->options);
        check_request quick = {.is_quick = true,
                               .keep_going = subject_keep_going,
                               .user = (void *)subject,
                               .has_only_tower = has_only_tower};
        passed = check_kernels(subject->on, &shapes, tuning, &quick, error);
        if (passed)
            cache_store("self-check", key.data, "passed", 6);
        log_debug("the self-check took %.1f s, with building the kernels", clock_seconds() - start);
    }
    buffer_free(&key);
    buffer_free(&verdict);
    return passed;
}

bool self_check(const check_subject *subject, const gpu_tuning *tuning, qw_error *error) {
    return check_once(subject, tuning, false, error);
}

bool self_check_tower(const check_subject *subject, const gpu_tuning *tuning, qw_error *error) {
    return check_once(subject, tuning, true, error);
}

static void warn_of_fallback(const char *device_name, const qw_error *miss, unsigned lost) {
    buffer fallbacks = {0};
    for (int i = 0; i < GPU_FEATURE_COUNT; i++)
        if (lost >> i & 1)
            buffer_printf(&fallbacks, "%s%s", fallbacks.length ? " and " : "", gpu_features[i].fallback);
    log_warning("the kernels failed their self-check on %s (%s); they pass with %s, which is slower",
                device_name, miss->message, fallbacks.data);
    buffer_free(&fallbacks);
}

bool self_check_or_fall_back(const check_subject *subject, gpu_tuning *tuning, qw_error *error) {
    if (self_check(subject, tuning, error))
        return true;
    qw_error first = *error;
    const char *name = device_describe(subject->on)->name;
    // Counting through the sets of features tries every cheaper loss before a dearer one.
    for (unsigned lost = 1; lost < 1U << GPU_FEATURE_COUNT && error->kind == QW_ERROR_FAILED; lost++) {
        gpu_tuning safer = tuning_without(*tuning, device_describe(subject->on), lost);
        bool is_in_use = (tuning_features(tuning) & lost) == lost;
        bool was_tried = !safer.matrix_units && // the portable path uses neither of these
                         (safer.assembly != tuning->assembly || safer.warp_groups != tuning->warp_groups);
        if (is_in_use && !was_tried && self_check(subject, &safer, error)) {
            warn_of_fallback(name, &first, lost);
            *tuning = safer;
            return true;
        }
    }
    if (error->kind == QW_ERROR_FAILED)
        fail(error, QW_ERROR_FAILED, "the kernels failed their self-check on %s: %s; see `qwarc doctor`",
             name, first.message);
    return false;
}
