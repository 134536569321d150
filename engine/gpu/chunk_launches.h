// One function for each kernel of a chunk: its geometry, its arguments and its cost.
// chunk_forward.c has their order, and kernels/prefill/ says what each computes.
#pragma once

#include "engine/gpu/recorder.h"

typedef struct {
    recorder *record;
    const prefill_chunk *chunk;
    int position, rows;
    int slot;                       // the state before the chunk, or -1 for none
    int planes;                     // of activations: two of int8, or in a large chunk one, of f16 or int8
    double attention_multiply_adds; // the most in one launch
} chunk_pass;

void chunk_embed(const chunk_pass *pass);
// VALUES = norm(residual), after adding the experts' outputs to it if `adds_experts`. FINE_VALUES too if
// `also_fine`.
void chunk_norm(const chunk_pass *pass, scratch_id residual, device_buffer *weights, bool adds_experts,
                bool also_fine);
// PROJECTED gets the columns from `first` on.
void chunk_project(const chunk_pass *pass, const packed_matrix *weights, int first, int columns);
// From FINE_VALUES to f32, or to the f24 of QUERIES_KEYS, whatever the rest of the chunk has.
void chunk_project_finely(const chunk_pass *pass, const packed_matrix *weights, int columns, scratch_id out);
// VALUES = MIXED.
void chunk_quantize_mixed(const chunk_pass *pass, int depth);
// residual = weights * VALUES or GATED_VALUES, plus what it held if it `keeps` that.
void chunk_project_out(const chunk_pass *pass, const packed_matrix *weights, scratch_id values,
                       scratch_id residual, bool keeps);

// Gated DeltaNet.
void chunk_convolve(const chunk_pass *pass, int layer);
void chunk_prepare_blocks(const chunk_pass *pass, int layer);
// Takes the state from `slot` through rows [first, end) into `to_slot`. `first` starts a block.
void chunk_delta_rule(const chunk_pass *pass, int layer, int slot, int to_slot, int first, int end);
void chunk_save_history(const chunk_pass *pass, int layer, int to_slot, int rows);
// GATED_VALUES = the gated norm of MIXED, by z from VALUES.
void chunk_gate(const chunk_pass *pass, const gpu_layer *layer);

// Attention, for rows [first, end). It leaves its output in VALUES.
void chunk_store_keys_values(const chunk_pass *pass, int layer);
double chunk_attention_multiply_adds(const chunk_pass *pass, int first, int end);
void chunk_attend(const chunk_pass *pass, int layer, int first, int end);

// The experts.
void chunk_route(const chunk_pass *pass);
void chunk_list_tiles(const chunk_pass *pass);
void chunk_gate_up(const chunk_pass *pass, const gpu_layer *layer);
void chunk_down(const chunk_pass *pass, const gpu_layer *layer);

void chunk_join_mtp_inputs(const chunk_pass *pass);
