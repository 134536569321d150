// llama.cpp's converter has added the 1 to the norms, tiled DeltaNet's value heads, and stored -exp(A_log).
// Ollama's files are the same but for the name of dt_bias, and for the MTP head.
#include "model/gguf/weights.h"

#include <stdio.h>
#include <string.h>

static void bind_delta(gguf_binder *from, const model_config *config, delta_weights *delta) {
    int hidden = config->hidden, heads = config->value_heads, values = heads * DELTA_HEAD_SIZE;
    int channels = 2 * config->key_heads * DELTA_HEAD_SIZE + values;
    delta->qkv = gguf_bind_matrix(from, "linear_attn.in_proj_qkv", "attn_qkv.weight", channels, hidden);
    delta->z = gguf_bind_matrix(from, "linear_attn.in_proj_z", "attn_gate.weight", values, hidden);
    delta->a = gguf_bind_matrix(from, "linear_attn.in_proj_a", "ssm_alpha.weight", heads, hidden);
    delta->b = gguf_bind_matrix(from, "linear_attn.in_proj_b", "ssm_beta.weight", heads, hidden);
    delta->conv = gguf_bind_matrix(from, "linear_attn.conv1d", "ssm_conv1d.weight", channels, CONV_TAPS);
    delta->out = gguf_bind_matrix(from, "linear_attn.out_proj", "ssm_out.weight", hidden, values);
    delta->dt_bias = gguf_bind_vector(from, "linear_attn.dt_bias",
                                      gguf_has_tensor(from, "ssm_dt") ? "ssm_dt" : "ssm_dt.bias", heads);
    delta->output_norm = gguf_bind_vector(from, "linear_attn.norm", "ssm_norm.weight", DELTA_HEAD_SIZE);

    float *rates = gguf_bind_vector(from, "linear_attn.decay_rate", "ssm_a", heads);
    for (int head = 0; rates && head < heads; head++) {
        if (rates[head] > 0)
            gguf_refuse(from, "tensor %sssm_a is positive, so it is not -exp(A_log)", from->scope);
        rates[head] = -rates[head];
    }
    delta->decay_rate = rates;
}

// Ollama's MTP head has its norms as the checkpoint does, so they `lack_one`.
static const float *bind_norm(gguf_binder *from, const char *role, const char *name, int size,
                              bool lacks_one) {
    float *gains = gguf_bind_vector(from, role, name, size);
    for (int i = 0; gains && lacks_one && i < size; i++)
        gains[i] += 1;
    return gains;
}

static void bind_attention(gguf_binder *from, const model_config *config, bool lacks_one,
                           attention_weights *attention) {
    int hidden = config->hidden, queries = config->query_heads * HEAD_SIZE,
        keys = config->kv_heads * HEAD_SIZE;
    if (gguf_has_tensor(from, "attn_qkv.weight")) { // the converter's --fuse-qkv
        matrix all =
            gguf_bind_matrix(from, "self_attn.qkv_proj", "attn_qkv.weight", 2 * queries + 2 * keys, hidden);
        if (!all.values)
            return;
        attention->q = matrix_slice(&all, 0, 2 * queries);
        attention->k = matrix_slice(&all, 2 * queries, keys);
        attention->v = matrix_slice(&all, 2 * queries + keys, keys);
    } else {
        attention->q = gguf_bind_matrix(from, "self_attn.q_proj", "attn_q.weight", 2 * queries, hidden);
        attention->k = gguf_bind_matrix(from, "self_attn.k_proj", "attn_k.weight", keys, hidden);
        attention->v = gguf_bind_matrix(from, "self_attn.v_proj", "attn_v.weight", keys, hidden);
    }
    attention->out = gguf_bind_matrix(from, "self_attn.o_proj", "attn_output.weight", hidden, queries);
    attention->q_norm = bind_norm(from, "self_attn.q_norm", "attn_q_norm.weight", HEAD_SIZE, lacks_one);
    attention->k_norm = bind_norm(from, "self_attn.k_norm", "attn_k_norm.weight", HEAD_SIZE, lacks_one);
}

static matrix bind_stack(gguf_binder *from, const char *role, const char *name, int experts, int rows,
                         int columns) {
    return gguf_bind_tensor(from, role, name, (const int[]){experts, rows, columns, 0}, experts * rows);
}

// A stack whose experts lie apart. `first` is expert 0, and the caller fills in all of `*places`.
static matrix scattered_stack(gguf_binder *from, matrix first, int experts, const uint8_t ***places) {
    *places = (const uint8_t **)arena_allocate(&from->storage->memory, experts, sizeof **places);
    first.expert_values = *places;
    first.expert_rows = first.rows;
    first.rows *= experts;
    return first;
}

// With the converter's --fuse-gate-up-exps, each expert's gate is followed by its up: `half` is 0 or 1.
static matrix half_of_fused(gguf_binder *from, const matrix *fused, int experts, int half) {
    if (!fused->values)
        return (matrix){0};
    int size = fused->rows / experts / 2;
    const uint8_t **places;
    matrix stack = scattered_stack(from, matrix_slice(fused, half * size, size), experts, &places);
    for (int expert = 0; expert < experts; expert++)
        places[expert] = matrix_slice(fused, (2 * expert + half) * size, size).values;
    return stack;
}

// Ollama's MTP head has a tensor for each expert.
static matrix bind_each_expert(gguf_binder *from, const char *projection, int experts, int rows,
                               int columns) {
    matrix stack = {0};
    const uint8_t **places = NULL;
    for (int expert = 0; expert < experts; expert++) {
        char role[48], name[64];
        snprintf(role, sizeof role, "mlp.experts.%d.%s", expert, projection);
        snprintf(name, sizeof name, "%s.weight", role);
        matrix one = gguf_bind_matrix(from, role, name, rows, columns);
        if (expert == 0)
            stack = scattered_stack(from, one, experts, &places);
        if (one.type != stack.type)
            gguf_refuse(from, "tensor %s%s has another type than the first expert's", from->scope, name);
        places[expert] = one.values;
    }
    return stack;
}

static void bind_routed_experts(gguf_binder *from, const model_config *config, moe_weights *moe) {
    int hidden = config->hidden, size = config->expert_size, experts = config->experts;
    if (gguf_has_tensor(from, "mlp.experts.0.gate_proj.weight")) {
        moe->gate = bind_each_expert(from, "gate_proj", experts, size, hidden);
        moe->up = bind_each_expert(from, "up_proj", experts, size, hidden);
        moe->down = bind_each_expert(from, "down_proj", experts, hidden, size);
        return;
    }
    if (gguf_has_tensor(from, "ffn_gate_up_exps.weight")) {
        matrix fused = bind_stack(from, "mlp.experts.gate_up_proj", "ffn_gate_up_exps.weight", experts,
                                  2 * size, hidden);
        moe->gate = half_of_fused(from, &fused, experts, 0);
        moe->up = half_of_fused(from, &fused, experts, 1);
    } else {
        moe->gate = bind_stack(from, "mlp.experts.gate_proj", "ffn_gate_exps.weight", experts, size, hidden);
        moe->up = bind_stack(from, "mlp.experts.up_proj", "ffn_up_exps.weight", experts, size, hidden);
    }
    moe->down = bind_stack(from, "mlp.experts.down_proj", "ffn_down_exps.weight", experts, hidden, size);
}

static void bind_experts(gguf_binder *from, const model_config *config, moe_weights *moe) {
    int hidden = config->hidden, size = config->expert_size;
    moe->router = gguf_bind_matrix(from, "mlp.gate", "ffn_gate_inp.weight", config->experts, hidden);
    bind_routed_experts(from, config, moe);
    moe->shared_gate =
        gguf_bind_matrix(from, "mlp.shared_expert.gate_proj", "ffn_gate_shexp.weight", size, hidden);
    moe->shared_up = gguf_bind_matrix(from, "mlp.shared_expert.up_proj", "ffn_up_shexp.weight", size, hidden);
    moe->shared_down =
        gguf_bind_matrix(from, "mlp.shared_expert.down_proj", "ffn_down_shexp.weight", hidden, size);
    moe->shared_router =
        gguf_bind_matrix(from, "mlp.shared_expert_gate", "ffn_gate_inp_shexp.weight", 1, hidden);
}

static void bind_layer(gguf_binder *from, const model_config *config, bool is_attention, bool lacks_one,
                       layer_weights *layer) {
    layer->is_attention = is_attention;
    layer->mixer_norm = bind_norm(from, "input_layernorm", "attn_norm.weight", config->hidden, lacks_one);
    if (is_attention)
        bind_attention(from, config, lacks_one, &layer->attention);
    else
        bind_delta(from, config, &layer->delta);
    layer->moe_norm =
        bind_norm(from, "post_attention_layernorm", "post_attention_norm.weight", config->hidden, lacks_one);
    bind_experts(from, config, &layer->moe);
}

void gguf_bind_language_model(gguf_binder *from, const bool *is_attention, model *self) {
    const model_config *config = &self->config;
    int hidden = config->hidden;
    self->embedding = gguf_bind_matrix(from, "embed_tokens", "token_embd.weight", config->vocabulary, hidden);
    self->final_norm = gguf_bind_vector(from, "norm", "output_norm.weight", hidden);
    self->head = gguf_bind_matrix(from, "lm_head", "output.weight", config->vocabulary, hidden);
    layer_weights *layers = arena_allocate(&self->storage->memory, config->layers, sizeof *layers);
    for (int layer = 0; layer < config->layers; layer++) {
        snprintf(from->scope, sizeof from->scope, "blk.%d.", layer);
        snprintf(from->role_scope, sizeof from->role_scope, "layers.%d.", layer);
        bind_layer(from, config, is_attention[layer], false, &layers[layer]);
    }
    self->layers = layers;
}

typedef struct {
    const char *embedding_norm, *hidden_norm, *fc, *final_norm;
} mtp_names;

static const mtp_names LLAMA_CPP_MTP = {"nextn.enorm.weight", "nextn.hnorm.weight", "nextn.eh_proj.weight",
                                        "nextn.shared_head_norm.weight"};
static const mtp_names OLLAMA_MTP = {"pre_fc_norm_embedding.weight", "pre_fc_norm_hidden.weight", "fc.weight",
                                     "norm.weight"};

// llama.cpp has the head as one more block. Ollama has it under "mtp.", as the checkpoint does.
void gguf_bind_mtp(gguf_binder *from, model *self) {
    mtp_weights *mtp = arena_allocate(&self->storage->memory, 1, sizeof *mtp);
    int hidden = self->config.hidden;
    strcpy(from->scope, "mtp.");
    bool is_ollamas = gguf_has_tensor(from, OLLAMA_MTP.fc);
    const mtp_names *names = is_ollamas ? &OLLAMA_MTP : &LLAMA_CPP_MTP;
    if (!is_ollamas)
        snprintf(from->scope, sizeof from->scope, "blk.%d.", self->config.layers);
    strcpy(from->role_scope, "mtp.");
    mtp->embedding_norm = bind_norm(from, "pre_fc_norm_embedding", names->embedding_norm, hidden, is_ollamas);
    mtp->hidden_norm = bind_norm(from, "pre_fc_norm_hidden", names->hidden_norm, hidden, is_ollamas);
    mtp->fc = gguf_bind_matrix(from, "fc", names->fc, hidden, 2 * hidden);
    mtp->final_norm = bind_norm(from, "norm", names->final_norm, hidden, is_ollamas);
    if (is_ollamas)
        strcpy(from->scope, "mtp.layers.0.");
    strcpy(from->role_scope, "mtp.layers.0.");
    bind_layer(from, &self->config, true, is_ollamas, &mtp->layer);
    self->mtp = mtp;
}
