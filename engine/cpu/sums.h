// The two inner loops in which the reference spends its time. Each sums in one fixed order.
#pragma once

enum { DOT_BATCH = 8 };

// out[i] = x . vectors[i], for vectors[DOT_BATCH][size]. `size` is a multiple of 8.
void dot_batch(const float *x, const float *vectors, int size, float *out);

// out[size] += the sum of weights[i * weight_stride] * vectors[i], for vectors[count][size].
// `size` is a multiple of 64.
void add_weighted(float *out, const float *weights, int weight_stride, const float *vectors, int count,
                  int size);
