// A model's weights in device memory.
#pragma once

#include "device/device.h"
#include "engine/gpu/shapes.h"
#include "engine/gpu/stacks.h"

// A stack (stacks.h), packed. kernels/formats/matrices.cl finds its tiles.
typedef struct {
    device_buffer *buffer;
    int depth, part_count;
    struct {
        int first_column, columns;
        size_t offset, bytes;
        weight_format formats[2];
    } parts[MAX_STACK_PARTS];
    int formats, splits; // the same, as kernels' arguments
} packed_matrix;

typedef struct {
    bool is_attention;
    device_buffer *mixer_norm, *moe_norm; // f32 [hidden]
    device_buffer *constants;             // f32: see kernels/lib/delta.cl, or the query and key norms
    packed_matrix in, out, router, gate_up, down;
} gpu_layer;

typedef struct {
    device_buffer *embedding, *embedding_ranges;
    device_buffer *head_high, *head_low, *head_ranges; // all the same, unless the head has 8 bits
    device_buffer *final_norm;
    gpu_layer *layers; // [layers], then the MTP head's
    device_buffer *mtp_norms, *mtp_final_norm;
    packed_matrix mtp_fc;

    device_buffer **all; // every one of the above, for freeing
    int count;
    uint64_t bytes;
} gpu_weights;

uint64_t weights_bytes(const model *source, const gpu_shapes *shapes);

// Repacks piece by piece and lets the file's pages go, so the weights are never held twice.
// Call weights_free also when it fails.
bool weights_upload(gpu_weights *weights, device *gpu, const model *source, const gpu_shapes *shapes,
                    int lanes, const backend_options *options, qw_error *error);
void weights_free(gpu_weights *weights);
