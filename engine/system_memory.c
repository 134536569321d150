#include "engine/system_memory.h"

#include <stdio.h>
#include <string.h>

#include "base/proc.h"
#include "engine/ttm_pool.h"

static uint64_t group_number(const char *group, const char *file, const char *key, uint64_t fallback) {
    char path[PROC_FIELD_SIZE + 64];
    snprintf(path, sizeof path, "/sys/fs/cgroup%s/%s", group, file);
    return proc_read_number(path, key, fallback);
}

static uint64_t room_in_group(const char *group) {
    uint64_t limit = group_number(group, "memory.max", "", UINT64_MAX);
    if (limit == UINT64_MAX)
        return limit;
    uint64_t reclaimable = group_number(group, "memory.stat", "active_file ", 0) +
                           group_number(group, "memory.stat", "inactive_file ", 0);
    uint64_t used = group_number(group, "memory.current", "", 0);
    return limit + reclaimable > used ? limit + reclaimable - used : 0;
}

// The least room in this process's control group and in those above it.
static uint64_t room_in_groups(void) {
    uint64_t least = UINT64_MAX;
    char group[PROC_FIELD_SIZE];
    if (!proc_read_text("/proc/self/cgroup", "0::", group))
        return least;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = 0;
        uint64_t room = room_in_group(group);
        least = room < least ? room : least;
    }
    return least;
}

static uint64_t available_outside_the_pool(void) {
    return proc_read_number("/proc/meminfo", "MemAvailable:", UINT64_MAX / 4);
}

uint64_t system_memory_available(void) {
    uint64_t available = available_outside_the_pool() + ttm_pool_bytes(), room = room_in_groups();
    return room < available ? room : available;
}

bool system_memory_is_below(uint64_t bytes) {
    uint64_t outside = available_outside_the_pool();
    return room_in_groups() < bytes || (outside < bytes && outside + ttm_pool_bytes() < bytes);
}
