// The stages of the forward pass in plain f32 C: the reference backend is built from them, and each kernel
// is tested against them. No stage keeps state of its own, and a row's result never depends on other rows.
#pragma once

#include "model/model.h"

enum { QUERIES_PER_KV_HEAD = 8 };

float reference_sigmoid(float x);
float reference_silu(float x);

// out[size] = x / rms(x) * scale. `out` may be `x`.
void reference_norm(const float *x, const float *scale, int size, float epsilon, float *out);

// out[rows][weights.rows] = in[rows][weights.columns] * weights^T
void reference_matmul(const matrix *weights, const float *in, int rows, float *out);

// One token of the causal convolution and its SiLU, in place on x[channels].
// taps is [channels][CONV_TAPS]; history is [CONV_TAPS - 1][channels], oldest first, and moves on by one.
void reference_conv(const float *taps, int channels, float *history, float *x);

// x[DELTA_HEAD_SIZE] /= its length: for Gated DeltaNet's queries and keys.
void reference_unit_length(float *x);

// The logarithm of what one token leaves of a head's state.
float reference_log_decay(float a, float dt_bias, float decay_rate);

// One token of one value head. state is [key 128][value 128]; q and k have unit length.
// out[128] includes the 1 / sqrt(128) of the query.
void reference_delta_rule(float *state, const float *q, const float *k, const float *v, float log_decay,
                          float beta, float *out);

// Rotates the first ROTARY_SIZE values of each of x[heads][HEAD_SIZE]. A token has three positions, time,
// height and width, which are equal for text. Pair j turns by position[j % 3].
void reference_rope(float *x, int heads, const int32_t position[3], double theta);

// One token's attention over one KV head, before the gate. queries and out are
// [QUERIES_PER_KV_HEAD][HEAD_SIZE]. keys and values list blocks of [block_positions][HEAD_SIZE].
void reference_attention(const float *queries, const float *const *keys, const float *const *values,
                         int block_positions, int positions, float *out);

// The `active` experts with the highest logits, best first; the lower number wins a tie.
void reference_choose_experts(const float *logits, int experts, int active, int32_t *chosen);

// shares[active]: the softmax of the router's logits, renormalised over the chosen experts.
void reference_expert_shares(const float *logits, const int32_t *chosen, int active, float *shares);

// out[rows][hidden] = down (silu(gate in) * up in). matrix_slice cuts one expert out of a stack.
void reference_expert(const matrix *gate, const matrix *up, const matrix *down, const float *in, int rows,
                      float *out);
