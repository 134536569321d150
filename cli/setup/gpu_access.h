// The unit lets the service open render nodes and no other device, which is all that Intel's driver needs.
// What another vendor's driver needs goes into a drop-in, and only on a machine that has that driver.
#pragma once

#include "base/error.h"

#define GPU_ACCESS_FOLDER "/etc/systemd/system/qwarc.service.d"
#define GPU_ACCESS_FILE GPU_ACCESS_FOLDER "/gpu.conf"

// Writes the drop-in, or removes it if nothing is needed. `root` is "" on a real machine.
bool gpu_access_configure(const char *root, qw_error *error);
