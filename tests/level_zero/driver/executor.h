// The executor is the part of the test driver that runs kernels. The driver is built twice, once with each:
// cpu_runtime.c passes them to Intel's CPU OpenCL runtime, and tests/xe3/executor.c interprets Xe3 machine
// code.
#pragma once

#include "tests/level_zero/driver/driver.h"

// What an executor says of a kernel. It lives until executor_free_kernel.
typedef struct {
    void *handle;
    uint32_t argument_count;
    size_t local_bytes, spill_bytes;
    size_t required_group_size[3]; // zeros if any will do
} kernel_code;

// A kernel with the arguments and sizes that it has been given so far. A list keeps a copy for each launch.
struct _ze_kernel_handle_t {
    kernel_code code;
    size_t group_size[3];
    bool is_set[MAX_ARGUMENTS];
    region buffers[MAX_ARGUMENTS]; // with no owner where the argument is a number
    int32_t numbers[MAX_ARGUMENTS];
};

bool executor_open(void);
// Fills in the name, and whatever leads qwarc to the OpenCL device that compiles for this executor.
void executor_identify(ze_device_properties_t *properties);

ze_result_t executor_load_module(const ze_module_desc_t *description, void **module);
void executor_free_module(void *module);
bool executor_find_kernel(void *module, const char *name, kernel_code *found);
void executor_free_kernel(kernel_code *code);
bool executor_takes_argument(const kernel_code *code, uint32_t index, size_t size, const void *value);

// Launches run in order. One may still be running until executor_finish, which says whether all succeeded.
void executor_launch(const struct _ze_kernel_handle_t *kernel, const ze_group_count_t *groups);
bool executor_finish(void);
