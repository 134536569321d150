#include "device/free_memory.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "base/proc.h"
#include "device/compiler.h"
#include "device/level_zero_api.h"

static const uint64_t UNKNOWN = UINT64_MAX;

// Intel's driver answers from 26.18 on, and an older one leaves the zero.
static uint64_t ask_level_zero(cl_device_id id) {
    struct { // ze_device_usablemem_size_ext_properties_t, which is newer than Debian 12's headers
        ze_structure_type_t stype;
        void *next;
        uint64_t bytes;
    } usable = {.stype = (ze_structure_type_t)0x20041};
    ze_device_properties_t properties = {.stype = ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES, .pNext = &usable};
    cl_uchar uuid[CL_UUID_SIZE_KHR];
    if (clGetDeviceInfo(id, CL_DEVICE_UUID_KHR, sizeof uuid, uuid, NULL) != CL_SUCCESS)
        return UNKNOWN;
    level_zero_device found[MAX_LEVEL_ZERO_DEVICES];
    for (int i = 0, count = level_zero_find(found, NULL); i < count; i++)
        if (memcmp(found[i].properties.uuid.id, uuid, sizeof uuid) == 0)
            ze.DeviceGetProperties(found[i].device, &properties);
    return usable.bytes ? usable.bytes : UNKNOWN;
}

// NVML, the library behind nvidia-smi, comes with the driver. Its calls return 0 if they succeed.
static uint64_t ask_nvml(const char *address) {
    void *nvml = dlopen("libnvidia-ml.so.1", RTLD_NOW), *card;
    if (!nvml)
        return UNKNOWN;
    struct {
        unsigned long long total, free, used;
    } memory;
    int (*start)(void) = dlsym(nvml, "nvmlInit_v2"), (*stop)(void) = dlsym(nvml, "nvmlShutdown");
    int (*find_card)(const char *, void **) = dlsym(nvml, "nvmlDeviceGetHandleByPciBusId_v2");
    int (*get_memory)(void *, void *) = dlsym(nvml, "nvmlDeviceGetMemoryInfo");
    if (!start || !stop || !find_card || !get_memory || start() != 0)
        return UNKNOWN;
    bool answered = find_card(address, &card) == 0 && get_memory(card, &memory) == 0;
    stop();
    return answered ? memory.free : UNKNOWN;
}

// Mesa does not say, but the kernel's driver does.
static uint64_t ask_amdgpu(const char *address, uint64_t total) {
    char path[128];
    snprintf(path, sizeof path, "/sys/bus/pci/devices/%s/mem_info_vram_used", address);
    uint64_t used = proc_read_number(path, "", 0);
    return used < total ? total - used : 0;
}

static uint64_t ask_driver(cl_device_id id, const device_info *info) {
    if (info->api == DEVICE_LEVEL_ZERO)
        return ask_level_zero(id);
    size_t kibibytes; // only ROCm has this query
    if (clGetDeviceInfo(id, CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, sizeof kibibytes, &kibibytes, NULL) ==
        CL_SUCCESS)
        return (uint64_t)kibibytes << 10;
    cl_device_pci_bus_info_khr at;
    if (clGetDeviceInfo(id, CL_DEVICE_PCI_BUS_INFO_KHR, sizeof at, &at, NULL) != CL_SUCCESS)
        return UNKNOWN;
    char address[48];
    snprintf(address, sizeof address, "%04x:%02x:%02x.%x", at.pci_domain, at.pci_bus, at.pci_device,
             at.pci_function);
    return info->vendor == VENDOR_NVIDIA ? ask_nvml(address)
           : info->vendor == VENDOR_AMD  ? ask_amdgpu(address, info->memory_bytes)
                                         : UNKNOWN;
}

uint64_t device_free_bytes(const device_info *info) {
    cl_device_id devices[DEVICE_MOST];
    uint64_t bytes =
        info->number < opencl_list_devices(devices) ? ask_driver(devices[info->number], info) : UNKNOWN;
    return bytes < info->memory_bytes ? bytes : info->memory_bytes;
}
