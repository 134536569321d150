// The vision tower's weights on the device, packed for kernels/vision/.
#pragma once

#include "device/device.h"
#include "engine/gpu/shapes.h"

typedef struct {
    device_buffer *weights; // [channels / 8][depth / VISION_STAGE_DEPTH][weight_bytes][512]
    device_buffer *ranges;  // f32 [channels][scale, bias]
    int channels, depth;    // padded
    int weight_bytes;
} gpu_linear;

typedef struct {
    device_buffer *attention_norm, *mlp_norm; // f32 [width][gain, bias]
    gpu_linear qkv, out, up, down;
} gpu_vision_block;

// A zeroed one holds nothing.
typedef struct {
    gpu_linear patch, merger_up, merger_down;
    device_buffer *positions; // f32 [position_side][position_side][width]
    device_buffer *merger_norm;
    gpu_vision_block *blocks;

    device_buffer **all; // [count]: it owns these
    int count;
    uint64_t bytes;
} gpu_tower;

// These two do nothing if the shapes have no tower. Free the tower whether or not it was uploaded.
uint64_t tower_bytes(const model *source, const gpu_shapes *shapes);
bool tower_upload(gpu_tower *tower, device *gpu, const model *source, const gpu_shapes *shapes, int lanes,
                  const backend_options *options, qw_error *error);
void tower_free(gpu_tower *tower);
