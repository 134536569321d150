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

static device *examine_level_zero(report *to, const machine *on, bool is_required) {
    qw_error error;
    device *gpu = device_open(DEVICE_LEVEL_ZERO, false, &error);
    if (!gpu) {
        // Without a kernel driver or access to it, the best of drivers finds nothing.
        const char *remedy = to->counts[VERDICT_FAILED] ? "mend the failure above first" : driver_remedy(on);
        report_add(to, "Level Zero", is_required ? VERDICT_FAILED : VERDICT_SKIPPED, remedy, "%s",
                   error.message);
        return NULL;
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
    return gpu;
}

device *doctor_examine_drivers(report *to, const machine *on, qw_device wanted) {
    if (wanted == QW_DEVICE_CPU)
        return NULL;
    if (on->has_intel_gpu)
        list_packages(to);
    device *gpu = NULL;
    if (wanted != QW_DEVICE_OPENCL)
        gpu = examine_level_zero(to, on, wanted == QW_DEVICE_LEVEL_ZERO || on->has_intel_gpu);
    qw_error error;
    if (!gpu && wanted != QW_DEVICE_LEVEL_ZERO &&
        !(gpu = device_open(DEVICE_OPENCL, wanted == QW_DEVICE_OPENCL, &error)))
        report_add(to, "OpenCL", wanted == QW_DEVICE_OPENCL ? VERDICT_FAILED : VERDICT_SKIPPED,
                   driver_remedy(on), "%s", error.message);
    if (!gpu)
        return NULL;

    const device_info *info = device_describe(gpu);
    bool lacks_units = on->is_panther_lake && !info->has_matrix_units;
    report_add(to, "device", lacks_units ? VERDICT_WARNING : VERDICT_OK, driver_remedy(on),
               "%s through %s, %d cores, %s matrix units, %.1f GiB", info->name,
               info->api == DEVICE_LEVEL_ZERO ? "Level Zero" : "OpenCL", info->compute_units,
               info->has_matrix_units ? "with" : "without", (double)info->memory_bytes / 0x1p30);
    doctor_judge_driver_version(to, on, info->driver);
    return gpu;
}
