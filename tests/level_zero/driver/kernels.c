// Modules and kernels, held to the B390's limits.
#include <stdlib.h>
#include <string.h>

#include "tests/level_zero/driver/executor.h"

enum { MAX_GROUP_SIZE = 1024, MAX_LOCAL_BYTES = 128 << 10 };

static ze_result_t create_module(ze_context_handle_t context, ze_device_handle_t device,
                                 const ze_module_desc_t *description, ze_module_handle_t *module,
                                 ze_module_build_log_handle_t *log) {
    if (description->format != ZE_MODULE_FORMAT_NATIVE)
        return ZE_RESULT_ERROR_UNSUPPORTED_FEATURE;
    if (log) {
        *log = zeroed(sizeof(void *));
        live_objects++;
    }
    ze_result_t result = executor_load_module(description, (void **)module);
    live_objects += result == OK;
    return result;
}

static ze_result_t destroy_module(ze_module_handle_t module) {
    executor_free_module(module);
    live_objects--;
    return OK;
}

static ze_result_t read_log(ze_module_build_log_handle_t log, size_t *size, char *text) {
    if (text && *size > 0)
        *text = 0;
    *size = 1;
    return OK;
}

static ze_result_t destroy_log(ze_module_build_log_handle_t log) {
    free(log);
    live_objects--;
    return OK;
}

static ze_result_t create_kernel(ze_module_handle_t module, const ze_kernel_desc_t *description,
                                 ze_kernel_handle_t *handle) {
    kernel_code code;
    if (!executor_find_kernel(module, description->pKernelName, &code))
        return ZE_RESULT_ERROR_INVALID_KERNEL_NAME;
    if (code.local_bytes > MAX_LOCAL_BYTES) {
        executor_free_kernel(&code);
        return ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
    }
    *handle = zeroed(sizeof **handle);
    (*handle)->code = code;
    live_objects++;
    return OK;
}

static ze_result_t destroy_kernel(ze_kernel_handle_t handle) {
    executor_free_kernel(&handle->code);
    free(handle);
    live_objects--;
    return OK;
}

static ze_result_t describe_kernel(ze_kernel_handle_t handle, ze_kernel_properties_t *properties) {
    properties->numKernelArgs = handle->code.argument_count;
    properties->spillMemSize = (uint32_t)handle->code.spill_bytes;
    return OK;
}

static ze_result_t set_group_size(ze_kernel_handle_t handle, uint32_t x, uint32_t y, uint32_t z) {
    const size_t *required = handle->code.required_group_size;
    if (x * y * z == 0 || x * y * z > MAX_GROUP_SIZE ||
        (required[0] && (x != required[0] || y != required[1] || z != required[2])))
        return ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION;
    handle->group_size[0] = x;
    handle->group_size[1] = y;
    handle->group_size[2] = z;
    return OK;
}

// qwarc's kernels take only pointers and 32-bit integers, so the size says which this should be.
static ze_result_t set_argument(ze_kernel_handle_t handle, uint32_t index, size_t size, const void *value) {
    if (index >= handle->code.argument_count || index >= MAX_ARGUMENTS)
        return ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX;
    region buffer = {0};
    if (size == sizeof(void *))
        buffer = find_region(*(void *const *)value, 0, "a kernel argument");
    else if (size == sizeof(int32_t))
        memcpy(&handle->numbers[index], value, size);
    else
        return ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE;
    handle->buffers[index] = buffer;
    handle->is_set[index] = executor_takes_argument(&handle->code, index, size, value);
    return handle->is_set[index] ? OK : ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE;
}

TABLE(Module, module) {
    table->pfnCreate = create_module;
    table->pfnDestroy = destroy_module;
    return OK;
}

TABLE(ModuleBuildLog, module_build_log) {
    table->pfnGetString = read_log;
    table->pfnDestroy = destroy_log;
    return OK;
}

TABLE(Kernel, kernel) {
    table->pfnCreate = create_kernel;
    table->pfnDestroy = destroy_kernel;
    table->pfnGetProperties = describe_kernel;
    table->pfnSetGroupSize = set_group_size;
    table->pfnSetArgumentValue = set_argument;
    return OK;
}
