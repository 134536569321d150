// The choices that change how the kernels run on a device, but not what they compute.
#pragma once

#include "base/buffer.h"
#include "device/device.h"
#include "engine/gpu/formats.h"

typedef struct {
    int lanes;          // the layout of tiles and weights: 32 for NVIDIA's mma, and otherwise 16
    int matrix_units;   // DPAS or mma; without them the kernels take the portable path
    int warp_groups;    // beside mma: Hopper's wgmma, for a chunk's products and attention
    int block_reads;    // Intel's, or else plain loads
    int assembly;       // beside DPAS: Intel's assembly for pairs of f16, or else OpenCL C
    int optimizer;      // on AMD: LLVM's, which Mesa leaves out unless it is asked
    int sub_group_size; // asked of Intel's compilers. Above 16 they run the code that AMD's GPUs get

    int gemm_row_tiles, gemm_column_tiles; // per sub-group
    int dense_row_tiles;      // in place of gemm_row_tiles outside the experts; see tuning_dense_row_tiles
    int nibble_products;      // int8 products give DPAS U4's nibbles as they are
    int attention_tokens;     // per work-group, in prefill
    int attention_sub_groups; // likewise
    int attention_read_ahead; // eighths of a page's keys or values, in prefill
    int attention_prefetch;   // ask for a page's keys before the work ahead of them is done
    int attention_splits;     // work-groups per KV head, in decode
    int split_sub_groups;     // of each of those
    int delta_lane_columns;
    int state_lag;     // decode writes the recurrent state when it is this many tokens behind
    int head_groups;   // work-groups per compute unit that scan the head
    int short_context; // positions, up to which a step takes the short profile

    // The vision tower's come last. The tuner leaves them alone; `qwarc bench --pictures` compares them.
    int vision_row_tiles, vision_column_tiles; // of channels and of patches, per sub-group
    int vision_sub_groups;
    int vision_query_tiles; // per sub-group
    int vision_attention_sub_groups;
    int vision_key_blocks; // between two barriers
} gpu_tuning;

enum { MAX_TUNING_CHOICES = 6, MAX_ATTENTION_SPLITS = 256 };

typedef struct {
    const char *name;
    size_t offset;
    int choice_count;
    int choices[MAX_TUNING_CHOICES];
} tuning_knob;

extern const tuning_knob tuning_knobs[]; // ends with a NULL name

int *tuning_value(gpu_tuning *tuning, const tuning_knob *knob);
gpu_tuning tuning_defaults(const device_info *info);

// Only f16's loop, over weights of up to 4 bits, has the registers for tiles of its own.
static inline int tuning_dense_row_tiles(const gpu_tuning *tuning, const formats_in_use *used, bool is_f16) {
    bool is_lean = is_f16 && formats_most_bits(used->of[ROLE_IN] | used->of[ROLE_OUT]) <= 4;
    return is_lean ? tuning->dense_row_tiles : tuning->gemm_row_tiles;
}

// delta_lane_columns for a step of several sequences, which gives a work-group a whole head.
static inline int tuning_batch_lane_columns(const gpu_tuning *tuning) {
    return tuning->delta_lane_columns == 1 ? 2 : 4;
}

// A feature of a GPU that the kernels can do without. Its knob is the self-check's, not the tuner's.
typedef struct {
    size_t offset; // of its knob in gpu_tuning
    const char *fallback;
} gpu_feature;

enum { GPU_FEATURE_COUNT = 5 };
extern const gpu_feature gpu_features[GPU_FEATURE_COUNT]; // the cheapest to lose comes first

// A set of features has bit i for gpu_features[i].
unsigned tuning_features(const gpu_tuning *tuning);
gpu_tuning tuning_without(gpu_tuning tuning, const device_info *info, unsigned features);

// These use the form "name=value,name=value". Parsing changes only the knobs that the text names.
bool tuning_parse(gpu_tuning *tuning, const char *text, qw_error *error);
// Parses for a device. Knobs that take it off its matrix units bring the portable path's tiles with them.
bool tuning_override(gpu_tuning *tuning, const device_info *info, const char *text, qw_error *error);
void tuning_print(const gpu_tuning *tuning, buffer *out);
