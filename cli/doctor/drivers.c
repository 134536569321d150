// The user-space drivers: Level Zero's loader, and Intel's compute runtime behind it and behind OpenCL.
#include <string.h>

#include "cli/child.h"
#include "cli/doctor/doctor.h"
#include "device/level_zero_api.h"

// Releases of the compute runtime, as year * 100 + week.
enum { FIRST_WITH_PANTHER_LAKE = 2522, OLDEST_SEEN_WORKING = 2618 };

#define FROM_THE_ARCHIVE                                                                                     \
    "sudo add-apt-repository ppa:kobuk-team/intel-graphics && sudo apt install libze1 libze-intel-gpu1 "     \
    "intel-opencl-icd"
#define FROM_THE_RELEASES "https://github.com/intel/compute-runtime/releases"

static const char *driver_remedy(const machine *on) {
    if (strcmp(on->distribution, "ubuntu") != 0)
        return "install the Level Zero loader, and Intel's Level Zero and OpenCL drivers (26.18 or later), "
               "from your "
               "distribution or " FROM_THE_RELEASES;
    if (strverscmp(on->release, "24.04") < 0)
        return "upgrade to Ubuntu 24.04 or later, then: " FROM_THE_ARCHIVE;
    if (strcmp(on->release, "24.04") == 0)
        return "Ubuntu 24.04's own driver predates this GPU: " FROM_THE_ARCHIVE;
    return "sudo apt install libze1 libze-intel-gpu1 intel-opencl-icd; if those are older than 26.18 (Ubuntu "
           "26.04 has "
           "26.05) and a check below fails, take them from ppa:kobuk-team/intel-graphics "
           "or " FROM_THE_RELEASES;
}

void doctor_judge_driver_version(report *to, const machine *on, const char *version) {
    int year = 0, week = 0;
    int release = sscanf(version, "%d.%d", &year, &week) == 2 ? year * 100 + week : 0;
    if (!on->is_panther_lake || release >= OLDEST_SEEN_WORKING)
        report_add(to, "driver", VERDICT_OK, NULL, "%s", version);
    else if (release == 0 || release >= FIRST_WITH_PANTHER_LAKE)
        report_add(
            to, "driver", VERDICT_WARNING, driver_remedy(on),
            "%s; 26.18 is the oldest known to work on this GPU, but this one is fine if the checks pass",
            version);
    else
        report_add(to, "driver", VERDICT_FAILED, driver_remedy(on), "%s; this GPU is supported from 25.22",
                   version);
}

// A driver that is too old for the GPU finds no device, and so cannot be asked for its version.
static void list_packages(report *to) {
    child query = {.words = (const char *[]){"dpkg-query", "--show", "--showformat=${Package}=${Version} ",
                                             "libze1", "libze-intel-gpu1", "intel-level-zero-gpu",
                                             "intel-opencl-icd", NULL}};
    if (child_run(&query, NULL))
        report_add(to, "packages", VERDICT_OK, NULL, "%s",
                   query.output.length ? query.output.data : "none of Intel's");
    child_free(&query);
}

static int examine_level_zero(report *to, const machine *on, bool is_required, device_info *gpus) {
    qw_error error;
    int gpu_count = device_find(DEVICE_LEVEL_ZERO, false, gpus, &error);
    if (gpu_count == 0) {
        // Without a kernel driver or access to it, the best of drivers finds nothing.
        const char *remedy = to->counts[VERDICT_FAILED] ? "mend the failure above first" : driver_remedy(on);
        report_add(to, "Level Zero", is_required ? VERDICT_FAILED : VERDICT_SKIPPED, remedy, "%s",
                   error.message);
        return 0;
    }
    char loader[64];
    level_zero_loader_version(loader, sizeof loader);
    level_zero_device found[MAX_LEVEL_ZERO_DEVICES];
    buffer devices = {0};
    for (int i = 0, count = level_zero_find(found, NULL); i < count; i++)
        buffer_printf(&devices, "; %s%s", found[i].properties.name,
                      found[i].properties.type == ZE_DEVICE_TYPE_GPU ? "" : ", which is not a GPU");
    report_add(to, "Level Zero", VERDICT_OK, NULL, "loader %s%s", loader[0] ? loader : "of unknown version",
               devices.data ? devices.data : "");
    buffer_free(&devices);
    return gpu_count;
}

static const char *path_of(const device_info *gpu) {
    if (gpu->has_matrix_units)
        return gpu->vendor == VENDOR_NVIDIA ? "matrix units (mma)" : "matrix units (DPAS)";
    return gpu->has_integer_dot ? "the portable path, with integer dot products" : "the portable path";
}

static void list_gpu(report *to, const device_info *gpu) {
    char check[32];
    snprintf(check, sizeof check, "GPU %d", gpu->number);
    if (gpu->unusable)
        report_add(to, check, VERDICT_SKIPPED, NULL, "%s %s", gpu->name, gpu->unusable);
    else
        report_add(to, check, VERDICT_OK, NULL, "%s, %.1f GiB %s, through %s; it takes %s", gpu->name,
                   (double)gpu->memory_bytes / GIB,
                   gpu->shares_host_memory ? "of the system's" : "of its own", placement_api_name(gpu->api),
                   path_of(gpu));
}

void doctor_examine_drivers(report *to, const machine *on, qw_device wanted) {
    if (wanted == QW_DEVICE_CPU)
        return;
    if (on->has_intel_gpu)
        list_packages(to);
    device_info found[2 * DEVICE_MOST];
    int count = 0;
    if (wanted != QW_DEVICE_OPENCL)
        count = examine_level_zero(to, on, wanted == QW_DEVICE_LEVEL_ZERO || on->has_intel_gpu, found);
    qw_error error;
    if (wanted != QW_DEVICE_LEVEL_ZERO) {
        count += device_find(DEVICE_OPENCL, wanted == QW_DEVICE_OPENCL, found + count, &error);
        if (count == 0)
            report_add(to, "OpenCL", wanted == QW_DEVICE_OPENCL ? VERDICT_FAILED : VERDICT_SKIPPED,
                       driver_remedy(on), "%s", error.message);
    }
    bool has_amd_driver = false;
    for (int number = 0; number < DEVICE_MOST; number++) {
        const device_info *gpu = found;
        while (gpu < found + count && gpu->number != number)
            gpu++;
        if (gpu == found + count)
            continue;
        list_gpu(to, gpu);
        has_amd_driver |= gpu->vendor == VENDOR_AMD;
    }
    if (on->has_amd_gpu && !has_amd_driver && wanted != QW_DEVICE_LEVEL_ZERO)
        report_add(to, "AMD", on->has_intel_gpu ? VERDICT_SKIPPED : VERDICT_WARNING,
                   "install mesa-opencl-icd and set RUSTICL_ENABLE=radeonsi, or install ROCm's OpenCL",
                   "there is an AMD GPU on the PCI bus, but no OpenCL driver lists it");
}

void doctor_describe_choice(report *to, const machine *on, const placement *chosen, int stage) {
    const device_info *info = &chosen->gpus[stage];
    machine for_this = *on;
    for_this.is_panther_lake &= info->vendor == VENDOR_INTEL && info->shares_host_memory;
    bool lacks_units = for_this.is_panther_lake && !info->has_matrix_units;
    report_add(to, "device", lacks_units ? VERDICT_WARNING : VERDICT_OK, driver_remedy(on),
               "GPU %d, %s through %s, %d cores, %s matrix units, for layers %d to %d: %s", info->number,
               info->name, placement_api_name(info->api), info->compute_units,
               info->has_matrix_units ? "with" : "without", stage ? chosen->ends[stage - 1] : 0,
               chosen->ends[stage] - 1, chosen->reason);
    doctor_judge_driver_version(to, &for_this, info->driver);
}
