// Rearranges weights into the order that the kernels load (kernels/formats/tiles.cl). No value changes.
#pragma once

#include "engine/gpu/stacks.h"

typedef struct {
    const stack_part *part;
    int lanes; // which vendor's order
    int group; // the kernels' GROUP, or 0 for U4's nibbles alone
} pack_plan;

// Of two adjacent tiles.
size_t pack_pair_bytes(const pack_plan *plan);

// Packs pairs of tiles [first, first + count) into `out`, on several threads.
void pack_pairs(const pack_plan *plan, int first, int count, uint8_t *out);

// An 8-bit row as unsigned: value = (byte ^ pack_sign_bit) - zero point, times the scale.
typedef struct {
    float scale, zero_point;
} pack_range;

pack_range pack_row_range(const matrix *weights, int row);

static inline uint8_t pack_sign_bit(const matrix *weights) {
    return weights->type == TYPE_I8 ? 0x80 : 0;
}
