// What can be learnt from /etc, /proc, /sys and /dev.
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/power.h"
#include "cli/doctor/doctor.h"

enum { PCI_INTEL = 0x8086, PCI_AMD = 0x1002, CLASS_DISPLAY = 0x03, CLASS_ACCELERATOR = 0x12 };
enum { PANTHER_LAKE_FIRST = 0xb080, PANTHER_LAKE_LAST = 0xb0ff };

typedef struct {
    char text[128];
} line;

// What follows `key` on the first line that starts with it, without quotes. Empty if there is none.
static line read_line(const char *folder, const char *name, const char *key) {
    buffer path = {0}, contents = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    file_read(path.data, &contents, NULL);
    line found = {""};
    for (char *rest = contents.data, *each; !found.text[0] && (each = strsep(&rest, "\n"));) {
        if (strncmp(each, key, strlen(key)) != 0)
            continue;
        each += strlen(key) + strspn(each + strlen(key), "\" \t");
        snprintf(found.text, sizeof found.text, "%.*s", (int)strcspn(each, "\""), each);
    }
    buffer_free(&path);
    buffer_free(&contents);
    return found;
}

static long read_number(const char *folder, const char *name) {
    return strtol(read_line(folder, name, "").text, NULL, 0);
}

static glob_t find(const char *folder, const char *pattern) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, pattern);
    glob_t found = {0};
    glob(path.data, 0, NULL, &found);
    buffer_free(&path);
    return found;
}

static const char *kernel_remedy(const machine *on) {
    if (strcmp(on->distribution, "ubuntu") == 0 && strcmp(on->release, "24.04") == 0)
        return "sudo apt install linux-generic-hwe-24.04 linux-firmware, then reboot";
    if (strcmp(on->distribution, "debian") == 0)
        return "install linux-image-amd64 (6.17 or later) and firmware-intel-graphics from backports, then "
               "reboot";
    return "install Linux 6.17 or later and a current linux-firmware, then reboot";
}

static void examine_render_node(report *to, const char *root, const char *gpu) {
    glob_t nodes = find(gpu, "drm/renderD*");
    const char *name = nodes.gl_pathc ? strrchr(nodes.gl_pathv[0], '/') + 1 : "renderD*";
    buffer path = {0}, remedy = {0};
    buffer_printf(&path, "%s/dev/dri/%s", root, name);
    struct stat status;
    int node = open(path.data, O_RDWR | O_CLOEXEC), cause = errno;
    if (node >= 0) {
        close(node);
        report_add(to, "render node", VERDICT_OK, NULL, "/dev/dri/%s", name);
    } else {
        const struct group *owner =
            cause == EACCES && stat(path.data, &status) == 0 ? getgrgid(status.st_gid) : NULL;
        if (owner && owner->gr_gid != 0)
            buffer_printf(&remedy, "sudo usermod -aG %s $USER, then log in again", owner->gr_name);
        else
            buffer_append_string(
                &remedy,
                "it should exist, with group render and mode 0660; a container needs --device /dev/dri");
        report_add(to, "render node", VERDICT_FAILED, remedy.data, "/dev/dri/%s: %s", name, strerror(cause));
    }
    globfree(&nodes);
    buffer_free(&path);
    buffer_free(&remedy);
}

static void examine_gpu(report *to, machine *on, const char *root, const char *gpu, bool kernel_is_recent) {
    long id = read_number(gpu, "device");
    bool is_panther_lake = id >= PANTHER_LAKE_FIRST && id <= PANTHER_LAKE_LAST;
    on->has_intel_gpu = true;
    on->is_panther_lake |= is_panther_lake;
    const char *name = id == 0xb080 || id == 0xb082   ? "Arc B390"
                       : id == 0xb081 || id == 0xb083 ? "Arc B370"
                                                      : "an Intel GPU that qwarc was not made for";
    line driver = read_line(gpu, "uevent", "DRIVER=");
    bool is_bound = strcmp(driver.text, "xe") == 0 || (!is_panther_lake && strcmp(driver.text, "i915") == 0);
    const char *remedy = kernel_is_recent ? "`sudo dmesg | grep -w xe` says why xe did not take it; often "
                                            "linux-firmware is too old, or the kernel was given nomodeset"
                                          : kernel_remedy(on);
    if (report_add(to, "GPU", verdict_of(is_bound), remedy, "%s (8086:%04lx), kernel driver %s", name, id,
                   driver.text[0] ? driver.text : "missing"))
        examine_render_node(to, root, gpu);
}

static void examine_power(report *to, const char *root) {
    bool on_battery = power_is_from_battery(root);
    line profile = read_line(root, "sys/firmware/acpi/platform_profile", "");
    bool is_saving =
        strstr(profile.text, "low-power") || strstr(profile.text, "quiet") || strstr(profile.text, "cool");
    report_add(to, "power", on_battery || is_saving ? VERDICT_WARNING : VERDICT_OK,
               "for full speed, plug in and run: powerprofilesctl set performance", "%s, profile %s",
               on_battery ? "on battery" : "not on battery", profile.text[0] ? profile.text : "unknown");
}

machine doctor_examine_machine(report *to, const char *root) {
    machine on = {0};
    snprintf(on.distribution, sizeof on.distribution, "%.31s", read_line(root, "etc/os-release", "ID=").text);
    snprintf(on.release, sizeof on.release, "%.31s", read_line(root, "etc/os-release", "VERSION_ID=").text);
    line kernel = read_line(root, "proc/sys/kernel/osrelease", "");
    report_add(to, "system", VERDICT_OK, NULL, "%s %s, Linux %s, %.1f GiB of memory", on.distribution,
               on.release, kernel.text, atof(read_line(root, "proc/meminfo", "MemTotal:").text) / 0x1p20);
    int major = 0, minor = 0;
    bool kernel_is_recent = sscanf(kernel.text, "%d.%d", &major, &minor) == 2 && major * 1000 + minor >= 6017;

    glob_t devices = find(root, "sys/bus/pci/devices/*");
    for (size_t i = 0; i < devices.gl_pathc; i++) {
        const char *folder = devices.gl_pathv[i];
        long vendor = read_number(folder, "vendor"), class = read_number(folder, "class") >> 16;
        on.has_amd_gpu |= vendor == PCI_AMD && class == CLASS_DISPLAY;
        if (vendor == PCI_INTEL && class == CLASS_DISPLAY)
            examine_gpu(to, &on, root, folder, kernel_is_recent);
        if (vendor == PCI_INTEL && class == CLASS_ACCELERATOR)
            report_add(to, "NPU", VERDICT_OK, NULL, "8086:%04lx, which qwarc does not use",
                       read_number(folder, "device"));
    }
    globfree(&devices);
    if (!on.has_intel_gpu)
        report_add(to, "GPU", VERDICT_WARNING, "qwarc is made for the Arc B390; the demo model runs anywhere",
                   "no Intel GPU on the PCI bus");
    if (on.is_panther_lake)
        report_add(to, "kernel", kernel_is_recent ? VERDICT_OK : VERDICT_WARNING, kernel_remedy(&on),
                   "%d.%d; Linux supports this GPU from 6.17", major, minor);
    examine_power(to, root);
    return on;
}
