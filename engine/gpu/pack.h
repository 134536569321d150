// Rearranges weights into the order that the kernels load (kernels/formats/quantized.cl). No value changes.
#pragma once

#include "model/model.h"

// An 8-bit row is the sum of two 4-bit ones.
typedef enum { NIBBLES_ALL, NIBBLES_HIGH, NIBBLES_LOW } nibble_part;

// One output column of a packed matrix: a row of the file's matrix, or zeros where `from` is NULL.
typedef struct {
    const matrix *from;
    int row;
    nibble_part part;
} pack_column;

typedef struct {
    int lanes; // which vendor's order
    int depth; // inputs
    int group; // inputs per scale, or 0 for the nibbles alone
    pack_column (*column)(const void *context, int index);
    const void *context;
} pack_plan;

size_t pack_tile_bytes(int depth, int group);

// Packs tiles [first, first + count) of 16 columns each into `out`, on several threads.
void pack_tiles(const pack_plan *plan, int first, int count, uint8_t *out);

// An 8-bit row as unsigned: value = (byte ^ pack_sign_bit) - zero point, times the scale.
typedef struct {
    float scale, zero_point;
} pack_range;

pack_range pack_row_range(const matrix *weights, int row);

static inline uint8_t pack_sign_bit(const matrix *weights) {
    return weights->type == TYPE_I8 ? 0x80 : 0;
}
