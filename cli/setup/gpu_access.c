#include "cli/setup/gpu_access.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"

static bool exists(const char *root, const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", root, name);
    return access(path, F_OK) == 0;
}

static void allow_nvidia(const char *root, buffer *lines) {
    buffer_append_string(lines, "DeviceAllow=/dev/nvidiactl rw\nDeviceAllow=/dev/nvidia-uvm rw\n");
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/dev/nvidia[0-9]*", root);
    glob_t cards = {0};
    glob(pattern, 0, NULL, &cards);
    for (size_t i = 0; i < cards.gl_pathc; i++)
        buffer_printf(lines, "DeviceAllow=%s rw\n", cards.gl_pathv[i] + strlen(root));
    globfree(&cards);
    // The driver would load this module through a setuid helper, which the sandbox does not let it run.
    buffer_append_string(lines,
                         "[Unit]\nWants=modprobe@nvidia_uvm.service\nAfter=modprobe@nvidia_uvm.service\n");
}

bool gpu_access_configure(const char *root, qw_error *error) {
    buffer text = {0};
    buffer_append_string(&text, "# `qwarc setup` writes this file again at each run.\n[Service]\n");
    size_t heading = text.length;
    if (exists(root, "/sys/module/amdgpu")) // Mesa's OpenCL lists no GPU unless it is asked to
        buffer_append_string(&text, "Environment=RUSTICL_ENABLE=radeonsi\n");
    if (exists(root, "/dev/kfd")) // ROCm
        buffer_append_string(&text, "DeviceAllow=/dev/kfd rw\n");
    if (exists(root, "/dev/nvidiactl"))
        allow_nvidia(root, &text);

    char folder[PATH_MAX], path[PATH_MAX];
    snprintf(folder, sizeof folder, "%s" GPU_ACCESS_FOLDER, root);
    snprintf(path, sizeof path, "%s" GPU_ACCESS_FILE, root);
    bool is_needed = text.length > heading, done;
    if (is_needed)
        done = folder_create(folder, 0755, error) && file_replace(path, text.data, text.length, 0644, error);
    else
        done = file_remove_at(AT_FDCWD, path) ||
               fail(error, QW_ERROR_FAILED, "cannot remove %s: %s", path, strerror(errno));
    if (done && is_needed)
        log_info("%s lets the service use this machine's AMD or NVIDIA GPUs", path);
    buffer_free(&text);
    return done;
}
