#include "model/limits.h"

#include <math.h>
#include <string.h>

#include "base/half.h"
#include "model/blocks.h"
#include "model/reader.h"
#include "model/vision.h"

bool limits_check_size(const char *name, int size, int step, int most, qw_error *error) {
    if (size >= step && size <= most && size % step == 0)
        return true;
    if (step == most)
        return fail(error, QW_ERROR_INPUT, "%s is %d; the kernels need %d", name, size, most);
    if (step == 1)
        return fail(error, QW_ERROR_INPUT, "%s is %d; the kernels need 1 to %d", name, size, most);
    return fail(error, QW_ERROR_INPUT, "%s is %d; the kernels need a multiple of %d, up to %d", name, size,
                step, most);
}

bool limits_check_sizes(const model_config *config, qw_error *error) {
    return limits_check_size("hidden_size", config->hidden, 256, 16384, error) &&
           limits_check_size("num_hidden_layers", config->layers, 1, MAX_LAYERS, error) &&
           limits_check_size("vocab_size", config->vocabulary, 256, 1 << 20, error) &&
           limits_check_size("max_position_embeddings", config->max_positions, 1, 1 << 24, error) &&
           limits_check_size("num_key_value_heads", config->kv_heads, 1, 16, error) &&
           limits_check_size("num_attention_heads", config->query_heads, 8 * config->kv_heads,
                             8 * config->kv_heads, error) &&
           limits_check_size("linear_num_key_heads", config->key_heads, 1, 128, error) &&
           limits_check_size("linear_num_value_heads", config->value_heads, config->key_heads, 256, error) &&
           limits_check_size("num_experts", config->experts, 16, 256, error) &&
           limits_check_size("num_experts_per_tok", config->active_experts, 1, 8, error) &&
           limits_check_size("moe_intermediate_size", config->expert_size, 128, 8192, error);
}

bool limits_check_tokens(const model_config *config, const char *folder, int token_count, qw_error *error) {
    return token_count <= config->vocabulary ||
           fail(error, QW_ERROR_INPUT, "%s: the tokenizer has %d tokens, but the model only %d rows", folder,
                token_count, config->vocabulary);
}

static bool is_of_vision(const model_binding *binding) {
    return strncmp(binding->role, VISION_ROLE_PREFIX, strlen(VISION_ROLE_PREFIX)) == 0;
}

static bool check_scales(const model_binding *binding, qw_error *error) {
    const matrix *stored = &binding->stored;
    const uint8_t *first = stored->scales;
    size_t stride = sizeof(uint16_t),
           count = first ? (size_t)stored->rows * stored->columns / stored->group : 0;
    if (is_block_type(stored->type) && blocks_d_offset(stored->type) >= 0) {
        first = stored->values + blocks_d_offset(stored->type);
        stride = element_layouts[stored->type].bytes;
        count = binding->bytes / stride;
    }
    for (size_t i = 0; i < count; i++) {
        uint16_t bits;
        memcpy(&bits, first + i * stride, sizeof bits);
        if (!isfinite(float_from_f16(bits)))
            return fail(error, QW_ERROR_INPUT, "%s: a scale of %s is not finite; download it again",
                        binding->file, binding->constant);
    }
    return true;
}

bool limits_check_mtp(const model *opened, qw_error *error) {
    size_t count;
    const model_binding *bindings = model_bindings(opened, &count);
    for (size_t i = 0; i < count; i++)
        if (strncmp(bindings[i].role, "mtp.", strlen("mtp.")) == 0 && !check_scales(&bindings[i], error))
            return false;
    return true;
}

bool limits_check_vision(const model *opened, qw_error *error) {
    size_t count;
    const model_binding *bindings = model_bindings(opened, &count);
    for (size_t i = 0; i < count; i++)
        if (is_of_vision(&bindings[i]) && !check_scales(&bindings[i], error))
            return false;
    return true;
}
