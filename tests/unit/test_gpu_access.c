// The service's drop-in, on machines that are trees of /dev and /sys.
#include <limits.h>

#include "base/files.h"
#include "cli/setup/gpu_access.h"
#include "tests/check.h"
#include "tests/folders.h"

static qw_error error;

static const char *inside(const char *name) {
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", scratch_folder(), name);
    return path;
}

static void add(const char *name) {
    CHECK_OK(folder_create(inside(name), 0755, &error), error);
}

// NULL if there is none.
static const char *drop_in(void) {
    static buffer text;
    buffer_clear(&text);
    CHECK_OK(gpu_access_configure(scratch_folder(), &error), error);
    return file_read(inside(GPU_ACCESS_FILE), &text, NULL) ? text.data : NULL;
}

TEST(an_intel_machine_gets_none) {
    add("/dev/dri/renderD128");
    CHECK(!drop_in());
}

TEST(nvidia_gets_its_cards_and_nothing_for_displays) {
    add("/dev/nvidiactl");
    add("/dev/nvidia0");
    add("/dev/nvidia1");
    add("/dev/nvidia-modeset");
    const char *text = drop_in();
    CHECK_CONTAINS(text, "[Service]\nDeviceAllow=/dev/nvidiactl rw\nDeviceAllow=/dev/nvidia-uvm rw\n"
                         "DeviceAllow=/dev/nvidia0 rw\nDeviceAllow=/dev/nvidia1 rw\n[Unit]");
    CHECK(!strstr(text, "kfd"));
}

TEST(the_drop_in_goes_when_the_card_does) {
    add("/sys/module/amdgpu");
    add("/dev/kfd");
    CHECK_CONTAINS(drop_in(), "Environment=RUSTICL_ENABLE=radeonsi\nDeviceAllow=/dev/kfd rw\n");
    CHECK(remove(inside("/sys/module/amdgpu")) == 0 && remove(inside("/dev/kfd")) == 0);
    CHECK(!drop_in());
}
