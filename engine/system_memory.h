// How much memory this process could still take: what the system calls available, and the pages that wait in
// the GPU driver's pool (engine/ttm_pool.h); or the room in its control group, if that is less.
#pragma once

#include <stdbool.h>
#include <stdint.h>

uint64_t system_memory_available(void);

// For frequent checks. It sizes the pool, which can wake the GPU, only when the answer depends on it.
bool system_memory_is_below(uint64_t bytes);
