// The driver, its devices and contexts. As on a laptop, there is an NPU and a copy engine to pass over.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/level_zero/driver/executor.h"

int live_objects;

static int live_contexts;
static struct _ze_driver_handle_t { void *unused; } the_driver;
static struct _ze_device_handle_t {
    ze_device_type_t type;
} devices[] = {{ZE_DEVICE_TYPE_VPU}, {ZE_DEVICE_TYPE_GPU}};

static ze_result_t init(ze_init_flags_t flags) {
    return executor_open() ? OK : ZE_RESULT_ERROR_UNINITIALIZED;
}

// The specification's rule for every list: a count of 0 asks how many there are.
static uint32_t to_fill(uint32_t *count, uint32_t available, const void *items) {
    bool asking = *count == 0;
    if (asking || *count > available)
        *count = available;
    return asking || !items ? 0 : *count;
}

static ze_result_t get_drivers(uint32_t *count, ze_driver_handle_t *handles) {
    if (to_fill(count, 1, handles))
        *handles = &the_driver;
    return OK;
}

static ze_result_t get_version(ze_driver_handle_t driver, ze_api_version_t *version) {
    *version = ZE_API_VERSION_CURRENT;
    return OK;
}

static ze_result_t describe_driver(ze_driver_handle_t driver, ze_driver_properties_t *properties) {
    memset(&properties->uuid, 1, sizeof properties->uuid);
    properties->driverVersion = 1;
    return OK;
}

static ze_result_t get_extensions(ze_driver_handle_t driver, uint32_t *count,
                                  ze_driver_extension_properties_t *extensions) {
    *count = 0;
    return OK;
}

static ze_result_t get_devices(ze_driver_handle_t driver, uint32_t *count, ze_device_handle_t *handles) {
    for (uint32_t i = to_fill(count, 2, handles); i-- > 0;)
        handles[i] = &devices[i];
    return OK;
}

static uint64_t system_bytes(void) {
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

static ze_result_t describe_device(ze_device_handle_t device, ze_device_properties_t *properties) {
    *properties = (ze_device_properties_t){
        .stype = properties->stype,
        .pNext = properties->pNext,
        .type = device->type,
        .vendorId = 0x8086,
        .flags = ZE_DEVICE_PROPERTY_FLAG_INTEGRATED,
        .maxMemAllocSize = system_bytes(),
        .timerResolution = properties->stype == ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2 ? 1000000000 : 1,
        .kernelTimestampValidBits = 40,
    };
    executor_identify(properties);
    if (device->type != ZE_DEVICE_TYPE_GPU)
        snprintf(properties->name, sizeof properties->name, "test NPU");
    return OK;
}

static ze_result_t describe_memory(ze_device_handle_t device, uint32_t *count,
                                   ze_device_memory_properties_t *properties) {
    if (device->type != ZE_DEVICE_TYPE_GPU)
        violation("the NPU was taken for a GPU");
    if (to_fill(count, 1, properties))
        properties->totalSize = system_bytes();
    return OK;
}

static ze_result_t describe_queues(ze_device_handle_t device, uint32_t *count,
                                   ze_command_queue_group_properties_t *groups) {
    for (uint32_t i = to_fill(count, 2, groups); i-- > 0;) {
        groups[i].flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY |
                          (i == 1 ? ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE : 0);
        groups[i].maxMemoryFillPatternSize = 1;
        groups[i].numQueues = 1;
    }
    return OK;
}

static ze_result_t get_status(ze_device_handle_t device) {
    return is_lost() ? ZE_RESULT_ERROR_DEVICE_LOST : OK;
}

static ze_result_t create_context(ze_driver_handle_t driver, const ze_context_desc_t *description,
                                  ze_context_handle_t *context) {
    live_contexts++;
    *context = zeroed(sizeof(void *));
    return OK;
}

static ze_result_t destroy_context(ze_context_handle_t context) {
    if (--live_contexts == 0) {
        if (live_objects)
            violation("%d objects outlive their context", live_objects);
        forget_allocations();
    }
    free(context);
    return OK;
}

TABLE(Global, global) {
    table->pfnInit = init;
    return OK;
}

TABLE(Driver, driver) {
    table->pfnGet = get_drivers;
    table->pfnGetApiVersion = get_version;
    table->pfnGetProperties = describe_driver;
    table->pfnGetExtensionProperties = get_extensions;
    return OK;
}

TABLE(Device, device) {
    table->pfnGet = get_devices;
    table->pfnGetProperties = describe_device;
    table->pfnGetMemoryProperties = describe_memory;
    table->pfnGetCommandQueueGroupProperties = describe_queues;
    table->pfnGetStatus = get_status;
    return OK;
}

TABLE(Context, context) {
    table->pfnCreate = create_context;
    table->pfnDestroy = destroy_context;
    return OK;
}
