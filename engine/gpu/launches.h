// The launches that steps and chunks have in common. `module` says which kind this is.
#pragma once

#include "engine/gpu/recorder.h"

// RESIDUAL = the embeddings of `tokens`.
void record_embedding(recorder *record, module_id module, scratch_id tokens);

typedef struct {
    scratch_id step, tokens;
    int first_token;
    bool follows_draft; // the hidden state is the MTP head's own, not the model's
} mtp_source;

// MIXED = the MTP head's normed and joined inputs.
void record_mtp_input(recorder *record, module_id module, mtp_source source);

void record_keys_values(recorder *record, module_id module, scratch_id step, scratch_id projected, int layer);

// For costs: the keys and values that tokens at these positions read in one layer,
double attended_bytes(const gpu_shapes *shapes, int first_position, int end);
// and how many routed experts these rows reach, if they choose independently.
double expected_experts(const model_config *config, int rows);
