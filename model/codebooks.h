// The codebooks of GGUF's IQ types, which ggml calls grids. A block stores an index for each run of 8 or 4
// weights. The entry gives their magnitudes, and the block their signs and scale.
#pragma once

#include <stdint.h>

// Each magnitude is 8, 25 or 43.
extern const uint8_t iq2_xxs_grid[256][8], iq2_xs_grid[512][8], iq2_s_grid[1024][8];

extern const uint8_t iq3_xxs_grid[256][4]; // 4, 12, 20, 28, 36, 44, 52 or 62
extern const uint8_t iq3_s_grid[512][4];   // odd, from 1 to 15
