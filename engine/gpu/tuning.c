#include "engine/gpu/tuning.h"

#include <stdlib.h>
#include <string.h>

#include "kernels/shared.h"

#define KNOB(name, ...)                                                                                      \
    {                                                                                                        \
#name, offsetof(gpu_tuning, name), sizeof((int[]){__VA_ARGS__}) / sizeof(int), {                     \
            __VA_ARGS__                                                                                      \
        }                                                                                                    \
    }

const tuning_knob tuning_knobs[] = {
    KNOB(lanes, 16, 32),
    KNOB(matrix_units, 0, 1),
    KNOB(warp_groups, 0, 1),
    KNOB(block_reads, 0, 1),
    KNOB(assembly, 0, 1),
    KNOB(optimizer, 0, 1),
    KNOB(sub_group_size, 16, 32, 64),
    KNOB(gemm_row_tiles, 2, 4, 8, MOST_ROW_TILES),
    KNOB(gemm_column_tiles, 2, 4),
    KNOB(dense_row_tiles, 2, 4, 8, MOST_ROW_TILES),
    KNOB(nibble_products, 0, 1),
    KNOB(attention_tokens, 2, 4, 8),
    KNOB(attention_sub_groups, 8, 16),
    KNOB(attention_read_ahead, 1, 2, 4),
    KNOB(attention_prefetch, 0, 1),
    KNOB(attention_splits, 12, 24, 48, 66, 132, MAX_ATTENTION_SPLITS),
    KNOB(split_sub_groups, 8, 16),
    KNOB(delta_lane_columns, 1, 2, 4),
    KNOB(state_lag, 1, 2, 4, 8),
    KNOB(head_groups, 2, 3, 4, 6, 8),
    KNOB(short_context, 256, 512, 8192),
    KNOB(vision_row_tiles, 2, 4, 8, 12, 16, 18),
    KNOB(vision_column_tiles, 1, 2, 3, 4),
    KNOB(vision_sub_groups, 4, 8, 16),
    KNOB(vision_query_tiles, 1, 2),
    KNOB(vision_attention_sub_groups, 4, 8, 16),
    KNOB(vision_key_blocks, 1, 2),
    {0},
};

int *tuning_value(gpu_tuning *tuning, const tuning_knob *knob) {
    return (int *)((char *)tuning + knob->offset);
}

const gpu_feature gpu_features[GPU_FEATURE_COUNT] = {
    {offsetof(gpu_tuning, assembly), "OpenCL C in place of inline assembly"},
    {offsetof(gpu_tuning, block_reads), "plain loads in place of block reads"},
    {offsetof(gpu_tuning, optimizer), "unoptimized code"},
    {offsetof(gpu_tuning, warp_groups), "mma in place of wgmma"},
    {offsetof(gpu_tuning, matrix_units), "the portable path in place of matrix units"},
};

unsigned tuning_features(const gpu_tuning *tuning) {
    unsigned features = 0;
    for (int i = 0; i < GPU_FEATURE_COUNT; i++)
        features |= (unsigned)*(const int *)((const char *)tuning + gpu_features[i].offset) << i;
    return features;
}

// NVIDIA's tiles, with wgmma or with mma. Unpacking the weights holds wgmma up, so each serves it more rows.
static void set_warp_groups(gpu_tuning *tuning, bool is_on) {
    tuning->warp_groups = is_on;
    tuning->gemm_row_tiles = tuning->dense_row_tiles = is_on ? MOST_ROW_TILES : 8;
    tuning->gemm_column_tiles = is_on ? 2 : 4;
    tuning->attention_sub_groups = is_on ? 16 : 8;
    tuning->attention_read_ahead = is_on ? 1 : 2;
}

// A CPU runtime keeps the B390's tiles, which it is there to test.
static void take_portable_path(gpu_tuning *tuning, const device_info *info) {
    tuning->lanes = 16;
    tuning->matrix_units = 0;
    if (!info->is_gpu)
        return;
    bool has_few_registers = info->vendor == VENDOR_INTEL && !info->has_matrix_units; // 128 words a lane
    // Without a dot product a row tile is several times the code, and unpacking its weights counts for
    // little.
    tuning->gemm_row_tiles = tuning->dense_row_tiles = has_few_registers || !info->has_integer_dot ? 2 : 4;
    tuning->gemm_column_tiles = 2;
    tuning->attention_tokens = has_few_registers ? 2 : 4;
    tuning->attention_sub_groups = tuning->split_sub_groups = 16;
    tuning->vision_row_tiles = 2;
    tuning->vision_column_tiles = tuning->vision_query_tiles = tuning->vision_key_blocks = 1;
    tuning->vision_sub_groups = tuning->vision_attention_sub_groups = 16;
}

gpu_tuning tuning_without(gpu_tuning tuning, const device_info *info, unsigned features) {
    bool had_matrix_units = tuning.matrix_units, had_warp_groups = tuning.warp_groups;
    for (int i = 0; i < GPU_FEATURE_COUNT; i++)
        if (features >> i & 1)
            *(int *)((char *)&tuning + gpu_features[i].offset) = 0;
    if (had_warp_groups && !tuning.warp_groups)
        set_warp_groups(&tuning, false);
    if (had_matrix_units && !tuning.matrix_units)
        take_portable_path(&tuning, info);
    return tuning;
}

static gpu_tuning with_matrix_units(const device_info *info) {
    // NVIDIA's were chosen by timing on an H100, but for the vision tower's, which are the largest tiles that
    // its assembler fits in registers to within a few words. Intel's come from the Xe3 compiler's reports.
    if (info->vendor == VENDOR_NVIDIA)
        return (gpu_tuning){.lanes = 32,
                            .matrix_units = 1,
                            .sub_group_size = 16,
                            .attention_tokens = 8,
                            .attention_splits = 132,
                            .split_sub_groups = 8,
                            .delta_lane_columns = 1,
                            .state_lag = 4,
                            .head_groups = 6, // a multiple of the 2 or 3 that a core holds at once
                            .short_context = 8192,
                            .vision_row_tiles = 12,
                            .vision_column_tiles = 3,
                            .vision_sub_groups = 4,
                            .vision_query_tiles = 2,
                            .vision_attention_sub_groups = 8,
                            .vision_key_blocks = 2};
    return (gpu_tuning){.lanes = 16,
                        .matrix_units = 1,
                        .block_reads = info->vendor == VENDOR_INTEL,
                        .assembly = info->vendor == VENDOR_INTEL,
                        .optimizer = info->vendor == VENDOR_AMD,
                        .sub_group_size = 16,
                        .gemm_row_tiles = 4,
                        .gemm_column_tiles = 2,
                        .dense_row_tiles = 8,
                        .attention_tokens = 4,
                        .attention_sub_groups = 16,
                        .attention_read_ahead = 2,
                        .attention_splits = 24,
                        .split_sub_groups = 16,
                        .delta_lane_columns = 2,
                        .state_lag = 8,
                        .head_groups = 4,
                        .short_context = 8192,
                        .vision_row_tiles = 8,
                        .vision_column_tiles = 2,
                        .vision_sub_groups = 8,
                        .vision_query_tiles = 1,
                        .vision_attention_sub_groups = 16,
                        .vision_key_blocks = 1};
}

gpu_tuning tuning_defaults(const device_info *info) {
    gpu_tuning tuning = with_matrix_units(info);
    if (info->vendor == VENDOR_NVIDIA)
        set_warp_groups(&tuning, info->has_warp_groups);
    if (!info->has_matrix_units)
        take_portable_path(&tuning, info);
    return tuning;
}

static bool set_knob(gpu_tuning *tuning, const char *text, size_t length, qw_error *error) {
    size_t name_length = strcspn(text, "=,");
    for (const tuning_knob *knob = tuning_knobs; knob->name && name_length < length; knob++) {
        if (strlen(knob->name) != name_length || strncmp(knob->name, text, name_length) != 0)
            continue;
        char *end;
        long value = strtol(text + name_length + 1, &end, 10);
        buffer choices = {0};
        bool is_choice = false;
        for (int i = 0; i < knob->choice_count; i++) {
            is_choice |= value == knob->choices[i] && end == text + length && name_length + 1 < length;
            buffer_printf(&choices, "%s%d", i ? ", " : "", knob->choices[i]);
        }
        if (is_choice)
            *tuning_value(tuning, knob) = (int)value;
        else
            fail(error, QW_ERROR_INPUT, "tuning '%.*s': %s takes %s", (int)length, text, knob->name,
                 choices.data);
        buffer_free(&choices);
        return is_choice;
    }
    return fail(error, QW_ERROR_INPUT, "tuning '%.*s' is not NAME=VALUE with a name that `qwarc tune` lists",
                (int)length, text);
}

bool tuning_parse(gpu_tuning *tuning, const char *text, qw_error *error) {
    while (*(text += strspn(text, ", "))) {
        size_t length = strcspn(text, ", ");
        if (!set_knob(tuning, text, length, error))
            return false;
        text += length;
    }
    return true;
}

bool tuning_override(gpu_tuning *tuning, const device_info *info, const char *text, qw_error *error) {
    gpu_tuning asked = *tuning;
    asked.lanes = 0;
    if (!tuning_parse(&asked, text, error))
        return false;
    // On NVIDIA the layout and the matrix units go together, so either knob sets both.
    bool is_nvidia = info->vendor == VENDOR_NVIDIA;
    bool matrix_units = is_nvidia && asked.lanes ? asked.lanes == 32 : asked.matrix_units;
    if (!is_nvidia && asked.lanes == 32)
        return fail(error, QW_ERROR_INPUT, "lanes=32 is NVIDIA's layout, and runs nowhere else");
    if (matrix_units && info->is_gpu && !info->has_matrix_units)
        return fail(error, QW_ERROR_INPUT, "%s has no matrix units that qwarc can use", info->name);
    if (asked.warp_groups && !info->has_warp_groups)
        return fail(error, QW_ERROR_INPUT, "warp_groups=1 is only for NVIDIA's compute capability 9.0");
    if (asked.optimizer && info->vendor != VENDOR_AMD)
        return fail(error, QW_ERROR_INPUT, "optimizer=1 is only for AMD's GPUs");
    if (matrix_units && asked.sub_group_size != 16)
        return fail(error, QW_ERROR_INPUT, "sub_group_size is for the portable path: add matrix_units=0");
    if (tuning->warp_groups && !asked.warp_groups)
        set_warp_groups(tuning, false);
    if (tuning->matrix_units && !matrix_units)
        take_portable_path(tuning, info);
    tuning_parse(tuning, text, NULL);
    tuning->matrix_units = matrix_units;
    return true;
}

void tuning_print(const gpu_tuning *tuning, buffer *out) {
    gpu_tuning copy = *tuning;
    for (const tuning_knob *knob = tuning_knobs; knob->name; knob++)
        buffer_printf(out, "%s%s=%d", knob == tuning_knobs ? "" : ",", knob->name,
                      *tuning_value(&copy, knob));
}
