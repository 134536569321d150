// The one query that qwarc puts to Linux's xe driver: DRM_IOCTL_XE_DEVICE_QUERY for its memory regions. The
// layouts are the kernel's stable interface, stated here because Debian 12's headers predate the driver.
#pragma once

#include <stdint.h>
#include <sys/ioctl.h>

enum { XE_QUERY_MEMORY_REGIONS = 1, XE_SYSTEM_MEMORY = 0 };

typedef struct {
    uint64_t extensions;
    uint32_t query, size;
    uint64_t data; // the address of the answer
    uint64_t reserved[2];
} xe_query;

typedef struct {
    uint32_t count, padding;
    struct {
        uint16_t memory_class, instance;
        uint32_t smallest_page_bytes;
        uint64_t total_bytes, used_bytes;
        uint64_t unread[8];
    } regions[8]; // system memory, then each tile's own
} xe_memory_regions;

#define XE_QUERY_IOCTL _IOWR('d', 0x40, xe_query)
