// One function for each kernel of a step's layers: its geometry, its arguments and its cost.
// step_forward.c has their order, and kernels/decode/ says what each computes.
#pragma once

#include "engine/gpu/recorder.h"

// The rows that a list is recorded for. Their positions choose the profile and give the costs, and nothing
// else.
typedef struct {
    table_id id;
    step_table *table; // the host's copy
    int rows, spans;
    int depth; // of drafts
} step_batch;

// The model and the MTP head run the same layers over different residuals.
typedef struct {
    recorder *record;
    const step_batch *batch;
    scratch_id residual;
} step_pass;

// How many of attention's splits are launched: all in the long profile, and in the short one, enough for the
// longest sequence. That changes no bit.
int step_attention_splits(const gpu_backend *gpu, const step_batch *batch);

// For any number of rows.
void step_embed(const step_pass *pass);
void step_delta_rule(const step_pass *pass, int layer);
void step_settle_history(const step_pass *pass, int layer);
void step_store_keys_values(const step_pass *pass, int layer);
void step_attend(const step_pass *pass, int layer);
void step_merge_splits(const step_pass *pass);
void step_join_mtp_inputs(const step_pass *pass, int draft);
void step_mtp_fc(const step_pass *pass);

// For one row.
void single_project(const step_pass *pass, const gpu_layer *layer, int columns);
void single_project_out(const step_pass *pass, const gpu_layer *layer);
void single_gate_up(const step_pass *pass, const gpu_layer *layer);
void single_down(const step_pass *pass, const gpu_layer *layer);

// For more.
void batch_norm(const step_pass *pass, device_buffer *norm, bool adds_experts);
void batch_project(const step_pass *pass, const gpu_layer *layer, int columns);
void batch_convolve(const step_pass *pass, int layer);
void batch_delta_rule(const step_pass *pass, int layer);
void batch_stage_mixed(const step_pass *pass, const gpu_layer *layer);
void batch_project_out(const step_pass *pass, const gpu_layer *layer);
void batch_route(const step_pass *pass, const gpu_layer *layer);
void batch_gate_up(const step_pass *pass, const gpu_layer *layer);
void batch_down(const step_pass *pass, const gpu_layer *layer);
