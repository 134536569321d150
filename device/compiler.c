#include "device/compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cache.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "device/ptx.h"

enum { LARGEST_WORK_GROUP = 1024 }; // of any kernel

#define NAMED(status, kind)                                                                                  \
    { status, kind, #status }
static const struct {
    cl_int status;
    qw_error_kind kind;
    const char *name;
} statuses[] = {
    NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE, QW_ERROR_MEMORY),
    NAMED(CL_OUT_OF_HOST_MEMORY, QW_ERROR_MEMORY),
    NAMED(CL_INVALID_BUFFER_SIZE, QW_ERROR_MEMORY),
    NAMED(CL_DEVICE_NOT_AVAILABLE, QW_ERROR_DEVICE_LOST),
    NAMED(CL_OUT_OF_RESOURCES, QW_ERROR_FAILED),
    NAMED(CL_COMPILER_NOT_AVAILABLE, QW_ERROR_FAILED),
    NAMED(CL_BUILD_PROGRAM_FAILURE, QW_ERROR_FAILED),
    NAMED(CL_INVALID_BUILD_OPTIONS, QW_ERROR_FAILED),
    NAMED(CL_INVALID_COMMAND_QUEUE, QW_ERROR_FAILED),
    NAMED(CL_INVALID_KERNEL_NAME, QW_ERROR_FAILED),
    NAMED(CL_INVALID_ARG_SIZE, QW_ERROR_FAILED),
    NAMED(CL_INVALID_ARG_VALUE, QW_ERROR_FAILED),
    NAMED(CL_INVALID_MEM_OBJECT, QW_ERROR_FAILED),
    NAMED(CL_INVALID_WORK_GROUP_SIZE, QW_ERROR_FAILED),
    NAMED(CL_INVALID_WORK_ITEM_SIZE, QW_ERROR_FAILED),
    NAMED(CL_INVALID_GLOBAL_WORK_SIZE, QW_ERROR_FAILED),
    NAMED(CL_INVALID_VALUE, QW_ERROR_FAILED),
};

bool opencl_check(cl_int status, const char *call, qw_error *error) {
    if (status == CL_SUCCESS)
        return true;
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        if (statuses[i].status == status)
            return fail(error, statuses[i].kind, "%s failed with %s", call, statuses[i].name);
    return fail(error, QW_ERROR_FAILED, "%s failed with OpenCL status %d", call, status);
}

// Any unsigned property, or 0 if the device lacks it.
static uint64_t number(cl_device_id id, cl_device_info property) {
    union {
        cl_uint narrow;
        cl_ulong wide;
    } value;
    size_t size = 0;
    if (clGetDeviceInfo(id, property, sizeof value, &value, &size) != CL_SUCCESS)
        return 0;
    return size == sizeof value.narrow ? value.narrow : value.wide;
}

static char *text(cl_device_id id, cl_device_info property) {
    size_t size = 0;
    clGetDeviceInfo(id, property, 0, NULL, &size);
    char *value = allocate(size + 1, 1);
    clGetDeviceInfo(id, property, size, value, NULL);
    return value;
}

static void copy_text(char *to, size_t room, cl_device_id id, cl_device_info property) {
    char *value = text(id, property);
    size_t length = strlen(value);
    while (length > 0 && value[length - 1] == ' ')
        length--;
    snprintf(to, room, "%.*s", (int)length, value);
    free(value);
}

bool opencl_has_extension(cl_device_id id, const char *name) {
    char *extensions = text(id, CL_DEVICE_EXTENSIONS), *rest = extensions, *word;
    while ((word = strsep(&rest, " ")) && strcmp(word, name) != 0)
        continue;
    bool found = word != NULL;
    free(extensions);
    return found;
}

// Before RDNA 2, Mesa emulates fma() in integers unless this is set, though GPUs from Vega on have the
// instruction. The kernels then outgrow its compiler's memory. Only before main is setenv free of threads.
__attribute__((constructor)) static void ask_mesa_for_fma(void) {
    setenv("radeonsi_force_use_fma32", "true", 0);
}

// The loader's own order can change with its files, and a device's number should not.
static uint64_t listing_order(cl_device_id id) {
    if (!(number(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU))
        return UINT64_MAX;
    cl_device_pci_bus_info_khr at;
    if (clGetDeviceInfo(id, CL_DEVICE_PCI_BUS_INFO_KHR, sizeof at, &at, NULL) != CL_SUCCESS)
        return UINT64_MAX - 1;
    return (uint64_t)at.pci_domain << 16 | at.pci_bus << 8 | at.pci_device << 3 | at.pci_function;
}

int opencl_list_devices(cl_device_id devices[DEVICE_MOST]) {
    cl_platform_id platforms[16];
    cl_uint platform_count = 0, total = 0;
    if (clGetPlatformIDs(COUNT_OF(platforms), platforms, &platform_count) != CL_SUCCESS)
        return 0;
    // Both counts say how many exist, not how many were written.
    for (cl_uint i = 0; i < platform_count && i < COUNT_OF(platforms) && total < DEVICE_MOST; i++) {
        cl_uint room = DEVICE_MOST - total, count = 0;
        if (clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CPU, room, devices + total,
                           &count) == CL_SUCCESS)
            total += count < room ? count : room;
    }
    // An insertion sort, which leaves devices that have no address in the loader's order.
    for (cl_uint i = 1; i < total; i++) {
        cl_device_id next = devices[i];
        cl_uint place = i;
        for (; place > 0 && listing_order(devices[place - 1]) > listing_order(next); place--)
            devices[place] = devices[place - 1];
        devices[place] = next;
    }
    return (int)total;
}

static int place_in_list(cl_device_id id) {
    cl_device_id devices[DEVICE_MOST];
    int place = opencl_list_devices(devices) - 1;
    while (place >= 0 && devices[place] != id)
        place--;
    return place;
}

// AMD's own runtime, as opposed to Mesa's. It has builtins of its own in place of several extensions.
static bool is_rocm(cl_device_id id) {
    return opencl_has_extension(id, "cl_amd_device_attribute_query");
}

static bool has_integer_dot(cl_device_id id, const char *name) {
    if (is_rocm(id)) // it names a GPU by its instruction set; of the older ones these have v_dot4
        return (strncmp(name, "gfx1", 4) == 0 && strcmp(name, "gfx1030") >= 0) ||
               strncmp(name, "gfx906", 6) == 0 || strncmp(name, "gfx908", 6) == 0 ||
               strncmp(name, "gfx90a", 6) == 0;
    cl_device_integer_dot_product_acceleration_properties_khr dot = {0};
    clGetDeviceInfo(id, CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR, sizeof dot,
                    &dot, NULL);
    return dot.signed_accelerated;
}

// Mesa names the chip. On those before Vega it always emulates fma().
static bool predates_vega(const char *name) {
    static const char *const chips[] = {"tahiti", "pitcairn", "verde",   "oland", "hainan",  "bonaire",
                                        "kaveri", "kabini",   "hawaii",  "tonga", "iceland", "carrizo",
                                        "fiji",   "stoney",   "polaris", "vegam"};
    const char *chip = strstr(name, "(radeonsi, ");
    for (size_t i = 0; chip && i < COUNT_OF(chips); i++)
        if (strncmp(chip + strlen("(radeonsi, "), chips[i], strlen(chips[i])) == 0)
            return true;
    return false;
}

static const char *why_unusable(cl_device_id id, const device_info *info) {
    if (is_rocm(id)) // it reports work-groups of 256, but gives a kernel the size that it requires
        return NULL;
    if (!info->is_gpu && !opencl_has_extension(id, "cl_intel_subgroups"))
        return "is a CPU runtime, and of those only Intel's runs the kernels";
    if (predates_vega(info->name))
        return "is older than Vega";
    if (!opencl_has_extension(id, "cl_khr_fp16"))
        return "lacks cl_khr_fp16";
    if (!opencl_has_extension(id, "cl_khr_subgroup_shuffle"))
        return "lacks cl_khr_subgroup_shuffle, which a newer driver may have";
    return number(id, CL_DEVICE_MAX_WORK_GROUP_SIZE) < LARGEST_WORK_GROUP ? "lacks work-groups of 1,024"
                                                                          : NULL;
}

device_info opencl_describe(cl_device_id id) {
    uint64_t vendor = number(id, CL_DEVICE_VENDOR_ID);
    device_info info = {
        .number = place_in_list(id),
        .api = DEVICE_OPENCL,
        .vendor = vendor == PCI_VENDOR_NVIDIA ? VENDOR_NVIDIA
                  : vendor == PCI_VENDOR_AMD  ? VENDOR_AMD
                  : opencl_has_extension(id, "cl_intel_subgroups") && vendor == PCI_VENDOR_INTEL
                      ? VENDOR_INTEL
                      : VENDOR_OTHER,
        .is_gpu = number(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU,
        .shares_host_memory = number(id, CL_DEVICE_HOST_UNIFIED_MEMORY),
        .compute_units = (int)number(id, CL_DEVICE_MAX_COMPUTE_UNITS),
        .memory_bytes = number(id, CL_DEVICE_GLOBAL_MEM_SIZE),
        .largest_buffer_bytes = number(id, CL_DEVICE_MAX_MEM_ALLOC_SIZE),
    };
    copy_text(info.name, sizeof info.name, id, CL_DEVICE_NAME);
    copy_text(info.driver, sizeof info.driver, id, CL_DRIVER_VERSION);
    if (info.vendor == VENDOR_NVIDIA) { // PTX stands in for the extensions
        uint64_t capability = 10 * number(id, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) +
                              number(id, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
        info.has_matrix_units = capability >= 80;
        info.has_warp_groups = capability == 90;
        info.has_integer_dot = true;
        info.unusable = capability >= 70 ? NULL : "is older than compute capability 7.0";
    } else {
        info.has_integer_dot = info.is_gpu && has_integer_dot(id, info.name);
        info.unusable = why_unusable(id, &info);
    }
    if (info.vendor == VENDOR_INTEL && info.is_gpu) {
        // Alchemist's DPAS works at sub-group 8 with other operands; the split form marks that generation.
        info.has_matrix_units =
            opencl_has_extension(id, "cl_intel_subgroup_matrix_multiply_accumulate") &&
            !opencl_has_extension(id, "cl_intel_subgroup_split_matrix_multiply_accumulate");
        uint64_t units_per_core = number(id, CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL);
        info.compute_units /= units_per_core ? (int)units_per_core : 8;
    }
    return info;
}

bool compiler_open(compiler *opened, cl_device_id id, qw_error *error) {
    cl_platform_id platform = NULL;
    cl_int status = clGetDeviceInfo(id, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    *opened = (compiler){.id = id, .info = opencl_describe(id)};
    if (status == CL_SUCCESS)
        opened->context = clCreateContext(properties, 1, &id, NULL, NULL, &status);
    return opencl_check(status, "clCreateContext", error);
}

void compiler_close(compiler *opened) {
    if (opened->context)
        clReleaseContext(opened->context);
    opened->context = NULL;
}

static const char *dialect(const compiler *with) {
    if (with->info.vendor == VENDOR_NVIDIA)
        return "-cl-std=CL1.2";
    if (with->info.vendor == VENDOR_INTEL && with->info.is_gpu)
        return "-cl-std=CL3.0 -cl-intel-greater-than-4GB-buffer-required";
    return is_rocm(with->id) ? "-cl-std=CL2.0" : "-cl-std=CL3.0";
}

static char *build_log(const compiler *with, cl_program program) {
    size_t size = 0;
    clGetProgramBuildInfo(program, with->id, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = allocate(size + 1, 1);
    clGetProgramBuildInfo(program, with->id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    return log;
}

static void log_lines(log_level level, const char *log) {
    while (*log) {
        size_t length = strcspn(log, "\n");
        if (length > 0)
            log_message(level, "compiler: %.*s", (int)length, log);
        log += length + (log[length] == '\n');
    }
}

// Builds a program that has just been made, and releases it if that fails.
static cl_program build(const compiler *with, cl_program program, const char *options, qw_error *error) {
    double start = clock_seconds();
    cl_int status = clBuildProgram(program, 1, &with->id, options, NULL, NULL);
    char *log = build_log(with, program);
    log_lines(status == CL_SUCCESS ? LOG_LEVEL_DEBUG : LOG_LEVEL_WARNING, log);
    log_debug("compiling took %.1f s with %s", clock_seconds() - start, options);
    qw_error cause;
    if (!opencl_check(status, "clBuildProgram", &cause)) {
        const char *first = strstr(log, "error");
        while (first && first > log && first[-1] != '\n')
            first--;
        first = first ? first : log;
        fail(error, cause.kind, "%s: %.*s", cause.message, (int)strcspn(first, "\n"), first);
        clReleaseProgram(program);
        program = NULL;
    }
    free(log);
    return program;
}

static cl_program from_binary(const compiler *with, const buffer *binary, cl_int *status) {
    const unsigned char *bytes = (const unsigned char *)binary->data;
    return clCreateProgramWithBinary(with->context, 1, &with->id, &binary->length, &bytes, NULL, status);
}

// A cached binary that the driver refuses is no error.
static cl_program build_cached(const compiler *with, const buffer *binary, const char *options) {
    cl_program program = from_binary(with, binary, NULL);
    if (!program || clBuildProgram(program, 1, &with->id, options, NULL, NULL) == CL_SUCCESS)
        return program;
    clReleaseProgram(program);
    return NULL;
}

static bool read_binary(cl_program program, buffer *binary, qw_error *error) {
    size_t size = 0;
    cl_int status = clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
    unsigned char *bytes = allocate(size, 1);
    if (status == CL_SUCCESS)
        status = clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof bytes, &bytes, NULL);
    buffer_append(binary, bytes, size);
    free(bytes);
    return opencl_check(status, "clGetProgramInfo", error);
}

static cl_program build_source(const compiler *with, const char *source, const char *options, buffer *binary,
                               qw_error *error) {
    cl_int status;
    cl_program program = clCreateProgramWithSource(with->context, 1, &source, NULL, &status);
    if (!opencl_check(status, "clCreateProgramWithSource", error) || !build(with, program, options, error))
        return NULL;
    bool has_binary = read_binary(program, binary, error);
    if (has_binary && !(with->info.has_warp_groups && ptx_reveal_hopper(binary)))
        return program;
    clReleaseProgram(program);
    if (!has_binary)
        return NULL;
    program = from_binary(with, binary, &status);
    return opencl_check(status, "clCreateProgramWithBinary", error) ? build(with, program, options, error)
                                                                    : NULL;
}

cl_program compiler_build(const compiler *with, const char *source, const char *options, buffer *binary,
                          qw_error *error) {
    buffer all_options = {0}, key = {0};
    buffer_printf(&all_options, "%s %s", dialect(with), options);
    buffer_printf(&key, "%s\n%s\n%d\n%s\n%s", with->info.name, with->info.driver,
                  (int)number(with->id, CL_DEVICE_IP_VERSION_INTEL), all_options.data, source);
    cl_program program =
        cache_load("kernels", key.data, binary) ? build_cached(with, binary, all_options.data) : NULL;
    if (!program) {
        buffer_clear(binary);
        program = build_source(with, source, all_options.data, binary, error);
        if (program)
            cache_store("kernels", key.data, binary->data, binary->length);
    }
    buffer_free(&all_options);
    buffer_free(&key);
    return program;
}
