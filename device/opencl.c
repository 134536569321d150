// device.h over OpenCL. A list is replayed by enqueueing it: each launch has a kernel object of its own,
// with its arguments already set, so a replay costs one call per launch.
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "device/compiler.h"
#include "device/driver.h"

// A discrete GPU's step is short enough that waking a sleeping thread would show in its speed.
#define DISCRETE_SPIN_SECONDS 0.02

typedef struct {
    device base;
    compiler compiler;
    cl_command_queue queue, timed_queue;
    cl_command_queue current; // the one last given work; the other is idle
    // clFinish has no time limit, so a thread of ours calls it, and we wait for that thread.
    pthread_t finisher;
    sem_t finish_wanted, finished;
    cl_int finish_status;
} opencl_device;

static opencl_device *own(device *gpu) {
    return (opencl_device *)gpu;
}

static void *run_finisher(void *user) {
    opencl_device *gpu = user;
    while (TEMP_FAILURE_RETRY(sem_wait(&gpu->finish_wanted)) == 0 && gpu->current) {
        gpu->finish_status = clFinish(gpu->current);
        sem_post(&gpu->finished);
    }
    return NULL;
}

static bool finish(device *base, qw_error *error) {
    opencl_device *gpu = own(base);
    int limit_seconds = base->info.is_gpu ? GPU_WAIT_SECONDS : CPU_WAIT_SECONDS;
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_sec += limit_seconds;
    sem_post(&gpu->finish_wanted);

    bool done = false;
    double spin_end = base->info.shares_host_memory ? 0 : clock_seconds() + DISCRETE_SPIN_SECONDS;
    while (!done && clock_seconds() < spin_end)
        done = sem_trywait(&gpu->finished) == 0;
    if (!done && TEMP_FAILURE_RETRY(sem_clockwait(&gpu->finished, CLOCK_MONOTONIC, &deadline)) != 0)
        return fail(error, QW_ERROR_DEVICE_HUNG, "%s did not finish its work in %d s", base->info.name,
                    limit_seconds);
    if (gpu->finish_status == CL_MEM_OBJECT_ALLOCATION_FAILURE)
        return opencl_check(gpu->finish_status, "clFinish", error);
    // OpenCL has no status for a lost device: drivers report a reset or a fault as any of several.
    qw_error cause;
    return opencl_check(gpu->finish_status, "clFinish", &cause) ||
           fail(error, QW_ERROR_DEVICE_LOST, "%s was lost: %s", base->info.name, cause.message);
}

static bool allocate_buffer(device_buffer *memory, qw_error *error) {
    opencl_device *gpu = own(memory->gpu);
    if (!device_wait(memory->gpu, error))
        return false;
    cl_int status;
    cl_mem_flags flags = CL_MEM_READ_WRITE | (memory->is_staging ? CL_MEM_ALLOC_HOST_PTR : 0);
    memory->handle = clCreateBuffer(gpu->compiler.context, flags, memory->bytes, NULL, &status);
    if (!opencl_check(status, "clCreateBuffer", error))
        return false;
    if (memory->is_staging) {
        // Mapped for good and used only as a host pointer: this is how OpenCL hands out pinned memory.
        memory->host = clEnqueueMapBuffer(gpu->current, memory->handle, CL_FALSE, CL_MAP_READ | CL_MAP_WRITE,
                                          0, memory->bytes, 0, NULL, NULL, &status);
    } else {
        // Drivers allocate at first use. Use it now, so that running out of memory is reported here.
        const char zero = 0;
        status = clEnqueueFillBuffer(gpu->current, memory->handle, &zero, 1, 0, 1, 0, NULL, NULL);
    }
    return opencl_check(status, "the buffer's first use", error) && finish(memory->gpu, error);
}

static bool free_buffer(device_buffer *memory, qw_error *error) {
    opencl_device *gpu = own(memory->gpu);
    // An unmapping is queued work, which must not outlast us: at exit the driver is destroyed under it.
    if (memory->host &&
        clEnqueueUnmapMemObject(gpu->current, memory->handle, memory->host, 0, NULL, NULL) == CL_SUCCESS &&
        !finish(memory->gpu, error))
        return false;
    return opencl_check(clReleaseMemObject(memory->handle), "clReleaseMemObject", error);
}

static bool build(device_module *module, const char *source, const char *options, qw_error *error) {
    buffer binary = {0};
    module->handle = compiler_build(&own(module->gpu)->compiler, source, options, &binary, error);
    buffer_free(&binary);
    return module->handle != NULL;
}

static void free_module(device_module *module) {
    clReleaseProgram(module->handle);
}

static bool prepare_launch(device_list *list, recorded_launch *recorded, qw_error *error) {
    (void)list;
    const device_launch *launch = &recorded->launch;
    cl_int status;
    cl_uint count = 0;
    cl_kernel kernel = recorded->kernel = clCreateKernel(launch->module->handle, launch->kernel, &status);
    if (!opencl_check(status, "clCreateKernel", error) ||
        !opencl_check(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL),
                      "clGetKernelInfo", error))
        return false;
    if (count != (cl_uint)launch->argument_count)
        return fail(error, QW_ERROR_FAILED, "it takes %u arguments, not %d", count, launch->argument_count);
    for (cl_uint i = 0; i < count; i++) {
        const device_argument *argument = &launch->arguments[i];
        status = argument->memory ? clSetKernelArg(kernel, i, sizeof(cl_mem), &argument->memory->handle)
                                  : clSetKernelArg(kernel, i, sizeof argument->value, &argument->value);
        qw_error cause;
        if (!opencl_check(status, "clSetKernelArg", &cause))
            return fail(error, cause.kind, "argument %u: %s", i, cause.message);
    }
    return true;
}

static bool prepare(device_list *list, qw_error *error) {
    return list_visit(list, prepare_launch, NULL, error);
}

static void release_events(device_list *list) {
    for (recorded_launch *each = list->launches; each < list->launches + list->launch_count; each++) {
        if (each->event)
            clReleaseEvent(each->event);
        each->event = NULL;
    }
}

static void free_list(device_list *list) {
    release_events(list);
    for (int i = 0; i < list->launch_count; i++)
        if (list->launches[i].kernel)
            clReleaseKernel(list->launches[i].kernel);
}

static bool enqueue_launch(device_list *list, recorded_launch *recorded, qw_error *error) {
    const device_launch *launch = &recorded->launch;
    size_t local[3] = {(size_t)launch->group_size, 1, 1};
    size_t global[3] = {local[0] * launch->groups[0], (size_t)launch->groups[1], (size_t)launch->groups[2]};
    cl_event event = NULL;
    cl_int status = clEnqueueNDRangeKernel(own(list->gpu)->current, recorded->kernel, 3, NULL, global, local,
                                           0, NULL, list->timed ? &event : NULL);
    recorded->event = event;
    return opencl_check(status, "clEnqueueNDRangeKernel", error);
}

static bool enqueue_transfer(device_list *list, const recorded_transfer *transfer, qw_error *error) {
    cl_command_queue queue = own(list->gpu)->current;
    const device_buffer *to = transfer->to, *from = transfer->from;
    size_t to_offset = transfer->to_offset, from_offset = transfer->from_offset, bytes = transfer->bytes;
    const cl_uint zero = 0;
    cl_int status;
    if (!from)
        status =
            clEnqueueFillBuffer(queue, to->handle, &zero, (to_offset | bytes) % sizeof zero ? 1 : sizeof zero,
                                to_offset, bytes, 0, NULL, NULL);
    else if (from->is_staging)
        status = clEnqueueWriteBuffer(queue, to->handle, CL_FALSE, to_offset, bytes,
                                      (char *)from->host + from_offset, 0, NULL, NULL);
    else if (to->is_staging)
        status = clEnqueueReadBuffer(queue, from->handle, CL_FALSE, from_offset, bytes,
                                     (char *)to->host + to_offset, 0, NULL, NULL);
    else
        status = clEnqueueCopyBuffer(queue, from->handle, to->handle, from_offset, to_offset, bytes, 0, NULL,
                                     NULL);
    return opencl_check(status, "a transfer", error);
}

static bool submit(device_list *list, qw_error *error) {
    opencl_device *gpu = own(list->gpu);
    // Profiling is a property of a queue, and slows all that goes through it.
    cl_command_queue queue = list->timed ? gpu->timed_queue : gpu->queue;
    if (queue != gpu->current && !finish(list->gpu, error))
        return false;
    gpu->current = queue;
    if (list->timed)
        release_events(list);
    return list_visit(list, enqueue_launch, enqueue_transfer, error) &&
           opencl_check(clFlush(queue), "clFlush", error);
}

static bool read_times(device_list *list, qw_error *error) {
    for (recorded_launch *each = list->launches; each < list->launches + list->launch_count; each++) {
        cl_ulong start = 0, end = 0;
        cl_int status =
            clGetEventProfilingInfo(each->event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);
        if (status == CL_SUCCESS)
            status = clGetEventProfilingInfo(each->event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL);
        if (!opencl_check(status, "clGetEventProfilingInfo", error))
            return false;
        each->seconds = (double)(end - start) * 1e-9;
    }
    return true;
}

static void release(opencl_device *gpu) {
    if (gpu->queue)
        clReleaseCommandQueue(gpu->queue);
    if (gpu->timed_queue)
        clReleaseCommandQueue(gpu->timed_queue);
    compiler_close(&gpu->compiler);
    sem_destroy(&gpu->finish_wanted);
    sem_destroy(&gpu->finished);
    free(gpu);
}

static void close_device(device *base) {
    opencl_device *gpu = own(base);
    gpu->current = NULL;
    sem_post(&gpu->finish_wanted);
    pthread_join(gpu->finisher, NULL);
    release(gpu);
}

static const device_driver driver = {
    .allocate = allocate_buffer,
    .free_buffer = free_buffer,
    .build = build,
    .free_module = free_module,
    .prepare = prepare,
    .free_list = free_list,
    .submit = submit,
    .wait = finish,
    .read_times = read_times,
    .close = close_device,
};

int opencl_find(bool allow_cpu, device_info found[DEVICE_MOST], qw_error *error) {
    cl_device_id devices[DEVICE_MOST];
    int count = 0;
    buffer others = {0};
    for (int i = 0, listed = opencl_list_devices(devices); i < listed; i++) {
        found[count] = opencl_describe(devices[i]);
        if (found[count].is_gpu || allow_cpu)
            count++;
        else
            buffer_printf(&others, "%s%s", others.length ? ", " : "; it has only ", found[count].name);
    }
    if (count == 0)
        fail(error, QW_ERROR_FAILED, "OpenCL has no GPU%s%s", allow_cpu ? ", nor Intel's CPU runtime" : "",
             others.length ? others.data : "");
    buffer_free(&others);
    return count;
}

static cl_command_queue new_queue(const compiler *on, device_priority priority,
                                  cl_command_queue_properties flags, qw_error *error) {
    cl_int status;
    cl_command_queue queue = NULL;
    if (on->info.vendor == VENDOR_INTEL && on->info.is_gpu) {
        // With waits that sleep.
        cl_queue_properties quiet[] = {CL_QUEUE_PROPERTIES,
                                       flags,
                                       CL_QUEUE_PRIORITY_KHR,
                                       priority == DEVICE_PRIORITY_LOW ? CL_QUEUE_PRIORITY_LOW_KHR
                                                                       : CL_QUEUE_PRIORITY_MED_KHR,
                                       CL_QUEUE_THROTTLE_KHR,
                                       CL_QUEUE_THROTTLE_LOW_KHR,
                                       0};
        queue = clCreateCommandQueueWithProperties(on->context, on->id, quiet, &status);
    }
    if (!queue)
        queue = clCreateCommandQueue(on->context, on->id, flags, &status);
    return opencl_check(status, "clCreateCommandQueue", error) ? queue : NULL;
}

static bool start_finisher(opencl_device *gpu, qw_error *error) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int status = pthread_create(&gpu->finisher, NULL, run_finisher, gpu);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return status == 0 || fail(error, QW_ERROR_FAILED, "cannot start a thread: %s", strerror(status));
}

device *opencl_open(int number, device_priority priority, qw_error *error) {
    cl_device_id devices[DEVICE_MOST];
    if (number >= opencl_list_devices(devices)) {
        fail(error, QW_ERROR_FAILED, "OpenCL has no GPU %d", number);
        return NULL;
    }
    opencl_device *gpu = allocate(1, sizeof *gpu);
    sem_init(&gpu->finish_wanted, 0, 0);
    sem_init(&gpu->finished, 0, 0);
    if (compiler_open(&gpu->compiler, devices[number], error))
        gpu->current = gpu->queue = new_queue(&gpu->compiler, priority, 0, error);
    if (gpu->queue)
        gpu->timed_queue = new_queue(&gpu->compiler, priority, CL_QUEUE_PROFILING_ENABLE, error);
    if (!gpu->timed_queue || !start_finisher(gpu, error)) {
        release(gpu);
        return NULL;
    }
    gpu->base = (device){.driver = &driver, .info = gpu->compiler.info};
    return &gpu->base;
}
