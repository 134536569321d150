#include "model/gguf/config.h"

#include <limits.h>
#include <math.h>

#include "model/gguf/names.h"
#include "model/reader.h"

#define KEY(name) GGUF_ARCHITECTURE "." name

static bool is_size(double number) {
    return number >= 0 && number <= INT_MAX && number == floor(number);
}

bool gguf_read_size(const gguf_file *file, const char *key, int *size, qw_error *error) {
    double number = gguf_number(file, key);
    if (!is_size(number))
        return fail(error, QW_ERROR_INPUT, "%s is missing, or is no size", key);
    *size = (int)number;
    return true;
}

static bool read_optional_size(const gguf_file *file, const char *key, int *size, qw_error *error) {
    return !gguf_find_key(file, key) || gguf_read_size(file, key, size, error);
}

static bool expect_size(const gguf_file *file, const char *key, int expected, qw_error *error) {
    int size = 0;
    return gguf_read_size(file, key, &size, error) && limits_check_size(key, size, expected, expected, error);
}

// Ollama's files list a count for each layer, with 0 for DeltaNet's.
static bool read_kv_heads(const gguf_file *file, int *heads, qw_error *error) {
    const char *name = KEY("attention.head_count_kv");
    const gguf_key *key = gguf_find_key(file, name);
    if (!key || !key->is_array)
        return gguf_read_size(file, name, heads, error);
    for (uint64_t layer = 0; layer < key->count; layer++) {
        double count = gguf_item(key, layer);
        if (!is_size(count) || (count > 0 && *heads > 0 && count != *heads))
            return fail(error, QW_ERROR_INPUT, "%s must be the same in all attention layers", name);
        *heads = count > 0 ? (int)count : *heads;
    }
    return true;
}

static bool read_sizes(const gguf_file *file, model_config *config, qw_error *error) {
    int mtp_layers = 0;
    if (!gguf_read_size(file, KEY("block_count"), &config->layers, error) ||
        !read_optional_size(file, KEY("nextn_predict_layers"), &mtp_layers, error))
        return false;
    config->layers -= mtp_layers;
    return gguf_read_size(file, KEY("embedding_length"), &config->hidden, error) &&
           gguf_read_size(file, KEY("context_length"), &config->max_positions, error) &&
           gguf_read_size(file, KEY("attention.head_count"), &config->query_heads, error) &&
           read_kv_heads(file, &config->kv_heads, error) &&
           gguf_read_size(file, KEY("ssm.group_count"), &config->key_heads, error) &&
           gguf_read_size(file, KEY("ssm.time_step_rank"), &config->value_heads, error) &&
           gguf_read_size(file, KEY("expert_count"), &config->experts, error) &&
           gguf_read_size(file, KEY("expert_used_count"), &config->active_experts, error) &&
           gguf_read_size(file, KEY("expert_feed_forward_length"), &config->expert_size, error) &&
           limits_check_sizes(config, error) &&
           expect_size(file, KEY("expert_shared_feed_forward_length"), config->expert_size, error) &&
           expect_size(file, KEY("attention.key_length"), HEAD_SIZE, error) &&
           expect_size(file, KEY("attention.value_length"), HEAD_SIZE, error) &&
           expect_size(file, KEY("rope.dimension_count"), ROTARY_SIZE, error) &&
           expect_size(file, KEY("ssm.state_size"), DELTA_HEAD_SIZE, error) &&
           expect_size(file, KEY("ssm.inner_size"), config->value_heads * DELTA_HEAD_SIZE, error) &&
           expect_size(file, KEY("ssm.conv_kernel"), CONV_TAPS, error);
}

static bool read_arithmetic(const gguf_file *file, model_config *config, qw_error *error) {
    double epsilon = gguf_number(file, KEY("attention.layer_norm_rms_epsilon"));
    if (!(epsilon >= 1e-30 && epsilon < 1))
        return fail(error, QW_ERROR_INPUT,
                    KEY("attention.layer_norm_rms_epsilon") " must be a small positive number");
    config->norm_epsilon = (float)epsilon;
    config->rope_theta = gguf_number(file, KEY("rope.freq_base"));
    if (!(config->rope_theta >= 1 && isfinite(config->rope_theta)))
        return fail(error, QW_ERROR_INPUT, KEY("rope.freq_base") " must be 1 or more");
    gguf_string scaling = gguf_text(file, KEY("rope.scaling.type"));
    if (scaling.bytes && !gguf_string_is(scaling, "none"))
        return fail(error, QW_ERROR_INPUT, KEY("rope.scaling.type") " is %s: RoPE scaling is not supported",
                    gguf_quote(scaling).text);
    const gguf_key *sections = gguf_find_key(file, KEY("rope.dimension_sections"));
    if (gguf_item(sections, 0) != 11 || gguf_item(sections, 1) != 11 || gguf_item(sections, 2) != 10)
        return fail(error, QW_ERROR_INPUT, KEY("rope.dimension_sections") " must be 11, 11, 10");
    // llama.cpp's converter always reorders the heads. Only Ollama's has a key that says so.
    config->value_heads_are_tiled = gguf_number(file, KEY("ssm.v_head_reordered")) != 0;
    return true;
}

// Files say it in one of three ways. The tensors must agree, so a wrong answer is found when they are bound.
static bool read_layer_types(const gguf_file *file, int layers, bool *is_attention, qw_error *error) {
    const gguf_key *recurrent = gguf_find_key(file, KEY("attention.recurrent_layers")),
                   *kv_heads = gguf_find_key(file, KEY("attention.head_count_kv"));
    int interval = 4, attention_layers = 0;
    if (!read_optional_size(file, KEY("full_attention_interval"), &interval, error))
        return false;
    for (int layer = 0; layer < layers; layer++) {
        is_attention[layer] = recurrent            ? gguf_item(recurrent, layer) == 0
                              : kv_heads->is_array ? gguf_item(kv_heads, layer) > 0
                                                   : interval > 0 && (layer + 1) % interval == 0;
        attention_layers += is_attention[layer];
    }
    return (attention_layers > 0 && attention_layers < layers) ||
           fail(error, QW_ERROR_INPUT, "the model must have both DeltaNet and attention layers");
}

bool gguf_check_architecture(const gguf_file *file, qw_error *error) {
    gguf_string architecture = gguf_text(file, "general.architecture");
    if (gguf_string_is(architecture, "clip"))
        return fail(error, QW_ERROR_INPUT, "%s is a vision tower, which goes with --mmproj, not a model",
                    file->path);
    return gguf_string_is(architecture, GGUF_ARCHITECTURE) ||
           fail(error, QW_ERROR_INPUT,
                "%s: another architecture: general.architecture is %s, and qwarc runs only " GGUF_ARCHITECTURE
                " (Qwen3.6-35B-A3B)",
                file->path, gguf_quote(architecture).text);
}

bool gguf_read_config(const gguf_file *file, int vocabulary, model_config *config,
                      bool is_attention[static MAX_LAYERS], qw_error *error) {
    *config =
        (model_config){.vocabulary = vocabulary, .is_synthetic = gguf_number(file, "qwarc.synthetic") == 1};
    qw_error cause;
    return (read_sizes(file, config, &cause) && read_arithmetic(file, config, &cause) &&
            read_layer_types(file, config->layers, is_attention, &cause)) ||
           fail(error, QW_ERROR_INPUT, "%s: %s", file->path, cause.message);
}

static bool read_setting(const gguf_file *file, const char *key, double least, double most, float *setting,
                         qw_error *error) {
    double number = gguf_find_key(file, key) ? gguf_number(file, key) : *setting;
    if (!(number >= least && number <= most))
        return fail(error, QW_ERROR_INPUT, "%s must be a number from %g to %g", key, least, most);
    *setting = (float)number;
    return true;
}

static bool read_sampling(const gguf_file *file, model_generation *out, qw_error *error) {
    if (gguf_number(file, "general.sampling.top_k") == -1) // like 0, this turns it off
        out->top_k = 0;
    else if (!read_optional_size(file, "general.sampling.top_k", &out->top_k, error))
        return false;
    return read_setting(file, "general.sampling.temp", 0, 100, &out->temperature, error) &&
           read_setting(file, "general.sampling.top_p", 0, 1, &out->top_p, error) &&
           read_setting(file, "general.sampling.min_p", 0, 1, &out->min_p, error) &&
           read_setting(file, "general.sampling.penalty_repeat", 0.01, 100, &out->repetition_penalty, error);
}

static void add_end_token(int32_t token, model_generation *out) {
    for (int i = 0; i < out->end_token_count; i++)
        if (out->end_tokens[i] == token)
            return;
    if (out->end_token_count < MAX_END_TOKENS)
        out->end_tokens[out->end_token_count++] = token;
}

static bool read_end_tokens(const gguf_file *file, const char *name, int vocabulary, model_generation *out,
                            qw_error *error) {
    const gguf_key *key = gguf_find_key(file, name);
    for (uint64_t i = 0; key && i < key->count; i++) {
        double token = gguf_item(key, i);
        if (!is_size(token) || token >= vocabulary)
            return fail(error, QW_ERROR_INPUT, "%s must be a token id from 0 to %d", name, vocabulary - 1);
        add_end_token((int32_t)token, out);
    }
    return true;
}

// The checkpoint has two end tokens, and llama.cpp's converter keeps one. llama.cpp finds the other so too.
static void add_end_of_text(const gguf_file *file, int vocabulary, model_generation *out) {
    const gguf_key *tokens = gguf_find_key(file, "tokenizer.ggml.tokens");
    if (!tokens || tokens->type != GGUF_STRING)
        return;
    const uint8_t *cursor = tokens->items;
    for (int id = 0; id < vocabulary && (uint64_t)id < tokens->count; id++)
        if (gguf_string_is(gguf_next_string(&cursor), "<|endoftext|>"))
            add_end_token(id, out);
}

bool gguf_read_generation(const gguf_file *file, int vocabulary, model_generation *generation,
                          qw_error *error) {
    *generation = MODEL_CARD_GENERATION;
    qw_error cause;
    if (!read_sampling(file, generation, &cause) ||
        !read_end_tokens(file, "tokenizer.ggml.eos_token_id", vocabulary, generation, &cause) ||
        !read_end_tokens(file, "tokenizer.ggml.eos_token_ids", vocabulary, generation, &cause))
        return fail(error, QW_ERROR_INPUT, "%s: %s", file->path, cause.message);
    add_end_of_text(file, vocabulary, generation);
    return true;
}
