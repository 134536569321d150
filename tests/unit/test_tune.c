// The tuner's search and cache, on a pretended device: this file stands in for its stopwatch and its table.
#include "base/power.h"
#include "device/driver.h"
#include "engine/tune/tune.h"
#include "tests/check.h"
#include "tests/folders.h"

static bool on_battery, has_faults, has_fluke, has_valley;
static int timings, dropped;
static qw_error failure;
static device gpu = {
    .info = {.vendor = VENDOR_INTEL, .name = "pretended", .is_gpu = true, .has_matrix_units = true}};
static backend_options options = {.token_count = 100};
static const check_subject SUBJECT = {&gpu, &(model){.config.rope_theta = 1e7}, &options};

bool power_is_from_battery(const char *root) {
    (void)root;
    return on_battery;
}

stopwatch *stopwatch_open(const check_subject *subject, const gpu_tuning *tuning, qw_error *error) {
    (void)tuning, (void)error;
    return (stopwatch *)subject;
}

void stopwatch_close(stopwatch *watch) {
    (void)watch;
}

// More splits and more tokens are faster; nothing else matters.
bool stopwatch_time(stopwatch *watch, const gpu_tuning *tuning, module_set modules, token_seconds *out,
                    qw_error *error) {
    (void)watch;
    timings++;
    *out = (token_seconds){modules >> MODULE_LARGE_ATTENTION & 1 ? 1.0 / tuning->attention_tokens : 0,
                           modules >> MODULE_STEP_ATTENTION & 1 ? 1.0 / tuning->attention_splits : 0};
    if (has_valley && modules >> MODULE_LARGE_GEMM & 1) { // as on an H100: 8 x 4 is best, and 16 x 2 next
        static const double by_tiles[3][2] = {{1.0, 1.0}, {1.05, 0.9}, {0.95, 1.25}};
        out->prefill += by_tiles[tuning->gemm_row_tiles / 8][tuning->gemm_column_tiles / 4];
    }
    if (tuning->short_context != tuning_defaults(&gpu.info).short_context)
        return fail(error, QW_ERROR_DEVICE_LOST, "short_context is not the tuner's");
    if (has_fluke && tuning->head_groups == 8) { // fast the first time, and then very slow
        static int times;
        out->decode *= times++ ? 1000 : 0.5;
    }
    return !has_faults || tuning->attention_tokens < 8 || fail(error, QW_ERROR_FAILED, "it does not build");
}

bool check_kernels(device *on, const gpu_shapes *shapes, const gpu_tuning *tuning,
                   const check_request *request, qw_error *error) {
    (void)on, (void)shapes, (void)request;
    return !has_faults || tuning->attention_splits <= 66 || fail(error, QW_ERROR_FAILED, "it is wrong");
}

static void count_dropped(void *user, const tune_trial *trial) {
    (void)user;
    dropped += trial->dropped != NULL;
}

static void use_empty_cache(void) {
    setenv("CACHE_DIRECTORY", scratch_folder(), 1);
}

static gpu_tuning tuned(double seconds, tune_outcome *outcome) {
    gpu_tuning tuning = tuning_defaults(&gpu.info);
    CHECK_OK(tuning_parse(&tuning, "attention_tokens=2,attention_splits=12", &failure) &&
                 tune_search(&SUBJECT, &(tune_request){.seconds = seconds, .on_trial = count_dropped},
                             &tuning, outcome, &failure),
             failure);
    return tuning;
}

static gpu_tuning started(void) {
    gpu_tuning tuning;
    timings = 0;
    CHECK_OK(tuning_to_start_with(&SUBJECT, true, &tuning, &failure), failure);
    return tuning;
}

TEST(the_fastest_is_kept_and_later_starts_use_it) {
    use_empty_cache();
    tune_outcome outcome;
    gpu_tuning best = tuned(60, &outcome);
    CHECK_INT(best.attention_tokens, 8);
    CHECK_INT(best.attention_splits, MAX_ATTENTION_SPLITS);
    CHECK_INT(best.state_lag, tuning_defaults(&gpu.info).state_lag);
    CHECK_NEAR(outcome.before.prefill / outcome.after.prefill, 4, 1e-9);
    options.token_count = 90; // as when the tokenizer is open
    gpu_tuning later = started();
    CHECK(memcmp(&later, &best, sizeof best) == 0);
    CHECK_INT(timings, 0);
}

TEST(a_tile_shape_is_found_behind_worse_neighbours) {
    use_empty_cache();
    has_valley = true;
    gpu_tuning best = tuned(60, &(tune_outcome){0});
    CHECK_INT(best.gemm_row_tiles, 8);
    CHECK_INT(best.gemm_column_tiles, 4);
}

TEST(variants_that_do_not_build_or_are_wrong_are_dropped) {
    use_empty_cache();
    has_faults = true;
    gpu_tuning best = tuned(60, &(tune_outcome){0});
    CHECK_INT(best.attention_tokens, 4);
    CHECK_INT(best.attention_splits, 66);
    CHECK(dropped >= 3);
}

TEST(a_result_that_is_slower_than_the_start_is_not_kept) {
    use_empty_cache();
    has_fluke = true;
    gpu_tuning best = tuned(60, &(tune_outcome){0});
    CHECK_INT(best.head_groups, tuning_defaults(&gpu.info).head_groups);
    CHECK_INT(best.attention_splits, 12);
}

TEST(no_variant_begins_after_the_time_limit) {
    use_empty_cache();
    tune_outcome outcome;
    CHECK_INT(tuned(0, &outcome).attention_splits, 12);
    CHECK(outcome.ran_out_of_time);
}

TEST(the_first_start_tunes_quickly_and_a_new_driver_does_so_again) {
    use_empty_cache();
    int splits = started().attention_splits;
    CHECK(splits > tuning_defaults(&gpu.info).attention_splits && splits < MAX_ATTENTION_SPLITS);
    CHECK_INT(started().attention_splits, splits);
    CHECK_INT(timings, 0);
    strcpy(gpu.info.driver, "newer");
    started();
    CHECK(timings > 0);
}

TEST(a_tune_made_on_battery_is_redone_once_on_mains) {
    use_empty_cache();
    on_battery = true;
    started();
    started();
    CHECK_INT(timings, 0);
    on_battery = false;
    started();
    CHECK(timings > 0);
    started();
    CHECK_INT(timings, 0);
}

TEST(the_tuning_option_overrides_the_cache_and_prevents_a_quick_tune) {
    use_empty_cache();
    options.tuning = "attention_splits=12";
    started();
    CHECK_INT(timings, 0);
    tuned(60, &(tune_outcome){0});
    CHECK_INT(started().attention_splits, 12);
    CHECK_INT(started().attention_tokens, 8);
}

TEST(without_wgmma_hopper_takes_the_tuning_of_other_nvidia_gpus) {
    device_info ampere = {.vendor = VENDOR_NVIDIA, .is_gpu = true, .has_matrix_units = true}, hopper = ampere;
    hopper.has_warp_groups = true;
    gpu_tuning with = tuning_defaults(&hopper), wanted = tuning_defaults(&ampere), asked = with;
    CHECK(with.warp_groups && with.gemm_row_tiles > wanted.gemm_row_tiles);
    gpu_tuning fallen = tuning_without(with, &hopper, tuning_features(&with) & ~tuning_features(&wanted));
    CHECK(memcmp(&fallen, &wanted, sizeof wanted) == 0);
    qw_error error;
    CHECK_OK(tuning_override(&asked, &hopper, "warp_groups=0", &error), error);
    CHECK(memcmp(&asked, &wanted, sizeof wanted) == 0);
    CHECK(!tuning_override(&asked, &ampere, "warp_groups=1", &error));
    CHECK_CONTAINS(error.message, "compute capability 9.0");
}

TEST(wgmma_and_mma_are_tuned_apart) {
    use_empty_cache();
    gpu.info.vendor = VENDOR_NVIDIA;
    gpu.info.has_warp_groups = true;
    int splits = tuned(60, &(tune_outcome){0}).attention_splits;
    CHECK(splits != tuning_defaults(&gpu.info).attention_splits);
    options.tuning = "warp_groups=0";
    gpu_tuning with_mma = started(), wanted = tuning_defaults(&gpu.info);
    CHECK_OK(tuning_override(&wanted, &gpu.info, options.tuning, &failure), failure);
    CHECK(memcmp(&with_mma, &wanted, sizeof wanted) == 0);
    options.tuning = NULL;
    CHECK_INT(started().attention_splits, splits);
}
