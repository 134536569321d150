#include "engine/gpu/tuning.h"

#include <stdlib.h>
#include <string.h>

#define KNOB(name, ...)                                                                                      \
    {                                                                                                        \
#name, offsetof(gpu_tuning, name), sizeof((int[]){__VA_ARGS__}) / sizeof(int), {                     \
            __VA_ARGS__                                                                                      \
        }                                                                                                    \
    }

const tuning_knob tuning_knobs[] = {
    KNOB(lanes, 16, 32),
    KNOB(matrix_units, 0, 1),
    KNOB(block_reads, 0, 1),
    KNOB(assembly, 0, 1),
    KNOB(gemm_row_tiles, 4, 8, 16),
    KNOB(gemm_column_tiles, 2, 4),
    KNOB(attention_tokens, 2, 4, 8),
    KNOB(attention_sub_groups, 8, 16),
    KNOB(attention_splits, 12, 24, 48, 66, 132, MAX_ATTENTION_SPLITS),
    KNOB(delta_lane_columns, 1, 2, 4),
    KNOB(state_lag, 1, 2, 4, 8),
    KNOB(head_groups, 2, 3, 4, 6, 8),
    KNOB(short_context, 256, 512, 8192),
    {0},
};

int *tuning_value(gpu_tuning *tuning, const tuning_knob *knob) {
    return (int *)((char *)tuning + knob->offset);
}

const gpu_feature gpu_features[GPU_FEATURE_COUNT] = {
    {offsetof(gpu_tuning, assembly), "OpenCL C in place of inline assembly"},
    {offsetof(gpu_tuning, block_reads), "plain loads in place of block reads"},
    {offsetof(gpu_tuning, matrix_units), "the stand-in in place of DPAS"},
};

unsigned tuning_features(const gpu_tuning *tuning) {
    unsigned features = 0;
    for (int i = 0; i < GPU_FEATURE_COUNT; i++)
        features |= (unsigned)*(const int *)((const char *)tuning + gpu_features[i].offset) << i;
    return features;
}

gpu_tuning tuning_without(gpu_tuning tuning, unsigned features) {
    for (int i = 0; i < GPU_FEATURE_COUNT; i++)
        if (features >> i & 1)
            *(int *)((char *)&tuning + gpu_features[i].offset) = 0;
    return tuning;
}

gpu_tuning tuning_defaults(const device_info *info) {
    // NVIDIA's were chosen by timing on an H100. Intel's were chosen from the Xe3 compiler's reports.
    if (info->vendor == VENDOR_NVIDIA)
        return (gpu_tuning){.lanes = 32,
                            .gemm_row_tiles = 8,
                            .gemm_column_tiles = 4,
                            .attention_tokens = 8,
                            .attention_sub_groups = 8,
                            .attention_splits = 132,
                            .delta_lane_columns = 1,
                            .state_lag = 4,
                            .head_groups = 4,
                            .short_context = 8192};
    return (gpu_tuning){.lanes = 16,
                        .matrix_units = info->has_matrix_units,
                        .block_reads = 1,
                        .assembly = 1,
                        .gemm_row_tiles = 4,
                        .gemm_column_tiles = 2,
                        .attention_tokens = 4,
                        .attention_sub_groups = 16,
                        .attention_splits = 24,
                        .delta_lane_columns = 2,
                        .state_lag = 8,
                        .head_groups = 4,
                        .short_context = 8192};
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

void tuning_print(const gpu_tuning *tuning, buffer *out) {
    gpu_tuning copy = *tuning;
    for (const tuning_knob *knob = tuning_knobs; knob->name; knob++)
        buffer_printf(out, "%s%s=%d", knob == tuning_knobs ? "" : ",", knob->name,
                      *tuning_value(&copy, knob));
}
