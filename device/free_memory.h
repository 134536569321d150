// How much of a card's own memory other programs have left. OpenCL has no query for it, so each vendor is
// asked in its own way.
#pragma once

#include "device/device.h"

// Of a device from device_find. It is all of info->memory_bytes where the driver does not say.
uint64_t device_free_bytes(const device_info *info);
