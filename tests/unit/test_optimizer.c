// A compiler that ends the process when it optimizes, as Mesa's can.
#include <sys/wait.h>

#include "device/driver.h"
#include "engine/gpu/program.h"
#include "tests/check.h"
#include "tests/folders.h"

static device radeon = {.info = {.vendor = VENDOR_AMD, .name = "pretended", .is_gpu = true}};
static bool optimizing_is_fatal;
static const char *options_used;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(device_build) __wrap_device_build;

device_module *__wrap_device_build(device *gpu, const char *source, const char *options, qw_error *error) {
    (void)gpu, (void)source, (void)error;
    if (optimizing_is_fatal && strcmp(options, "-O2") == 0)
        _exit(9);
    options_used = options;
    return NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static const char *build(module_id module) {
    gpu_tuning tuning = tuning_defaults(&radeon.info);
    gpu_shapes shapes = shapes_of(&(model){.config.rope_theta = 1e7}, &(backend_options){0});
    program_build(&radeon, module, &shapes, &tuning, NULL);
    return options_used;
}

static void end_a_start_in(module_id module) {
    if (fork() == 0) {
        optimizing_is_fatal = true;
        build(module);
        _exit(0);
    }
    int status;
    CHECK(wait(&status) > 0 && WEXITSTATUS(status) == 9);
}

TEST(only_the_module_that_ended_two_starts_stays_unoptimized) {
    setenv("CACHE_DIRECTORY", scratch_folder(), 1);
    CHECK_STRING(build(MODULE_STEP), "-O2");
    end_a_start_in(MODULE_ATTENTION);
    end_a_start_in(MODULE_ATTENTION);
    CHECK_STRING(build(MODULE_ATTENTION), "");
    CHECK_STRING(build(MODULE_STEP), "-O2");
}

TEST(a_start_that_was_interrupted_costs_no_speed) {
    setenv("CACHE_DIRECTORY", scratch_folder(), 1);
    for (int i = 0; i < 2; i++) {
        end_a_start_in(MODULE_STEP);
        CHECK_STRING(build(MODULE_STEP), "-O2");
    }
}
