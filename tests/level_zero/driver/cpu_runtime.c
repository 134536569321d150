// The executor that runs kernels on Intel's CPU OpenCL runtime, which also compiled them.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <stdio.h>

#include "tests/level_zero/driver/executor.h"

static cl_device_id cpu;
static cl_context context;
static cl_command_queue queue;

bool executor_open(void) {
    cl_platform_id platform;
    if (queue)
        return true;
    if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &cpu, NULL))
        return false;
    context = clCreateContext(NULL, 1, &cpu, NULL, NULL, NULL);
    queue = clCreateCommandQueueWithProperties(context, cpu, NULL, NULL);
    return queue != NULL;
}

void executor_identify(ze_device_properties_t *properties) {
    snprintf(properties->name, sizeof properties->name, "Level Zero test driver (CPU)");
    clGetDeviceInfo(cpu, CL_DEVICE_UUID_KHR, sizeof properties->uuid.id, properties->uuid.id, NULL);
}

ze_result_t executor_load_module(const ze_module_desc_t *description, void **module) {
    const unsigned char *binary = description->pInputModule;
    cl_program program =
        clCreateProgramWithBinary(context, 1, &cpu, &description->inputSize, &binary, NULL, NULL);
    if (!program)
        return ZE_RESULT_ERROR_INVALID_NATIVE_BINARY;
    if (clBuildProgram(program, 1, &cpu, description->pBuildFlags, NULL, NULL) != CL_SUCCESS) {
        clReleaseProgram(program);
        return ZE_RESULT_ERROR_MODULE_BUILD_FAILURE;
    }
    *module = program;
    return OK;
}

void executor_free_module(void *module) {
    clReleaseProgram(module);
}

bool executor_find_kernel(void *module, const char *name, kernel_code *found) {
    cl_kernel kernel = clCreateKernel(module, name, NULL);
    if (!kernel)
        return false;
    *found = (kernel_code){.handle = kernel};
    clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof found->argument_count, &found->argument_count, NULL);
    clGetKernelWorkGroupInfo(kernel, cpu, CL_KERNEL_LOCAL_MEM_SIZE, sizeof found->local_bytes,
                             &found->local_bytes, NULL);
    clGetKernelWorkGroupInfo(kernel, cpu, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                             sizeof found->required_group_size, found->required_group_size, NULL);
    return true;
}

void executor_free_kernel(kernel_code *code) {
    clReleaseKernel(code->handle);
}

bool executor_takes_argument(const kernel_code *code, uint32_t index, size_t size, const void *value) {
    return (size == sizeof(void *) ? clSetKernelArgSVMPointer(code->handle, index, *(void *const *)value)
                                   : clSetKernelArg(code->handle, index, size, value)) == CL_SUCCESS;
}

void executor_launch(const struct _ze_kernel_handle_t *kernel, const ze_group_count_t *groups) {
    for (uint32_t i = 0; i < kernel->code.argument_count; i++) {
        if (kernel->buffers[i].owner)
            clSetKernelArgSVMPointer(kernel->code.handle, i, kernel->buffers[i].start);
        else
            clSetKernelArg(kernel->code.handle, i, sizeof kernel->numbers[i], &kernel->numbers[i]);
    }
    const size_t *local = kernel->group_size;
    size_t global[3] = {local[0] * groups->groupCountX, local[1] * groups->groupCountY,
                        local[2] * groups->groupCountZ};
    if (clEnqueueNDRangeKernel(queue, kernel->code.handle, 3, NULL, global, local, 0, NULL, NULL))
        violation("a kernel could not be launched");
}

bool executor_finish(void) {
    return clFinish(queue) == CL_SUCCESS;
}
