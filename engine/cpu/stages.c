#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/cpu/reference.h"
#include "engine/cpu/sums.h"

_Static_assert((int)QUERIES_PER_KV_HEAD == (int)DOT_BATCH, "one batch scores a key against all its queries");

float reference_sigmoid(float x) {
    return 1 / (1 + expf(-x));
}

float reference_silu(float x) {
    return x * reference_sigmoid(x);
}

static float sum_of_squares(const float *x, int size) {
    double sum = 0;
    for (int i = 0; i < size; i++)
        sum += (double)x[i] * x[i];
    return (float)sum;
}

void reference_norm(const float *x, const float *scale, int size, float epsilon, float *out) {
    float inverse_rms = 1 / sqrtf(sum_of_squares(x, size) / (float)size + epsilon);
    for (int i = 0; i < size; i++)
        out[i] = x[i] * inverse_rms * scale[i];
}

void reference_matmul(const matrix *weights, const float *in, int rows, float *out) {
    size_t columns = weights->columns, outputs = weights->rows;
    float *batch = allocate(DOT_BATCH * columns, sizeof(float)); // [DOT_BATCH][columns], dequantised
    for (size_t first = 0; first < outputs; first += DOT_BATCH) {
        size_t count = outputs - first < DOT_BATCH ? outputs - first : DOT_BATCH;
        for (size_t i = 0; i < count; i++)
            matrix_row(weights, (int)(first + i), batch + i * columns);
        for (int row = 0; row < rows; row++) {
            float dots[DOT_BATCH];
            dot_batch(in + row * columns, batch, weights->columns, dots);
            for (size_t i = 0; i < count; i++)
                out[row * outputs + first + i] = dots[i];
        }
    }
    free(batch);
}

void reference_conv(const float *taps, int channels, float *history, float *x) {
    for (size_t channel = 0; channel < (size_t)channels; channel++) {
        const float *tap = taps + channel * CONV_TAPS;
        float *oldest = history + channel, *older = oldest + channels, *last = older + channels;
        float sum = tap[0] * *oldest + tap[1] * *older + tap[2] * *last + tap[3] * x[channel];
        *oldest = *older;
        *older = *last;
        *last = x[channel];
        x[channel] = reference_silu(sum);
    }
}

void reference_unit_length(float *x) {
    float inverse_length = 1 / sqrtf(sum_of_squares(x, DELTA_HEAD_SIZE) + 1e-6f);
    for (int i = 0; i < DELTA_HEAD_SIZE; i++)
        x[i] *= inverse_length;
}

float reference_log_decay(float a, float dt_bias, float decay_rate) {
    float x = a + dt_bias;
    float softplus = fmaxf(x, 0) + log1pf(expf(-fabsf(x)));
    return -decay_rate * softplus;
}

void reference_delta_rule(float *state, const float *q, const float *k, const float *v, float log_decay,
                          float beta, float *out) {
    enum { SIZE = DELTA_HEAD_SIZE };
    float decay = expf(log_decay);

    // correction = beta (v - (decay S)^T k): how far the state is from recalling v at k.
    float recalled[SIZE] = {0}, correction[SIZE];
    add_weighted(recalled, k, 1, state, SIZE, SIZE);
    for (int value = 0; value < SIZE; value++)
        correction[value] = beta * (v[value] - decay * recalled[value]);

    // S = decay S + k correction^T
    for (size_t key = 0; key < SIZE; key++) {
        float *row = state + key * SIZE, strength = k[key];
        for (int value = 0; value < SIZE; value++)
            row[value] = decay * row[value] + strength * correction[value];
    }

    // out = S^T q / sqrt(128)
    memset(out, 0, SIZE * sizeof(float));
    add_weighted(out, q, 1, state, SIZE, SIZE);
    for (int value = 0; value < SIZE; value++)
        out[value] /= sqrtf(SIZE);
}

void reference_rope(float *x, int heads, const int32_t position[3], double theta) {
    enum { PAIRS = ROTARY_SIZE / 2 };
    for (int pair = 0; pair < PAIRS; pair++) {
        double angle = position[pair % 3] * pow(theta, -(double)pair / PAIRS);
        float cosine = (float)cos(angle), sine = (float)sin(angle);
        for (size_t head = 0; head < (size_t)heads; head++) {
            float *first = x + head * HEAD_SIZE + pair, *second = first + PAIRS;
            float turned = *first * cosine - *second * sine;
            *second = *second * cosine + *first * sine;
            *first = turned;
        }
    }
}

// In place, on x[count] with `stride` floats from one to the next.
static void softmax(float *x, size_t count, size_t stride, float scale) {
    float highest = -INFINITY;
    for (size_t i = 0; i < count; i++)
        highest = x[i * stride] > highest ? x[i * stride] : highest;
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        x[i * stride] = expf((x[i * stride] - highest) * scale);
        sum += x[i * stride];
    }
    float inverse_sum = (float)(1 / sum);
    for (size_t i = 0; i < count; i++)
        x[i * stride] *= inverse_sum;
}

void reference_attention(const float *queries, const float *const *keys, const float *const *values,
                         int block_positions, int positions, float *out) {
    enum { HEADS = QUERIES_PER_KV_HEAD, CACHED_POSITIONS = 16 };
    float *scores = allocate((size_t)positions * HEADS, sizeof(float)); // [positions][HEADS]
    for (int at = 0; at < positions; at++) {
        const float *key = keys[at / block_positions] + (size_t)(at % block_positions) * HEAD_SIZE;
        dot_batch(key, queries, HEAD_SIZE, scores + (size_t)at * HEADS);
    }
    for (int head = 0; head < HEADS; head++)
        softmax(scores + head, positions, HEADS, 1 / sqrtf(HEAD_SIZE));

    // A few values at a time, so that they stay in the cache from one head to the next.
    memset(out, 0, sizeof(float) * HEADS * HEAD_SIZE);
    for (int at = 0; at < positions;) {
        int within = at % block_positions;
        int count = block_positions - within < positions - at ? block_positions - within : positions - at;
        count = count < CACHED_POSITIONS ? count : CACHED_POSITIONS;
        const float *value = values[at / block_positions] + (size_t)within * HEAD_SIZE;
        for (size_t head = 0; head < HEADS; head++)
            add_weighted(out + head * HEAD_SIZE, scores + (size_t)at * HEADS + head, HEADS, value, count,
                         HEAD_SIZE);
        at += count;
    }
    free(scores);
}

static bool is_among(const int32_t *chosen, int count, int expert) {
    for (int i = 0; i < count; i++)
        if (chosen[i] == expert)
            return true;
    return false;
}

void reference_choose_experts(const float *logits, int experts, int active, int32_t *chosen) {
    for (int rank = 0; rank < active; rank++) {
        int best = -1;
        for (int expert = 0; expert < experts; expert++)
            if ((best < 0 || logits[expert] > logits[best]) && !is_among(chosen, rank, expert))
                best = expert;
        chosen[rank] = best;
    }
}

void reference_expert_shares(const float *logits, const int32_t *chosen, int active, float *shares) {
    for (int rank = 0; rank < active; rank++)
        shares[rank] = logits[chosen[rank]];
    softmax(shares, active, 1, 1);
}

void reference_expert(const matrix *gate, const matrix *up, const matrix *down, const float *in, int rows,
                      float *out) {
    size_t count = (size_t)rows * gate->rows;
    float *gates = allocate(2 * count, sizeof(float)), *inner = gates + count; // [rows][expert_size] each
    reference_matmul(gate, in, rows, gates);
    reference_matmul(up, in, rows, inner);
    for (size_t i = 0; i < count; i++)
        inner[i] *= reference_silu(gates[i]);
    reference_matmul(down, inner, rows, out);
    free(gates);
}
