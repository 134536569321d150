// The whole forward pass in plain C, over state that the caller holds.
//
//   slot  [Gated DeltaNet layers]{state [value_heads][128][128], history [CONV_TAPS - 1][channels]}
//   page  [attention layers, then the MTP layer][keys, values][kv_heads][PAGE_POSITIONS][HEAD_SIZE]
#pragma once

#include "engine/backend.h"

size_t reference_slot_floats(const model *weights);
size_t reference_page_floats(const model *weights, bool with_mtp);

typedef struct {
    int length;  // when the sequence reaches this many tokens,
    float *slot; // its state is also written here
} state_copy;

// Some consecutive tokens of one sequence.
typedef struct {
    const model *weights;
    int position, rows;
    float *slot;              // moves on in place
    float *const *pages;      // [(position + rows) / PAGE_POSITIONS, rounded up]
    int rope_offset;          // see `sequence`
    const int32_t (*rope)[3]; // NULL, or [rows]; see `picture_rows`
    const float *embeddings;  // likewise
    const state_copy *copies;
    int copy_count;
    const forward_trace *trace;      // optional
    int trace_first_row, trace_rows; // where these rows lie among the trace's
    // Optional: sees each DeltaNet head's state [128][128], query and output [128], before the gated norm.
    void (*on_delta_head)(void *user, int row, const float *state, const float *query, const float *output);
    void *user;
} reference_pass;

// A layer's two halves, on the residual x[rows][hidden]. `mixer` counts the earlier layers of its kind.
void reference_add_mixer(const reference_pass *pass, const layer_weights *weights, int mixer, float *x);
void reference_add_experts(const reference_pass *pass, const layer_weights *weights, int layer, float *x);

// hidden[rows][hidden] is the state after the final norm: the head turns it into logits.
void reference_forward(const reference_pass *pass, const int32_t *tokens, float *hidden);

// The MTP head: from a row's hidden state and the token after it, the hidden state that predicts the token
// after that. With `out` NULL it only fills its KV cache. `out` may be `hidden`. It uses no slot or trace.
void reference_mtp(const reference_pass *pass, const int32_t *next_tokens, const float *hidden, float *out);
