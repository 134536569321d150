// The sizes that follow from a model and its options, as the kernels lay things out.
#pragma once

#include "base/numbers.h"
#include "engine/backend.h"
#include "engine/gpu/formats.h"
#include "engine/gpu/vision_shapes.h"
#include "kernels/shared.h"

enum { EXACT_CHUNK_ROWS = 64 }; // up to here a chunk always has two planes of activations, like a step

typedef struct {
    model_config config;
    int token_count, context, chunk;
    int first_layer, end_layer; // those on this device: all, unless it is a stage (engine/stages.h)
    bool exact, fast, with_mtp; // only the last stage has the MTP head
    bool two_planes;            // of activations, also in a large chunk
    int group;                  // inputs per scale, for weights and activations: the smallest in the model
    qw_kv_format kv;
    formats_in_use formats;

    int conv_channels, delta_output, attention_output;
    int delta_columns, attention_columns; // of each kind of input projection, padded
    int projected_size;                   // the larger of those
    int router_columns, chosen_experts;
    int delta_layers, attention_layers; // on this device; the MTP layer counts
    size_t slot_bytes, page_bytes;      // per layer
    size_t ring_bytes;                  // likewise
    size_t fine_page_bytes;             // the part of a page that is read only while it is recent
    size_t delta_block_bytes;           // K and Q by key head; T, P and the decays by value head

    vision_shapes vision;
} gpu_shapes;

gpu_shapes shapes_of(const model *weights, const backend_options *options);

// The MTP head's layer is numbered config.layers.
static inline bool shapes_have_layer(const gpu_shapes *shapes, int layer) {
    return layer == shapes->config.layers ? shapes->with_mtp
                                          : layer >= shapes->first_layer && layer < shapes->end_layer;
}

static inline bool shapes_have_head(const gpu_shapes *shapes) {
    return shapes->end_layer == shapes->config.layers;
}

// OpenVINO's 8-bit embedding and head have layouts of their own.
static inline bool shapes_have_bytes_in(const gpu_shapes *shapes, matrix_role role) {
    return shapes->formats.of[role] == format_bit(FORMAT_U8);
}

// Of the embedding or the head, which have just one.
static inline weight_format shapes_format_of(const gpu_shapes *shapes, matrix_role role) {
    return (weight_format)__builtin_ctz(shapes->formats.of[role]);
}

// These two mirror GEMV_WORK_ITEMS and OPERAND_VECTORS in kernels/lib/gemv.cl.
int shapes_gemv_work_items(int depth, int tiles, int lanes);
size_t shapes_operand_tile_bytes(const gpu_shapes *shapes, int depth);
