// The sizes that follow from a vision tower, as kernels/vision/ lays things out.
#pragma once

#include "base/numbers.h"
#include "kernels/shared.h"
#include "model/vision.h"

// Zeroed, there is no tower.
typedef struct {
    vision_config config;
    int tokens;                   // the most in one picture
    int weight_bytes;             // 1 if the blocks and the merger keep their 8 bits, and 2 for f16
    int padded_width, padded_mlp; // as the depth of a product
    int key_value_bytes;          // that one patch has in the key blocks of all heads
} vision_shapes;

vision_shapes vision_shapes_make(const vision_config *config, int tokens, int weight_bytes);
// With no tokens, the tower may be NULL.
vision_shapes vision_shapes_of(const vision_weights *tower, int tokens);

// Tiles of 16 patches. A picture is padded to whole tiles of 16 tokens.
static inline int vision_patch_tiles(int tokens) {
    return divide_up(tokens, TILE_COLUMNS) * TOKEN_PATCHES;
}
