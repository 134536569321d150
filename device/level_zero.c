// device.h over Level Zero. A list is one closed in-order command list, so a replay is a single call.
// Level Zero has no public way to compile OpenCL C, so the same GPU's OpenCL driver builds the modules.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "device/compiler.h"
#include "device/driver.h"
#include "device/level_zero_api.h"

enum { ALIGNMENT = 256 };

typedef struct {
    device base;
    level_zero_device found;
    compiler compiler;
    ze_context_handle_t context;
    ze_command_queue_handle_t queue;
    uint32_t queue_group;
} level_zero_gpu;

// A launch copies its kernel's arguments when it is appended, so all launches share one kernel per name.
typedef struct named_kernel {
    struct named_kernel *next;
    ze_kernel_handle_t handle;
    uint32_t argument_count;
    char name[];
} named_kernel;

typedef struct {
    ze_module_handle_t handle;
    named_kernel *kernels;
} loaded_module;

typedef struct {
    ze_command_list_handle_t commands;
    ze_fence_handle_t fence;
    ze_event_pool_handle_t timestamps;
} prepared_list;

static level_zero_gpu *own(device *gpu) {
    return (level_zero_gpu *)gpu;
}

static bool allocate_buffer(device_buffer *memory, qw_error *error) {
    level_zero_gpu *gpu = own(memory->gpu);
    void *address = NULL;
    if (memory->is_staging) {
        ze_host_mem_alloc_desc_t host = {.stype = ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
        if (!ZE_CALL(error, MemAllocHost, gpu->context, &host, memory->bytes, ALIGNMENT, &address))
            return false;
        memory->host = address;
    } else {
        ze_relaxed_allocation_limits_exp_desc_t relaxed = {
            .stype = ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC,
            .flags = ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE};
        ze_device_mem_alloc_desc_t local = {
            .stype = ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC,
            .pNext = memory->bytes > gpu->base.info.largest_buffer_bytes ? &relaxed : NULL};
        if (!ZE_CALL(error, MemAllocDevice, gpu->context, &local, memory->bytes, ALIGNMENT, gpu->found.device,
                     &address))
            return false;
    }
    memory->handle = address;
    return true;
}

static bool free_buffer(device_buffer *memory, qw_error *error) {
    return ZE_CALL(error, MemFree, own(memory->gpu)->context, memory->handle);
}

static bool load_module(device_module *module, const buffer *binary, qw_error *error) {
    level_zero_gpu *gpu = own(module->gpu);
    ze_module_desc_t description = {.stype = ZE_STRUCTURE_TYPE_MODULE_DESC,
                                    .format = ZE_MODULE_FORMAT_NATIVE,
                                    .inputSize = binary->length,
                                    .pInputModule = (const uint8_t *)binary->data,
                                    .pBuildFlags = ""};
    ze_module_handle_t handle = NULL;
    ze_module_build_log_handle_t log = NULL;
    qw_error cause;
    bool loaded = ZE_CALL(&cause, ModuleCreate, gpu->context, gpu->found.device, &description, &handle, &log);
    size_t size = 0;
    if (log)
        ze.ModuleBuildLogGetString(log, &size, NULL);
    char *text = allocate(size + 1, 1);
    if (log) {
        ze.ModuleBuildLogGetString(log, &size, text);
        ze.ModuleBuildLogDestroy(log);
    }
    if (loaded) {
        module->handle = allocate(1, sizeof(loaded_module));
        ((loaded_module *)module->handle)->handle = handle;
    } else {
        fail(error, cause.kind, "%s: %s", cause.message, text);
    }
    free(text);
    return loaded;
}

static bool build(device_module *module, const char *source, const char *options, qw_error *error) {
    buffer binary = {0};
    cl_program program = compiler_build(&own(module->gpu)->compiler, source, options, &binary, error);
    bool built = program && load_module(module, &binary, error);
    if (program)
        clReleaseProgram(program);
    buffer_free(&binary);
    return built;
}

static void free_module(device_module *module) {
    loaded_module *loaded = module->handle;
    for (named_kernel *kernel = loaded->kernels, *next; kernel; kernel = next) {
        next = kernel->next;
        ze.KernelDestroy(kernel->handle);
        free(kernel);
    }
    ze.ModuleDestroy(loaded->handle);
    free(loaded);
}

static named_kernel *find_kernel(loaded_module *module, const char *name, qw_error *error) {
    for (named_kernel *kernel = module->kernels; kernel; kernel = kernel->next)
        if (strcmp(kernel->name, name) == 0)
            return kernel;
    ze_kernel_desc_t description = {.stype = ZE_STRUCTURE_TYPE_KERNEL_DESC, .pKernelName = name};
    ze_kernel_properties_t properties = {.stype = ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES};
    ze_kernel_handle_t handle;
    if (!ZE_CALL(error, KernelCreate, module->handle, &description, &handle))
        return NULL;
    if (!ZE_CALL(error, KernelGetProperties, handle, &properties)) {
        ze.KernelDestroy(handle);
        return NULL;
    }
    if (properties.spillMemSize > 0)
        log_debug("kernel %s spills %u bytes of registers", name, properties.spillMemSize);
    named_kernel *kernel = allocate(1, sizeof *kernel + strlen(name) + 1);
    *kernel = (named_kernel){module->kernels, handle, properties.numKernelArgs};
    memcpy(kernel->name, name, strlen(name) + 1);
    return module->kernels = kernel;
}

static bool set_arguments(const named_kernel *kernel, const device_launch *launch, qw_error *error) {
    if (kernel->argument_count != (uint32_t)launch->argument_count)
        return fail(error, QW_ERROR_FAILED, "it takes %u arguments, not %d", kernel->argument_count,
                    launch->argument_count);
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const device_argument *argument = &launch->arguments[i];
        size_t size = argument->memory ? sizeof(void *) : sizeof argument->value;
        const void *value = argument->memory ? (const void *)&argument->memory->handle : &argument->value;
        qw_error cause;
        if (!ZE_CALL(&cause, KernelSetArgumentValue, kernel->handle, i, size, value))
            return fail(error, cause.kind, "argument %u: %s", i, cause.message);
    }
    return true;
}

static bool append_launch(device_list *list, recorded_launch *recorded, qw_error *error) {
    const prepared_list *prepared = list->handle;
    const device_launch *launch = &recorded->launch;
    named_kernel *kernel = find_kernel(launch->module->handle, launch->kernel, error);
    if (!kernel || !ZE_CALL(error, KernelSetGroupSize, kernel->handle, launch->group_size, 1, 1) ||
        !set_arguments(kernel, launch, error))
        return false;
    ze_event_handle_t event = NULL;
    ze_event_desc_t description = {.stype = ZE_STRUCTURE_TYPE_EVENT_DESC,
                                   .index = (uint32_t)(recorded - list->launches)};
    if (list->timed && !ZE_CALL(error, EventCreate, prepared->timestamps, &description, &event))
        return false;
    recorded->event = event;
    ze_group_count_t groups = {launch->groups[0], launch->groups[1], launch->groups[2]};
    return ZE_CALL(error, CommandListAppendLaunchKernel, prepared->commands, kernel->handle, &groups, event,
                   0, NULL);
}

static bool append_transfer(device_list *list, const recorded_transfer *transfer, qw_error *error) {
    ze_command_list_handle_t commands = ((prepared_list *)list->handle)->commands;
    char *to = (char *)transfer->to->handle + transfer->to_offset;
    static const char zero = 0;
    if (!transfer->from)
        return ZE_CALL(error, CommandListAppendMemoryFill, commands, to, &zero, 1, transfer->bytes, NULL, 0,
                       NULL);
    return ZE_CALL(error, CommandListAppendMemoryCopy, commands, to,
                   (char *)transfer->from->handle + transfer->from_offset, transfer->bytes, NULL, 0, NULL);
}

static bool prepare(device_list *list, qw_error *error) {
    level_zero_gpu *gpu = own(list->gpu);
    prepared_list *prepared = list->handle = allocate(1, sizeof *prepared);
    ze_command_list_desc_t commands = {.stype = ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC,
                                       .commandQueueGroupOrdinal = gpu->queue_group,
                                       .flags = ZE_LIST_IN_ORDER};
    ze_fence_desc_t fence = {.stype = ZE_STRUCTURE_TYPE_FENCE_DESC};
    ze_event_pool_desc_t pool = {.stype = ZE_STRUCTURE_TYPE_EVENT_POOL_DESC,
                                 .flags =
                                     ZE_EVENT_POOL_FLAG_HOST_VISIBLE | ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP,
                                 .count = (uint32_t)list->launch_count};
    // Lists on one queue only start in order. The specification's way to finish one before the next is a
    // closing barrier. Intel's driver drops that from an in-order list, but does stall for a fence.
    return ZE_CALL(error, CommandListCreate, gpu->context, gpu->found.device, &commands,
                   &prepared->commands) &&
           ZE_CALL(error, FenceCreate, gpu->queue, &fence, &prepared->fence) &&
           (!list->timed || pool.count == 0 ||
            ZE_CALL(error, EventPoolCreate, gpu->context, &pool, 1, &gpu->found.device,
                    &prepared->timestamps)) &&
           list_visit(list, append_launch, append_transfer, error) &&
           ZE_CALL(error, CommandListAppendBarrier, prepared->commands, NULL, 0, NULL) &&
           ZE_CALL(error, CommandListClose, prepared->commands);
}

static void free_list(device_list *list) {
    prepared_list *prepared = list->handle;
    if (!prepared)
        return;
    if (prepared->commands)
        ze.CommandListDestroy(prepared->commands);
    if (prepared->fence)
        ze.FenceDestroy(prepared->fence);
    for (int i = 0; i < list->launch_count; i++)
        if (list->launches[i].event)
            ze.EventDestroy(list->launches[i].event);
    if (prepared->timestamps)
        ze.EventPoolDestroy(prepared->timestamps);
    free(prepared);
}

// A queue that the kernel has banned, as after sleep, fails with no more than "unknown".
static bool blame_device(level_zero_gpu *gpu, qw_error *error) {
    if (error->kind == QW_ERROR_FAILED &&
        ze.DeviceGetStatus(gpu->found.device) == ZE_RESULT_ERROR_DEVICE_LOST)
        error->kind = QW_ERROR_DEVICE_LOST;
    if (error->kind == QW_ERROR_DEVICE_LOST)
        fail(error, error->kind, "%s was lost: %s", gpu->base.info.name, error->message);
    return false;
}

static bool submit(device_list *list, qw_error *error) {
    level_zero_gpu *gpu = own(list->gpu);
    prepared_list *prepared = list->handle;
    bool ready = ZE_CALL(error, FenceReset, prepared->fence);
    for (int i = 0; ready && list->timed && i < list->launch_count; i++)
        ready = ZE_CALL(error, EventHostReset, list->launches[i].event);
    return (ready && ZE_CALL(error, CommandQueueExecuteCommandLists, gpu->queue, 1, &prepared->commands,
                             prepared->fence)) ||
           blame_device(gpu, error);
}

// The driver spins for the whole of a finite wait, so we ask without waiting and sleep in between. Each
// nap is 1/128 of the time waited so far, which bounds the delay that it adds. Asked that way the driver
// never looks for a fault, so we also ask for its status.
static bool wait_for_queue(device *base, qw_error *error) {
    level_zero_gpu *gpu = own(base);
    double start = clock_seconds(), next_status = 0.25;
    ze_result_t result;
    while ((result = ze.CommandQueueSynchronize(gpu->queue, 0)) == ZE_RESULT_NOT_READY) {
        double waited = clock_seconds() - start;
        if (waited > next_status) {
            next_status = waited + 0.25;
            if (!ZE_CALL(error, DeviceGetStatus, gpu->found.device))
                return blame_device(gpu, error);
        }
        if (waited > GPU_WAIT_SECONDS)
            return fail(error, QW_ERROR_DEVICE_HUNG, "%s did not finish its work in %d s", base->info.name,
                        GPU_WAIT_SECONDS);
        double nap = waited < 0.004 ? 30e-6 : waited < 0.25 ? waited / 128 : 0.002;
        nanosleep(&(struct timespec){.tv_nsec = (long)(nap * 1e9)}, NULL);
    }
    return level_zero_check(result, "zeCommandQueueSynchronize", error) || blame_device(gpu, error);
}

static bool read_times(device_list *list, qw_error *error) {
    const ze_device_properties_t *properties = &own(list->gpu)->found.properties;
    uint32_t bits = properties->kernelTimestampValidBits;
    uint64_t mask = bits >= 64 ? UINT64_MAX : (UINT64_C(1) << bits) - 1; // the counter wraps
    for (recorded_launch *each = list->launches; each < list->launches + list->launch_count; each++) {
        ze_kernel_timestamp_result_t times;
        if (!ZE_CALL(error, EventQueryKernelTimestamp, each->event, &times))
            return false;
        uint64_t ticks = (times.global.kernelEnd - times.global.kernelStart) & mask;
        each->seconds = (double)ticks / (double)properties->timerResolution;
    }
    return true;
}

static void close_device(device *base) {
    level_zero_gpu *gpu = own(base);
    if (gpu->queue)
        ze.CommandQueueDestroy(gpu->queue);
    if (gpu->context)
        ze.ContextDestroy(gpu->context);
    compiler_close(&gpu->compiler);
    free(gpu);
}

static const device_driver driver = {
    .allocate = allocate_buffer,
    .free_buffer = free_buffer,
    .build = build,
    .free_module = free_module,
    .prepare = prepare,
    .free_list = free_list,
    .submit = submit,
    .wait = wait_for_queue,
    .read_times = read_times,
    .close = close_device,
};

// A GPU, with the same device in OpenCL.
typedef struct {
    level_zero_device found;
    cl_device_id twin;
    device_info info;
} paired_gpu;

// By UUID, or else the first of the same model that is not in the set `taken`, since it compiles alike.
static cl_device_id find_twin(const ze_device_properties_t *properties, unsigned taken) {
    cl_device_id devices[DEVICE_MOST], same_model = NULL;
    for (int i = 0, count = opencl_list_devices(devices); i < count; i++) {
        cl_uchar uuid[CL_UUID_SIZE_KHR];
        cl_uint model;
        if (taken >> i & 1)
            continue;
        if (clGetDeviceInfo(devices[i], CL_DEVICE_UUID_KHR, sizeof uuid, uuid, NULL) == CL_SUCCESS &&
            memcmp(uuid, properties->uuid.id, sizeof uuid) == 0)
            return devices[i];
        if (!same_model &&
            clGetDeviceInfo(devices[i], CL_DEVICE_ID_INTEL, sizeof model, &model, NULL) == CL_SUCCESS &&
            model == properties->deviceId)
            same_model = devices[i];
    }
    return same_model;
}

static bool describe(paired_gpu *gpu, qw_error *error) {
    ze_device_memory_properties_t memory = {.stype = ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES};
    uint32_t count = 1; // allocations go to the first
    if (!ZE_CALL(error, DeviceGetMemoryProperties, gpu->found.device, &count, &memory))
        return false;
    const ze_device_properties_t *properties = &gpu->found.properties;
    device_info *info = &gpu->info;
    *info = opencl_describe(gpu->twin);
    info->api = DEVICE_LEVEL_ZERO;
    info->shares_host_memory = properties->flags & ZE_DEVICE_PROPERTY_FLAG_INTEGRATED;
    info->memory_bytes = memory.totalSize;
    info->largest_buffer_bytes = properties->maxMemAllocSize;
    snprintf(info->name, sizeof info->name, "%s", properties->name);
    return true;
}

// The NPU is an Intel device too, so the type decides. With none, `error` says why.
static int pair_gpus(paired_gpu gpus[DEVICE_MOST], qw_error *error) {
    level_zero_device found[MAX_LEVEL_ZERO_DEVICES];
    int listed = level_zero_find(found, error), count = 0;
    unsigned taken = 0;
    if (listed >= 0)
        fail(error, QW_ERROR_FAILED, "Level Zero has no Intel GPU");
    for (int i = 0; i < listed && count < DEVICE_MOST; i++) {
        const ze_device_properties_t *properties = &found[i].properties;
        if (properties->type != ZE_DEVICE_TYPE_GPU || properties->vendorId != PCI_VENDOR_INTEL)
            continue;
        gpus[count] = (paired_gpu){found[i], .twin = find_twin(properties, taken)};
        if (!gpus[count].twin)
            fail(error, QW_ERROR_FAILED,
                 "%s has no OpenCL driver, which compiles its kernels: install intel-opencl-icd",
                 properties->name);
        else if (describe(&gpus[count], error))
            taken |= 1U << gpus[count++].info.number;
    }
    return count;
}

int level_zero_find_gpus(device_info found[DEVICE_MOST], qw_error *error) {
    paired_gpu gpus[DEVICE_MOST];
    qw_error cause;
    int count = pair_gpus(gpus, &cause);
    for (int i = 0; i < count; i++)
        found[i] = gpus[i].info;
    if (count == 0)
        fail(error, cause.kind, "%s", cause.message);
    return count;
}

static bool take_gpu(level_zero_gpu *gpu, int number, qw_error *error) {
    paired_gpu gpus[DEVICE_MOST];
    qw_error cause;
    int count = pair_gpus(gpus, &cause);
    for (int i = 0; i < count; i++) {
        if (gpus[i].info.number == number) {
            gpu->found = gpus[i].found;
            gpu->base.info = gpus[i].info;
            return compiler_open(&gpu->compiler, gpus[i].twin, error);
        }
    }
    return count > 0 ? fail(error, QW_ERROR_FAILED, "Level Zero has no GPU %d", number)
                     : fail(error, cause.kind, "%s", cause.message);
}

static bool create_queue(level_zero_gpu *gpu, device_priority priority, qw_error *error) {
    ze_command_queue_group_properties_t groups[16];
    uint32_t count = COUNT_OF(groups);
    for (uint32_t i = 0; i < count; i++)
        groups[i] =
            (ze_command_queue_group_properties_t){.stype = ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES};
    if (!ZE_CALL(error, DeviceGetCommandQueueGroupProperties, gpu->found.device, &count, groups))
        return false;
    while (gpu->queue_group < count &&
           !(groups[gpu->queue_group].flags & ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE))
        gpu->queue_group++;
    if (gpu->queue_group == count)
        return fail(error, QW_ERROR_FAILED, "%s has no compute queue", gpu->base.info.name);

    ze_command_queue_desc_t description = {.stype = ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
                                           .ordinal = gpu->queue_group,
                                           .mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS,
                                           .priority = ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW};
    if (priority == DEVICE_PRIORITY_LOW) {
        if (ZE_CALL(NULL, CommandQueueCreate, gpu->context, gpu->found.device, &description, &gpu->queue))
            return true;
        log_debug("the driver offers no low-priority queue");
    }
    description.priority = ZE_COMMAND_QUEUE_PRIORITY_NORMAL;
    gpu->queue = NULL;
    return ZE_CALL(error, CommandQueueCreate, gpu->context, gpu->found.device, &description, &gpu->queue);
}

device *level_zero_open(int number, device_priority priority, qw_error *error) {
    level_zero_gpu *gpu = allocate(1, sizeof *gpu);
    gpu->base.driver = &driver;
    ze_context_desc_t context = {.stype = ZE_STRUCTURE_TYPE_CONTEXT_DESC};
    if (take_gpu(gpu, number, error) &&
        ZE_CALL(error, ContextCreate, gpu->found.driver, &context, &gpu->context) &&
        create_queue(gpu, priority, error))
        return &gpu->base;
    close_device(&gpu->base);
    return NULL;
}
