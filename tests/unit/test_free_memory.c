// Each vendor's way to a card's free memory, against stand-ins for the drivers. The cards have 16 GiB.
#include "base/proc.h"
#include "device/compiler.h"
#include "device/free_memory.h"
#include "device/level_zero_api.h"
#include "tests/check.h"

enum { CARDS = 2, FIRST_BUS = 0x3a, NVML_NO_PERMISSION = 4, GIB = 1 << 30 };
static const uint64_t TOTAL = 16ULL * GIB, FREE[CARDS] = {15ULL * GIB, 3ULL * GIB};

static char cards[CARDS]; // a handle points into this
static bool is_rocm, driver_answers = true;
static int nvml_users;

static int card_of(const void *handle) {
    return (int)((const char *)handle - cards);
}

static ze_result_t get_properties(ze_device_handle_t handle, ze_device_properties_t *properties) {
    ze_base_properties_t *extension = properties->pNext;
    if (driver_answers && extension->stype == 0x20041)
        memcpy(extension + 1, &FREE[card_of(handle)], sizeof *FREE);
    return ZE_RESULT_SUCCESS;
}

static int nvml_start(void) {
    nvml_users++;
    return 0;
}

static int nvml_stop(void) {
    nvml_users--;
    return 0;
}

static int nvml_find_card(const char *address, void **card) {
    *card = cards + (strcmp(address, "0000:3b:00.0") == 0);
    return 0;
}

static int nvml_get_memory(void *card, unsigned long long memory[3]) {
    memory[0] = TOTAL, memory[1] = FREE[card_of(card)], memory[2] = TOTAL - memory[1];
    return driver_answers && nvml_users ? 0 : NVML_NO_PERMISSION;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(opencl_list_devices) __wrap_opencl_list_devices;
__typeof__(clGetDeviceInfo) __wrap_clGetDeviceInfo;
__typeof__(level_zero_find) __wrap_level_zero_find;
__typeof__(proc_read_number) __wrap_proc_read_number;
void *__wrap_dlopen(const char *name, int flags), *__wrap_dlsym(void *library, const char *name);

int __wrap_opencl_list_devices(cl_device_id devices[DEVICE_MOST]) {
    for (int i = 0; i < CARDS; i++)
        devices[i] = (cl_device_id)&cards[i];
    return CARDS;
}

cl_int __wrap_clGetDeviceInfo(cl_device_id id, cl_device_info which, size_t room, void *to, size_t *size) {
    (void)size;
    if (which == CL_DEVICE_UUID_KHR)
        memset(to, 1 + card_of(id), room);
    else if (which == CL_DEVICE_GLOBAL_FREE_MEMORY_AMD && is_rocm && driver_answers)
        *(size_t *)to = FREE[card_of(id)] / 1024;
    else if (which == CL_DEVICE_PCI_BUS_INFO_KHR && !is_rocm)
        *(cl_device_pci_bus_info_khr *)to = (cl_device_pci_bus_info_khr){.pci_bus = FIRST_BUS + card_of(id)};
    else
        return CL_INVALID_VALUE;
    return CL_SUCCESS;
}

// In the opposite order to OpenCL's.
int __wrap_level_zero_find(level_zero_device found[MAX_LEVEL_ZERO_DEVICES], qw_error *error) {
    (void)error;
    ze.DeviceGetProperties = get_properties;
    for (int i = 0; i < CARDS; i++) {
        found[CARDS - 1 - i].device = (ze_device_handle_t)&cards[i];
        memset(&found[CARDS - 1 - i].properties.uuid, 1 + i, sizeof(ze_device_uuid_t));
    }
    return CARDS;
}

uint64_t __wrap_proc_read_number(const char *path, const char *key, uint64_t fallback) {
    int card = strcmp(path, "/sys/bus/pci/devices/0000:3b:00.0/mem_info_vram_used") == 0;
    return driver_answers && !*key ? TOTAL - FREE[card] : fallback;
}

void *__wrap_dlopen(const char *name, int flags) {
    (void)flags;
    return strcmp(name, "libnvidia-ml.so.1") == 0 ? cards : NULL;
}

void *__wrap_dlsym(void *library, const char *name) {
    (void)library;
    return strcmp(name, "nvmlInit_v2") == 0                        ? (void *)nvml_start
           : strcmp(name, "nvmlShutdown") == 0                     ? (void *)nvml_stop
           : strcmp(name, "nvmlDeviceGetHandleByPciBusId_v2") == 0 ? (void *)nvml_find_card
           : strcmp(name, "nvmlDeviceGetMemoryInfo") == 0          ? (void *)nvml_get_memory
                                                                   : NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// Each card gets its own figure, never over its total, and its total from a driver that does not say.
static void expect_answers(device_api api, device_vendor vendor) {
    device_info info = {.api = api, .vendor = vendor, .memory_bytes = TOTAL};
    for (info.number = 0; info.number < CARDS; info.number++)
        CHECK_INT(device_free_bytes(&info), FREE[info.number]);
    CHECK(device_free_bytes(&(device_info){.api = api, .vendor = vendor, .memory_bytes = GIB}) <= GIB);
    driver_answers = false;
    info.number = 1;
    CHECK_INT(device_free_bytes(&info), TOTAL);
}

TEST(intel_through_level_zero) {
    expect_answers(DEVICE_LEVEL_ZERO, VENDOR_INTEL);
}

TEST(nvidia_through_nvml) {
    expect_answers(DEVICE_OPENCL, VENDOR_NVIDIA);
    CHECK_INT(nvml_users, 0);
}

TEST(amd_under_mesa) {
    expect_answers(DEVICE_OPENCL, VENDOR_AMD);
}

TEST(amd_under_rocm) {
    is_rocm = true;
    expect_answers(DEVICE_OPENCL, VENDOR_AMD);
}
