#include "model/openvino/weights.h"

#include <stdio.h>

static matrix bind_linear(binder *from, const char *module, int rows, int columns) {
    return bind_matrix(from, module, NULL, rows, columns);
}

static const float *bind_norm(binder *from, const char *module, int size) {
    return bind_vector(from, module, module, "Multiply", size);
}

static void bind_delta(binder *from, const model_config *config, delta_weights *delta) {
    int hidden = config->hidden, heads = config->value_heads, values = heads * DELTA_HEAD_SIZE;
    int channels = 2 * config->key_heads * DELTA_HEAD_SIZE + values;
    delta->qkv = bind_linear(from, "linear_attn.in_proj_qkv", channels, hidden);
    delta->z = bind_linear(from, "linear_attn.in_proj_z", values, hidden);
    delta->a = bind_linear(from, "linear_attn.in_proj_a", heads, hidden);
    delta->b = bind_linear(from, "linear_attn.in_proj_b", heads, hidden);
    delta->conv = bind_matrix(from, "linear_attn.conv1d", "linear_attn[./]*conv*", channels, CONV_TAPS);
    delta->out = bind_linear(from, "linear_attn.out_proj", hidden, values);
    delta->decay_rate = bind_vector(from, "linear_attn.decay_rate", "linear_attn", "Multiply", heads);
    delta->dt_bias = bind_vector(from, "linear_attn.dt_bias", "linear_attn", "Add", heads);
    delta->output_norm = bind_norm(from, "linear_attn.norm", DELTA_HEAD_SIZE);

    // An exporter that folded the minus sign into the constant would turn decay into growth.
    for (int head = 0; delta->decay_rate && head < heads; head++)
        if (delta->decay_rate[head] < 0)
            fail(&from->fault, QW_ERROR_INPUT,
                 "%slinear_attn.decay_rate is negative, so it is not exp(A_log)", from->scope);
}

static void bind_attention(binder *from, const model_config *config, attention_weights *attention) {
    int hidden = config->hidden, queries = config->query_heads * HEAD_SIZE,
        keys = config->kv_heads * HEAD_SIZE;
    attention->q = bind_linear(from, "self_attn.q_proj", 2 * queries, hidden);
    attention->k = bind_linear(from, "self_attn.k_proj", keys, hidden);
    attention->v = bind_linear(from, "self_attn.v_proj", keys, hidden);
    attention->out = bind_linear(from, "self_attn.o_proj", hidden, queries);
    attention->q_norm = bind_norm(from, "self_attn.q_norm", HEAD_SIZE);
    attention->k_norm = bind_norm(from, "self_attn.k_norm", HEAD_SIZE);
}

static void bind_experts(binder *from, const model_config *config, moe_weights *moe) {
    int hidden = config->hidden, size = config->expert_size, experts = config->experts;
    moe->router = bind_linear(from, "mlp.gate", experts, hidden);
    // The exporter splits the checkpoint's gate_up_proj, and names the halves after that operation.
    moe->gate = bind_matrix(from, "mlp.experts.gate_proj", "mlp/*Split*.0", experts * size, hidden);
    moe->up = bind_matrix(from, "mlp.experts.up_proj", "mlp/*Split*.1", experts * size, hidden);
    moe->down = bind_linear(from, "mlp.experts.down_proj", experts * hidden, size);
    moe->shared_gate = bind_linear(from, "mlp.shared_expert.gate_proj", size, hidden);
    moe->shared_up = bind_linear(from, "mlp.shared_expert.up_proj", size, hidden);
    moe->shared_down = bind_linear(from, "mlp.shared_expert.down_proj", hidden, size);
    moe->shared_router = bind_linear(from, "mlp.shared_expert_gate", 1, hidden);
}

static void bind_layer(binder *from, const model_config *config, int index, bool is_attention,
                       layer_weights *layer) {
    snprintf(from->scope, sizeof from->scope, "layers.%d.", index);
    layer->is_attention = is_attention;
    layer->mixer_norm = bind_norm(from, "input_layernorm", config->hidden);
    if (is_attention)
        bind_attention(from, config, &layer->attention);
    else
        bind_delta(from, config, &layer->delta);
    layer->moe_norm = bind_norm(from, "post_attention_layernorm", config->hidden);
    bind_experts(from, config, &layer->moe);
    from->scope[0] = '\0';
}

void openvino_bind_language_model(binder *from, const bool *is_attention, model *self) {
    const model_config *config = &self->config;
    layer_weights *layers = arena_allocate(&self->storage->memory, config->layers, sizeof *layers);
    for (int layer = 0; layer < config->layers; layer++)
        bind_layer(from, config, layer, is_attention[layer], &layers[layer]);
    self->layers = layers;
    self->final_norm = bind_norm(from, "norm", config->hidden);
    self->head = bind_linear(from, "lm_head", config->vocabulary, config->hidden);
    self->storage->frequencies = bind_frequencies(from);
}

// The table is its file's only matrix, whatever its name.
void openvino_bind_embedding(binder *from, model *self) {
    self->embedding = bind_matrix(from, "embed_tokens", "*", self->config.vocabulary, self->config.hidden);
}

void openvino_bind_mtp(binder *from, model *self) {
    mtp_weights *mtp = arena_allocate(&self->storage->memory, 1, sizeof *mtp);
    int hidden = self->config.hidden;
    from->role_prefix = "mtp.";
    mtp->embedding_norm = bind_norm(from, "pre_fc_norm_embedding", hidden);
    mtp->hidden_norm = bind_norm(from, "pre_fc_norm_hidden", hidden);
    mtp->fc = bind_linear(from, "fc", hidden, 2 * hidden);
    bind_layer(from, &self->config, 0, true, &mtp->layer);
    mtp->final_norm = bind_norm(from, "norm", hidden);
    bind_frequencies(from);
    self->mtp = mtp;
}
