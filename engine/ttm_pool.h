// The page pool of TTM, the memory manager under Linux's xe driver. The pages of a freed GPU buffer stay in
// it, up to half of the machine's memory, even after their process has ended. The next GPU buffer reuses them
// and memory pressure frees them, so they are as good as free, but MemAvailable leaves them out.
#pragma once

#include <stdint.h>

// Exact on kernels that list GPUReclaim in /proc/meminfo. On older ones it is an estimate, made only where
// there is an xe device.
uint64_t ttm_pool_bytes(void);
