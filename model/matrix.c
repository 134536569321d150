#include <string.h>

#include "base/half.h"
#include "base/wide.h"
#include "model/blocks.h"

// Most groups are multiples of this. A fixed count vectorises.
enum { RUN = 64 };

static uint16_t load_16_bits(const uint8_t *array, size_t index) {
    uint16_t bits;
    memcpy(&bits, array + index * sizeof bits, sizeof bits);
    return bits;
}

static int integer_at(element_type type, const uint8_t *array, size_t index) {
    if (type == TYPE_U2)
        return (array[index / 4] >> (index % 4 * 2) & 3) - 2;
    if (type == TYPE_U4 || type == TYPE_I4) {
        int flip = type == TYPE_I4 ? 8 : 0;
        return ((array[index / 2] >> (index % 2 * 4) & 15) ^ flip) - flip;
    }
    return type == TYPE_I8 ? (array[index] ^ 128) - 128 : array[index];
}

static inline void unpack_nibbles(const uint8_t *restrict packed, int zero, float scale,
                                  float *restrict out) {
    for (size_t i = 0; i < RUN / 2; i++) {
        out[2 * i] = (float)((packed[i] & 15) - zero) * scale;
        out[2 * i + 1] = (float)((packed[i] >> 4) - zero) * scale;
    }
}

// Flipping the top bit turns a signed byte into an unsigned one with a zero point of 128.
static inline void unpack_bytes(const uint8_t *restrict bytes, int flip, int zero, float scale,
                                float *restrict out) {
    for (size_t i = 0; i < RUN; i++)
        out[i] = (float)((bytes[i] ^ flip) - flip - zero) * scale;
}

WIDE static void dequantise_row(const matrix *weights, size_t row, float *out) {
    size_t group = weights->group, groups = weights->columns / weights->group;
    for (size_t index = row * groups; index < (row + 1) * groups; index++, out += group) {
        float scale = float_from_f16(load_16_bits(weights->scales, index));
        int zero = weights->zero_points ? integer_at(weights->type, weights->zero_points, index) : 0;
        size_t first = index * group, at = 0;
        for (; at + RUN <= group && weights->type != TYPE_I4 && weights->type != TYPE_U2; at += RUN) {
            if (weights->type == TYPE_U4)
                unpack_nibbles(weights->values + (first + at) / 2, zero, scale, out + at);
            else
                unpack_bytes(weights->values + first + at, weights->type == TYPE_I8 ? 128 : 0, zero, scale,
                             out + at);
        }
        for (; at < group; at++)
            out[at] = (float)(integer_at(weights->type, weights->values, first + at) - zero) * scale;
    }
}

void matrix_row(const matrix *weights, int row, float *out) {
    matrix one_row;
    if (weights->expert_values) {
        one_row = matrix_slice(weights, row, 1);
        weights = &one_row;
        row = 0;
    }
    size_t columns = weights->columns, first = row * columns;
    if (weights->type == TYPE_F32) {
        memcpy(out, weights->values + first * sizeof(float), columns * sizeof(float));
    } else if (weights->type == TYPE_F16 || weights->type == TYPE_BF16) {
        for (size_t i = 0; i < columns; i++) {
            uint16_t bits = load_16_bits(weights->values, first + i);
            out[i] = weights->type == TYPE_F16 ? float_from_f16(bits) : float_from_bf16(bits);
        }
    } else if (is_block_type(weights->type)) {
        for (size_t i = 0; i < columns; i += RUN_WEIGHTS) {
            block_run run = blocks_run(weights, (first + i) / RUN_WEIGHTS);
            blocks_dequantize(weights->type, &run, out + i);
        }
    } else {
        dequantise_row(weights, row, out);
    }
}

const element_layout element_layouts[TYPE_COUNT] = {
    [TYPE_U4] = {"u4", 2, 1},
    [TYPE_U8] = {"u8", 1, 1},
    [TYPE_I8] = {"i8", 1, 1},
    [TYPE_I4] = {"i4", 2, 1},
    [TYPE_U2] = {"u2", 4, 1},
    [TYPE_F16] = {"f16", 1, 2},
    [TYPE_BF16] = {"bf16", 1, 2},
    [TYPE_F32] = {"f32", 1, 4},
    [TYPE_Q8_0] = {"Q8_0", 32, 34},
    [TYPE_Q4_0] = {"Q4_0", 32, 18},
    [TYPE_Q5_0] = {"Q5_0", 32, 22},
    [TYPE_Q2_K] = {"Q2_K", 256, 84},
    [TYPE_Q3_K] = {"Q3_K", 256, 110},
    [TYPE_Q4_K] = {"Q4_K", 256, 144},
    [TYPE_Q5_K] = {"Q5_K", 256, 176},
    [TYPE_Q6_K] = {"Q6_K", 256, 210},
    [TYPE_IQ4_NL] = {"IQ4_NL", 32, 18},
    [TYPE_IQ4_XS] = {"IQ4_XS", 256, 136},
    [TYPE_MXFP4] = {"MXFP4", 32, 17},
    [TYPE_IQ3_XXS] = {"IQ3_XXS", 256, 98},
    [TYPE_IQ3_S] = {"IQ3_S", 256, 110},
    [TYPE_IQ2_XXS] = {"IQ2_XXS", 256, 66},
    [TYPE_IQ2_XS] = {"IQ2_XS", 256, 74},
    [TYPE_IQ2_S] = {"IQ2_S", 256, 82},
};

const char *element_type_name(element_type type) {
    return element_layouts[type].name;
}

size_t element_bytes(element_type type, size_t count) {
    const element_layout *layout = &element_layouts[type];
    return (count + layout->elements - 1) / layout->elements * layout->bytes;
}

matrix matrix_slice(const matrix *weights, int first_row, int rows) {
    matrix slice = *weights;
    if (weights->expert_values) {
        const uint8_t *const *places = weights->expert_values + first_row / weights->expert_rows;
        slice.values = *places;
        slice.expert_values = rows > weights->expert_rows ? places : NULL;
        first_row %= weights->expert_rows;
    }
    size_t skipped = (size_t)first_row * weights->columns;
    slice.rows = rows;
    slice.values += element_bytes(weights->type, skipped);
    if (slice.zero_points)
        slice.zero_points += element_bytes(weights->type, skipped / weights->group);
    if (slice.scales)
        slice.scales += element_bytes(TYPE_F16, skipped / weights->group);
    return slice;
}
