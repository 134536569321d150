// Cases that need the test driver; test_level_zero.py runs them. Those named "mistake" must be killed by it.
#include <limits.h>
#include <sys/syscall.h>
#include <time.h>

#include "base/files.h"
#include "device/driver.h"
#include "device/level_zero_api.h"
#include "tests/check.h"

static qw_error error;
static device *gpu;
static device_buffer *values, *staging;
static device_list *list;
static int clock_speed = 1;

// Takes libc's place, so that a minute's wait can pass in a moment.
int clock_gettime(clockid_t clock, struct timespec *now) { // NOLINT(readability-inconsistent-*)
    int status = (int)syscall(SYS_clock_gettime, clock, now);
    long long nanoseconds = (long long)now->tv_nsec * clock_speed;
    *now = (struct timespec){now->tv_sec * clock_speed + nanoseconds / 1000000000, nanoseconds % 1000000000};
    return status;
}

static void steer(const char *name, const char *text) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", getenv("QWARC_TEST_DRIVER"), name);
    CHECK_OK(file_replace(path, text, strlen(text), 0600, &error), error);
}

// Records: staging to values, add one at `index`, values to staging.
static void record(int index) {
    CHECK_OK(gpu = device_open(DEVICE_LEVEL_ZERO, false, &error), error);
    values = device_allocate(gpu, 40, &error);
    staging = device_allocate_staging(gpu, 40, &error);
    device_module *module =
        device_build(gpu, "kernel void add(global int *v, int i) { v[i] += 1; }", "", &error);
    CHECK_OK(values && staging && module && (list = device_list_new(gpu, false, &error)), error);
    device_list_copy(list, values, 0, staging, 0, 40);
    device_list_launch(
        list, &(device_launch){module, "add", {1}, 1, 2, {{.memory = values}, {.value = index}}, 0, 0});
    device_list_copy(list, staging, 0, values, 0, 40);
    CHECK_OK(device_list_close(list, &error), error);
}

static bool run(void) {
    return device_submit(list, &error) && device_wait(gpu, &error);
}

TEST(memory_starts_as_nan_and_work_runs_at_the_wait) {
    record(0);
    float first;
    CHECK_OK(device_read(values, 0, &first, sizeof first, &error), error);
    CHECK(isnan(first));
    int *host = device_staging_memory(staging);
    *host = 41;
    CHECK_OK(device_submit(list, &error), error);
    CHECK_INT(*host, 41);
    CHECK_OK(device_wait(gpu, &error), error);
    CHECK_INT(*host, 42);
    device_close(gpu);
}

// The caller arranges a loss within the first run.
TEST(a_lost_device_is_reported_and_stays_lost) {
    record(0);
    CHECK(!run());
    CHECK_INT(error.kind, QW_ERROR_DEVICE_LOST);
    device_close(gpu);
    gpu = device_open(DEVICE_LEVEL_ZERO, false, &error);
    CHECK(!gpu || !device_allocate(gpu, 1, &error));
    CHECK_INT(error.kind, QW_ERROR_DEVICE_LOST);
    if (gpu)
        device_close(gpu);
}

TEST(a_hung_device_ends_the_wait) {
    record(0);
    steer("hang", "");
    clock_speed = 1000;
    CHECK(!run());
    CHECK_INT(error.kind, QW_ERROR_DEVICE_HUNG);
    device_close(gpu);
    fflush(NULL);
    _exit(0); // what a hung device holds is leaked on purpose
}

TEST(mistake_write_in_flight) {
    record(0);
    device_submit(list, &error);
    *(int *)device_staging_memory(staging) = 1;
    device_wait(gpu, &error);
}

TEST(mistake_plain_pointer) {
    record(0);
    int plain[10];
    device_list *other = device_list_new(gpu, false, &error);
    device_launch launch = *device_list_launch_at(list, 0);
    launch.arguments[0].memory = &(device_buffer){.handle = plain};
    device_list_launch(other, &launch);
    device_list_close(other, &error);
}

TEST(mistake_resubmit) {
    record(0);
    device_submit(list, &error);
    gpu->driver->submit(list, &error);
}

TEST(mistake_freed_buffer) {
    record(0);
    device_free(values);
    run();
}

TEST(mistake_write_past_the_end) {
    record(10);
    run();
    device_close(gpu);
}

// Only the loader's validation layer objects to this, so it shows that the layer is on.
TEST(validation_is_on) {
    record(0);
    level_zero_device found[MAX_LEVEL_ZERO_DEVICES];
    CHECK_INT(level_zero_find(found, &error), 2);
    ze_context_handle_t context;
    CHECK_INT(ze.ContextCreate(found[0].driver, &(ze_context_desc_t){.flags = 0xff}, &context),
              ZE_RESULT_ERROR_INVALID_ENUMERATION);
    device_close(gpu);
}
