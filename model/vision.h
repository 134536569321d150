// The vision tower: a transformer over a picture's patches of 16 x 16 pixels, and the merger, which makes one
// token's embedding of each 2 x 2 patches. engine/cpu/vision.c is its arithmetic.
#pragma once

#include "model/model.h"

enum {
    PATCH_SIDE = 16,                            // pixels
    PATCH_VALUES = 3 * PATCH_SIDE * PATCH_SIDE, // [channel][y][x]
    TOKEN_SIDE = 2 * PATCH_SIDE,                // pixels
    TOKEN_PATCHES = 4,
    DEFAULT_IMAGE_TOKENS = 2048, // in one picture
    MOST_IMAGE_TOKENS = 16384,
};

#define VISION_NORM_EPSILON 1e-6
#define VISION_ROPE_THETA 10000.0
#define VISION_ROLE_PREFIX "visual." // of the tower's weights in the model's inventory

typedef struct {
    int blocks, width, heads, mlp_size;
    int position_side; // of the square table of learned positions
    int output;        // the language model's hidden size
} vision_config;

static inline int vision_head_size(const vision_config *config) {
    return config->width / config->heads;
}

// The matrix may be of any type that matrix_row reads.
typedef struct {
    matrix weights;    // [outputs][inputs]
    const float *bias; // [outputs]
} vision_linear;

typedef struct {
    const float *gain, *bias; // [width]
} layer_norm;

typedef struct {
    layer_norm attention_norm, mlp_norm;
    vision_linear qkv;  // [query, key, value][heads][width / heads] x [width]
    vision_linear out;  // [width][width]
    vision_linear up;   // [mlp_size][width]
    vision_linear down; // [width][mlp_size]
} vision_block;

typedef struct vision_weights {
    vision_config config;
    vision_linear patch;        // [width][PATCH_VALUES]; see vision_fold_frames
    matrix positions;           // [position_side * position_side][width]
    const vision_block *blocks; // [config.blocks]
    layer_norm merger_norm;
    vision_linear merger_up;   // [4 width][4 width]
    vision_linear merger_down; // [output][4 width]
} vision_weights;

// Whether the kernels can take these sizes. A reader asks before it looks for weights.
bool vision_check_sizes(const vision_config *config, qw_error *error);

// The checkpoint's patches have two frames of a video, and a picture fills both alike, so their weights are
// added once. `frames` is one matrix [width][channel][frame][y][x], or two of [width][channel][y][x]. The
// result is f32, and lives as long as the model.
matrix vision_fold_frames(const model *opened, const matrix *frames, int count);
