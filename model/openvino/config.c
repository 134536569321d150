#include "model/openvino/config.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_file.h"
#include "model/folder.h"

static bool read_size(const cJSON *text, const char *key, int *size, qw_error *error) {
    int64_t value;
    if (!json_file_whole(json_file_get(text, key), &value))
        return fail(error, QW_ERROR_INPUT, "text_config.%s is missing or not a whole number", key);
    if (value < 0 || value > INT_MAX)
        return fail(error, QW_ERROR_INPUT, "%s is %lld, which is no size", key, (long long)value);
    *size = (int)value;
    return true;
}

static bool expect_size(const cJSON *text, const char *key, int expected, qw_error *error) {
    int size = 0;
    return read_size(text, key, &size, error) && limits_check_size(key, size, expected, expected, error);
}

static bool read_sizes(const cJSON *text, model_config *config, qw_error *error) {
    return read_size(text, "hidden_size", &config->hidden, error) &&
           read_size(text, "num_hidden_layers", &config->layers, error) &&
           read_size(text, "vocab_size", &config->vocabulary, error) &&
           read_size(text, "max_position_embeddings", &config->max_positions, error) &&
           read_size(text, "num_key_value_heads", &config->kv_heads, error) &&
           read_size(text, "num_attention_heads", &config->query_heads, error) &&
           read_size(text, "linear_num_key_heads", &config->key_heads, error) &&
           read_size(text, "linear_num_value_heads", &config->value_heads, error) &&
           read_size(text, "num_experts", &config->experts, error) &&
           read_size(text, "num_experts_per_tok", &config->active_experts, error) &&
           read_size(text, "moe_intermediate_size", &config->expert_size, error) &&
           limits_check_sizes(config, error) &&
           expect_size(text, "shared_expert_intermediate_size", config->expert_size, error) &&
           expect_size(text, "head_dim", HEAD_SIZE, error) &&
           expect_size(text, "linear_key_head_dim", DELTA_HEAD_SIZE, error) &&
           expect_size(text, "linear_value_head_dim", DELTA_HEAD_SIZE, error) &&
           expect_size(text, "linear_conv_kernel_dim", CONV_TAPS, error);
}

// Guides to long contexts have users add YaRN here, under the keys of several versions of transformers.
static bool check_unscaled(const cJSON *parent, qw_error *error) {
    for (int is_old = 0; is_old < 2; is_old++) {
        const char *section = is_old ? "rope_scaling" : "rope_parameters";
        const cJSON *rope = json_file_get(parent, section);
        const cJSON *type = json_file_get(rope, "rope_type"), *old_type = json_file_get(rope, "type");
        if ((type && !json_file_is_string(type, "default")) ||
            (old_type && !json_file_is_string(old_type, "default")))
            return fail(error, QW_ERROR_INPUT,
                        "%s must be of the type \"default\": RoPE scaling is not supported", section);
    }
    return true;
}

static bool read_arithmetic(const cJSON *text, model_config *config, qw_error *error) {
    const cJSON *activation = json_file_get(text, "hidden_act"),
                *rope = json_file_get(text, "rope_parameters");
    const cJSON *rotary = json_file_get(rope, "partial_rotary_factor");
    double epsilon, rotary_share;
    if (activation && !json_file_is_string(activation, "silu"))
        return fail(error, QW_ERROR_INPUT, "hidden_act must be \"silu\"");
    if (!json_file_number(json_file_get(text, "rms_norm_eps"), &epsilon) || epsilon < 1e-30 || epsilon >= 1)
        return fail(error, QW_ERROR_INPUT, "text_config.rms_norm_eps must be a small positive number");
    config->norm_epsilon = (float)epsilon;
    if (!json_file_number(json_file_get(rope, "rope_theta"), &config->rope_theta) || config->rope_theta < 1)
        return fail(error, QW_ERROR_INPUT, "text_config.rope_parameters.rope_theta must be 1 or more");
    if (!json_file_number(rotary ? rotary : json_file_get(text, "partial_rotary_factor"), &rotary_share) ||
        rotary_share * HEAD_SIZE != ROTARY_SIZE)
        return fail(error, QW_ERROR_INPUT, "partial_rotary_factor must be %g",
                    (double)ROTARY_SIZE / HEAD_SIZE);
    return true;
}

static bool read_layer_types(const cJSON *types, int layers, bool *is_attention, qw_error *error) {
    if (!cJSON_IsArray(types) || cJSON_GetArraySize(types) != layers)
        return fail(error, QW_ERROR_INPUT, "text_config.layer_types must list all %d layers", layers);
    int attention_layers = 0;
    for (int layer = 0; layer < layers; layer++) {
        const cJSON *type = cJSON_GetArrayItem(types, layer);
        is_attention[layer] = json_file_is_string(type, "full_attention");
        if (!is_attention[layer] && !json_file_is_string(type, "linear_attention"))
            return fail(error, QW_ERROR_INPUT,
                        "layer_types[%d] is neither linear_attention nor full_attention", layer);
        attention_layers += is_attention[layer];
    }
    if (attention_layers == 0 || attention_layers == layers)
        return fail(error, QW_ERROR_INPUT, "layer_types must have both linear_attention and full_attention");
    return true;
}

static bool check_architecture(const cJSON *root, qw_error *error) {
    const cJSON *type = json_file_get(root, "model_type");
    if (json_file_is_string(type, "qwen3_5_moe"))
        return true;
    const char *name = cJSON_IsString(type) ? type->valuestring : "missing";
    int printable = 0;
    while (name[printable] >= ' ' && name[printable] <= '~')
        printable++;
    return fail(error, QW_ERROR_INPUT,
                "another architecture: model_type is %.*s, and qwarc runs only qwen3_5_moe (Qwen3.6-35B-A3B)",
                printable, name);
}

bool openvino_read_config(const char *folder, model_config *config, bool is_attention[static MAX_LAYERS],
                          qw_error *error) {
    char *path = folder_path(folder, "config.json");
    cJSON *root = json_file_read(path, error);
    const cJSON *text = json_file_get(root, "text_config");
    qw_error cause;
    bool good = root && check_architecture(root, &cause) && read_sizes(text, config, &cause) &&
                check_unscaled(root, &cause) && check_unscaled(text, &cause) &&
                read_arithmetic(text, config, &cause) &&
                read_layer_types(json_file_get(text, "layer_types"), config->layers, is_attention, &cause);
    if (root && !good)
        fail(error, QW_ERROR_INPUT, "%s: %s", path, cause.message);
    config->is_demo = cJSON_IsTrue(json_file_get(root, "qwarc_demo"));
    config->is_synthetic = cJSON_IsTrue(json_file_get(root, "qwarc_synthetic"));
    cJSON_Delete(root);
    free(path);
    return good;
}
