#include "engine/cpu/sums.h"

#include <stddef.h>

#include "base/wide.h"

// Eight sums in flight hide the latency of an addition. Unrolling keeps them in registers.
enum { LANES = 8, SUMS = 8 };
typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

// Adds neighbouring lanes: the four results of `a` and the four of `b` share one vector.
#define ADD_PAIRS(a, b)                                                                                      \
    (__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14) +                                              \
     __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15))

WIDE void dot_batch(const float *x, const float *vectors, int size, float *out) {
    lanes sums[DOT_BATCH] = {0};
    for (int at = 0; at < size; at += LANES) {
        lanes part = *(const lanes *)(x + at);
#pragma GCC unroll 8
        for (int i = 0; i < DOT_BATCH; i++)
            sums[i] += part * *(const lanes *)(vectors + (size_t)i * size + at);
    }
    lanes first = ADD_PAIRS(ADD_PAIRS(sums[0], sums[1]), ADD_PAIRS(sums[2], sums[3]));
    lanes last = ADD_PAIRS(ADD_PAIRS(sums[4], sums[5]), ADD_PAIRS(sums[6], sums[7]));
    *(lanes *)out = __builtin_shufflevector(first, last, 0, 1, 2, 3, 8, 9, 10, 11) +
                    __builtin_shufflevector(first, last, 4, 5, 6, 7, 12, 13, 14, 15);
}

WIDE void add_weighted(float *out, const float *weights, int weight_stride, const float *vectors, int count,
                       int size) {
    for (int at = 0; at < size; at += SUMS * LANES) {
        lanes sums[SUMS] = {0};
        for (size_t i = 0; i < (size_t)count; i++) {
            const lanes *vector = (const lanes *)(vectors + i * size + at);
            float weight = weights[i * weight_stride];
#pragma GCC unroll 8
            for (int j = 0; j < SUMS; j++)
                sums[j] += weight * vector[j];
        }
#pragma GCC unroll 8
        for (int j = 0; j < SUMS; j++)
            ((lanes *)(out + at))[j] += sums[j];
    }
}
