#include <string.h>

#include "base/half.h"
#include "base/wide.h"
#include "model/model.h"

// Groups, and rows of any length but the convolution's, are multiples of this. A fixed count vectorises.
enum { RUN = 64 };

static uint16_t load_16_bits(const uint8_t *array, size_t index) {
    uint16_t bits;
    memcpy(&bits, array + index * sizeof bits, sizeof bits);
    return bits;
}

static int integer_at(element_type type, const uint8_t *array, size_t index) {
    if (type == TYPE_U4)
        return array[index / 2] >> (index % 2 * 4) & 15;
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
        for (; at + RUN <= group; at += RUN) {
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
    size_t columns = weights->columns, first = row * columns;
    if (weights->type == TYPE_F32) {
        memcpy(out, weights->values + first * sizeof(float), columns * sizeof(float));
    } else if (weights->type == TYPE_F16 || weights->type == TYPE_BF16) {
        for (size_t i = 0; i < columns; i++) {
            uint16_t bits = load_16_bits(weights->values, first + i);
            out[i] = weights->type == TYPE_F16 ? float_from_f16(bits) : float_from_bf16(bits);
        }
    } else {
        dequantise_row(weights, row, out);
    }
}

const char *element_type_name(element_type type) {
    static const char *const names[] = {[TYPE_U4] = "u4",   [TYPE_U8] = "u8",     [TYPE_I8] = "i8",
                                        [TYPE_F16] = "f16", [TYPE_BF16] = "bf16", [TYPE_F32] = "f32"};
    return names[type];
}

size_t element_bytes(element_type type, size_t count) {
    static const size_t bits[] = {
        [TYPE_U4] = 4, [TYPE_U8] = 8, [TYPE_I8] = 8, [TYPE_F16] = 16, [TYPE_BF16] = 16, [TYPE_F32] = 32};
    return (count * bits[type] + 7) / 8;
}

matrix matrix_slice(const matrix *weights, int first_row, int rows) {
    matrix slice = *weights;
    size_t skipped = (size_t)first_row * weights->columns;
    slice.rows = rows;
    slice.values += element_bytes(weights->type, skipped);
    if (slice.zero_points)
        slice.zero_points += element_bytes(weights->type, skipped / weights->group);
    if (slice.scales)
        slice.scales += element_bytes(TYPE_F16, skipped / weights->group);
    return slice;
}
