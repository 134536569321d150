// What doctor says about laptops that we can only describe: each is a tree of /etc, /proc, /sys and /dev.
#include <limits.h>

#include "base/files.h"
#include "cli/doctor/doctor.h"
#include "tests/check.h"
#include "tests/folders.h"

#define GPU "sys/bus/pci/devices/0000:00:02.0/"
#define NPU "sys/bus/pci/devices/0000:00:0b.0/"

static char said[4096];
static report findings;

// NULL removes the file.
static void put(const char *name, const char *text) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    char *slash = strrchr(path, '/');
    *slash = 0;
    CHECK(folder_create(path, 0755, NULL));
    *slash = '/';
    CHECK(text ? file_replace(path, text, strlen(text), 0644, NULL) : remove(path) == 0);
}

static void make_healthy_laptop(void) {
    put("etc/os-release", "NAME=\"Ubuntu\"\nVERSION_ID=\"24.04\"\nID=ubuntu\nID_LIKE=debian\n");
    put("proc/sys/kernel/osrelease", "6.17.0-14-generic\n");
    put("proc/meminfo", "MemTotal:       33554432 kB\n");
    put(GPU "vendor", "0x8086\n");
    put(GPU "class", "0x030000\n");
    put(GPU "device", "0xb080\n");
    put(GPU "uevent", "DRIVER=xe\nPCI_CLASS=30000\n");
    put(GPU "drm/renderD129/dev", "226:129\n");
    put("dev/dri/renderD129", "");
    put(NPU "vendor", "0x8086\n");
    put(NPU "class", "0x120000\n");
    put(NPU "device", "0xb03e\n");
    put("sys/class/power_supply/BAT0/status", "Charging\n");
    put("sys/class/power_supply/mouse/status", "Discharging\n");
    put("sys/class/power_supply/mouse/scope", "Device\n");
    put("sys/firmware/acpi/platform_profile", "balanced\n");
}

static void begin(void) {
    findings = (report){.lines = fmemopen(said, sizeof said, "w")};
}

static void expect(int warnings, int failures) {
    fclose(findings.lines);
    CHECK_THAT(findings.counts[VERDICT_WARNING] == warnings && findings.counts[VERDICT_FAILED] == failures,
               "wanted %d warnings and %d failures in:\n%s", warnings, failures, said);
}

static machine examine(int warnings, int failures) {
    begin();
    machine on = doctor_examine_machine(&findings, scratch_folder());
    expect(warnings, failures);
    return on;
}

TEST(a_healthy_laptop_has_no_complaint) {
    make_healthy_laptop();
    CHECK(examine(0, 0).is_panther_lake);
    CHECK_CONTAINS(said, "ubuntu 24.04, Linux 6.17.0-14-generic, 32.0 GiB");
    CHECK_CONTAINS(said, "Arc B390");
    CHECK_CONTAINS(said, "8086:b03e, which qwarc does not use");
}

TEST(an_old_kernel_gets_its_release_s_remedy) {
    make_healthy_laptop();
    put("proc/sys/kernel/osrelease", "6.8.0-51-generic\n");
    put(GPU "uevent", "PCI_CLASS=30000\n");
    examine(1, 1);
    CHECK_CONTAINS(said, "linux-generic-hwe-24.04");
    put("etc/os-release", "ID=debian\nVERSION_ID=\"13\"\n");
    examine(1, 1);
    CHECK_CONTAINS(said, "backports");
    put("proc/sys/kernel/osrelease", "7.0.0\n");
    examine(0, 1);
    CHECK_CONTAINS(said, "dmesg");
}

TEST(a_missing_render_node_fails) {
    make_healthy_laptop();
    put("dev/dri/renderD129", NULL);
    examine(0, 1);
    CHECK_CONTAINS(said, "/dev/dri/renderD129: No such file");
}

TEST(an_npu_alone_is_no_gpu) {
    make_healthy_laptop();
    put(GPU "vendor", "0x1002\n");
    CHECK(!examine(1, 0).has_intel_gpu);
}

TEST(battery_and_power_saving_are_warnings) {
    make_healthy_laptop();
    put("sys/class/power_supply/BAT0/status", "Discharging\n");
    examine(1, 0);
    put("sys/class/power_supply/BAT0/status", "Full\n");
    put("sys/firmware/acpi/platform_profile", "low-power\n");
    examine(1, 0);
    CHECK_CONTAINS(said, "powerprofilesctl");
}

static void judge(machine on, const char *version, int warnings, int failures) {
    begin();
    doctor_judge_driver_version(&findings, &on, version);
    expect(warnings, failures);
}

TEST(driver_versions_are_judged_for_the_release) {
    judge((machine){"ubuntu", "24.04", true, .is_panther_lake = true}, "23.43.027642", 0, 1);
    CHECK_CONTAINS(said, "24.04's own driver predates this GPU");
    judge((machine){"ubuntu", "26.04", true, .is_panther_lake = true}, "26.05.037020", 1, 0);
    CHECK_CONTAINS(said, "fine if the checks pass");
    judge((machine){"ubuntu", "24.04", true, .is_panther_lake = true}, "26.18.38308.1", 0, 0);
    judge((machine){"fedora", "44", true, .is_panther_lake = false}, "23.43.027642", 0, 0);
}
