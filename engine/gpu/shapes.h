// The sizes that follow from a model and its options, as the kernels lay things out.
#pragma once

#include "base/numbers.h"
#include "engine/backend.h"
#include "kernels/shared.h"

enum { EXACT_CHUNK_ROWS = 64 }; // up to here a chunk always has two planes of activations, like a step

typedef struct {
    model_config config;
    int token_count, context, chunk;
    bool exact, fast, with_mtp;
    int group; // inputs per scale, for weights and activations: the smallest in the model
    qw_kv_format kv;
    element_type embedding_type;

    int conv_channels, delta_output, attention_output;
    int delta_columns, attention_columns; // of each kind of input projection, padded
    int projected_size;                   // the larger of those
    int router_columns, chosen_experts;
    int delta_layers, attention_layers; // the MTP layer counts
    size_t slot_bytes, page_bytes;      // per layer
    size_t ring_bytes;                  // likewise
    size_t fine_page_bytes;             // the part of a page that is read only while it is recent
    size_t delta_block_bytes; // K, Q and K transposed by key head; T, P and the decays by value head
} gpu_shapes;

gpu_shapes shapes_of(const model *weights, const backend_options *options);

// These two mirror GEMV_WORK_ITEMS and OPERAND_VECTORS in kernels/lib/gemv.cl.
int shapes_gemv_work_items(int depth, int tiles, int lanes);
size_t shapes_operand_tile_bytes(const gpu_shapes *shapes, int depth);
