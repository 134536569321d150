// device.h's promises. They hold on OpenCL here; tests/device runs the same cases on Level Zero.
#include <dirent.h>

#include "base/buffer.h"
#include "base/files.h"
#include "device/compiler.h"
#include "tests/check.h"
#include "tests/folders.h"

static const char source[] =
    "__attribute__((reqd_work_group_size(16, 1, 1)))\n"
    "kernel void scale(global int *values, int plus) {\n"
    "    size_t i = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) +\n"
    "               get_global_id(0);\n"
    "    values[i] = values[i] * TIMES + plus;\n"
    "}\n";

enum { COUNT = 16 * 2 * 3 * 4, BYTES = COUNT * sizeof(int) };

static qw_error error;

static device *open_device(void) {
    bool level_zero = getenv("QWARC_TEST_LEVEL_ZERO") != NULL;
    device *gpu = device_open(level_zero ? DEVICE_LEVEL_ZERO : DEVICE_OPENCL, true, &error);
    const char *vendors = getenv("OCL_ICD_VENDORS");
    if (!gpu && vendors && access(vendors, F_OK) != 0)
        SKIP("Intel's CPU OpenCL runtime could not be fetched");
    CHECK_OK(gpu, error);
    return gpu;
}

static device_launch scale(device *gpu, device_buffer *values, int plus) {
    device_module *module = device_build(gpu, source, "-DTIMES=3", &error);
    CHECK_OK(module, error);
    return (device_launch){module, "scale", {2, 3, 4}, 16, 2, {{.memory = values}, {.value = plus}}, 0, 0};
}

TEST(transfers_keep_bytes_at_any_offset_and_size) {
    device *gpu = open_device();
    size_t bytes = (33 << 20) + 5;
    unsigned char *sent = malloc(bytes), *got = malloc(bytes);
    for (size_t i = 0; i < bytes; i++)
        sent[i] = (unsigned char)(i * 2654435761U >> 13);
    device_buffer *first = device_allocate(gpu, bytes + 3, &error),
                  *second = device_allocate(gpu, bytes + 1, &error);
    CHECK_OK(first && second && device_write(first, 3, sent, bytes, &error), error);
    CHECK_OK(device_copy(second, 1, first, 3, bytes, &error) && device_zero(second, 8, 4097, &error), error);
    CHECK_OK(device_read(second, 1, got, bytes, &error), error);
    memset(sent + 7, 0, 4097);
    CHECK(memcmp(sent, got, bytes) == 0);

    CHECK_INT(device_allocated_bytes(gpu), 2 * bytes + 4);
    device_free(first);
    CHECK_INT(device_allocated_bytes(gpu), bytes + 1);
    free(sent);
    free(got);
    device_close(gpu);
}

TEST(lists_replay_in_order_with_fresh_staging) {
    device *gpu = open_device();
    device_buffer *values = device_allocate(gpu, BYTES, &error),
                  *staging = device_allocate_staging(gpu, BYTES, &error);
    device_list *first = device_list_new(gpu, false, &error), *second = device_list_new(gpu, true, &error);
    device_launch launch = scale(gpu, values, 1);
    device_list_copy(first, values, 0, staging, 0, BYTES);
    device_list_launch(first, &launch);
    launch.arguments[1].value = -5;
    device_list_launch(first, &launch);
    device_list_launch(second, &launch);
    device_list_copy(second, staging, 0, values, 0, BYTES);
    CHECK_OK(device_list_close(first, &error) && device_list_close(second, &error), error);

    int *host = device_staging_memory(staging);
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < COUNT; i++)
            host[i] = i + round;
        CHECK_OK(device_submit(first, &error) && device_submit(second, &error), error);
        CHECK(!device_submit(first, &error));
        CHECK_CONTAINS(error.message, "in flight");
        CHECK_OK(device_wait(gpu, &error), error);
        for (int i = 0; i < COUNT; i++)
            CHECK_INT(host[i], (((i + round) * 3 + 1) * 3 - 5) * 3 - 5);
        CHECK(device_list_launch_seconds(second, 0) > 0);
    }
    CHECK_INT(device_list_launch_count(first), 2);
    CHECK_INT(device_list_launch_at(first, 1)->arguments[1].value, -5);
    device_close(gpu);
}

static int unfinished_unmaps;

cl_int __real_clFinish(cl_command_queue queue);
cl_int __real_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem memory, void *host, cl_uint count,
                                      const cl_event *awaited, cl_event *event);

cl_int __wrap_clFinish(cl_command_queue queue) {
    unfinished_unmaps = 0;
    return __real_clFinish(queue);
}

cl_int __wrap_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem memory, void *host, cl_uint count,
                                      const cl_event *awaited, cl_event *event) {
    unfinished_unmaps++;
    return __real_clEnqueueUnmapMemObject(queue, memory, host, count, awaited, event);
}

// Work that is left would run beside the process's exit, which destroys the driver under it.
TEST(a_closed_device_leaves_its_driver_no_work) {
    device *gpu = open_device();
    CHECK_OK(device_allocate_staging(gpu, BYTES, &error), error);
    device_close(gpu);
    CHECK_INT(unfinished_unmaps, 0);
}

static void check_refused(device *gpu, device_launch launch, const char *reason) {
    device_list *list = device_list_new(gpu, false, &error);
    device_list_launch(list, &launch);
    CHECK(!(device_list_close(list, &error) && device_submit(list, &error)));
    CHECK_CONTAINS(error.message, launch.kernel);
    CHECK_CONTAINS(error.message, reason);
    device_list_free(list);
}

TEST(mistakes_are_named_and_leave_the_device_usable) {
    device *gpu = open_device();
    device_buffer *values = device_allocate(gpu, BYTES, &error);
    device_launch good = scale(gpu, values, 0), bad = good;
    bad.kernel = "absent";
    check_refused(gpu, bad, "KERNEL_NAME");
    bad = good, bad.argument_count = 1;
    check_refused(gpu, bad, "takes 2 arguments");
    bad = good, bad.arguments[1].memory = values;
    check_refused(gpu, bad, "argument 1");
    bad = good, bad.group_size = 32;
    check_refused(gpu, bad, "GROUP_SIZE");

    CHECK(!device_zero(values, 1, BYTES, &error));
    CHECK_CONTAINS(error.message, "outside");
    CHECK(!device_copy(values, 4, values, 0, 8, &error));
    CHECK_CONTAINS(error.message, "overlaps");
    CHECK(!device_allocate(gpu, (size_t)1 << 46, &error));
    CHECK_INT(error.kind, QW_ERROR_MEMORY);
    CHECK(!device_build(gpu, source, "", &error));
    CHECK_CONTAINS(error.message, "TIMES");
    CHECK_OK(device_zero(values, 0, BYTES, &error), error);
    device_close(gpu);
}

static void check_scaling(device *gpu, const char *options, int times) {
    int host[COUNT] = {7};
    device_buffer *values = device_allocate(gpu, BYTES, &error);
    device_module *module = device_build(gpu, source, options, &error);
    device_list *list = device_list_new(gpu, false, &error);
    device_list_launch(list, &(device_launch){module, "scale", {1}, 16, 2, {{.memory = values}}, 0, 0});
    CHECK_OK(device_write(values, 0, host, BYTES, &error) && device_list_close(list, &error) &&
                 device_submit(list, &error) && device_read(values, 0, host, BYTES, &error),
             error);
    CHECK_INT(host[0], 7 * times);
}

TEST(the_module_cache_tells_options_apart_and_survives_damage) {
    const char *folder = scratch_folder();
    setenv("CACHE_DIRECTORY", folder, 1);
    device *gpu = open_device();
    check_scaling(gpu, "-DTIMES=2", 2);
    CHECK(chdir(folder) == 0 && chdir("kernels") == 0);
    struct dirent **names;
    CHECK_INT(scandir(".", &names, NULL, alphasort), 3);
    const char *entry = names[2]->d_name;

    check_scaling(gpu, "-DTIMES=5", 5);
    check_scaling(gpu, "-DTIMES=2", 2);
    buffer damaged = {0}, mended = {0};
    CHECK_OK(file_read(entry, &damaged, &error), error);
    memset(damaged.data + damaged.length / 2, 0x55, 64);
    CHECK_OK(file_replace(entry, damaged.data, damaged.length, 0600, &error), error);
    check_scaling(gpu, "-DTIMES=2", 2);
    CHECK_OK(file_read(entry, &mended, &error), error);
    CHECK(mended.length != damaged.length || memcmp(mended.data, damaged.data, mended.length) != 0);

    for (int i = 0; i < 3; i++)
        free(names[i]);
    free(names);
    buffer_free(&damaged);
    buffer_free(&mended);
    device_close(gpu);
}
