// Qwen3.6's forward pass. Each layer is
//
//   x += mixer(norm(x))    Gated DeltaNet, or gated attention in every fourth layer
//   x += experts(norm(x))
//
// Functions that return floats return a new [rows][...] array, which the caller frees.
#include "engine/cpu/forward.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/cpu/reference.h"

enum { HEAD_STATE_FLOATS = DELTA_HEAD_SIZE * DELTA_HEAD_SIZE, BLOCK_FLOATS = PAGE_POSITIONS * HEAD_SIZE };
typedef enum { KEYS, VALUES } kv_half;

static size_t delta_layer_floats(const model_config *config) {
    size_t channels = (size_t)(2 * config->key_heads + config->value_heads) * DELTA_HEAD_SIZE;
    return (size_t)config->value_heads * HEAD_STATE_FLOATS + (CONV_TAPS - 1) * channels;
}

static int attention_layer_count(const model *weights) {
    int count = 0;
    for (int layer = 0; layer < weights->config.layers; layer++)
        count += weights->layers[layer].is_attention;
    return count;
}

size_t reference_slot_floats(const model *weights) {
    return (weights->config.layers - attention_layer_count(weights)) * delta_layer_floats(&weights->config);
}

size_t reference_page_floats(const model *weights, bool with_mtp) {
    return (size_t)(attention_layer_count(weights) + with_mtp) * 2 * weights->config.kv_heads * BLOCK_FLOATS;
}

// [PAGE_POSITIONS][HEAD_SIZE]
static float *kv_block(const reference_pass *pass, int page, int kv_layer, kv_half half, int head) {
    size_t block = ((size_t)kv_layer * 2 + half) * pass->weights->config.kv_heads + head;
    return pass->pages[page] + block * BLOCK_FLOATS;
}

static float *new_rows(int rows, size_t size) {
    return allocate(rows * size, sizeof(float));
}

static float *project(const reference_pass *pass, const matrix *weights, const float *in) {
    float *out = new_rows(pass->rows, weights->rows);
    reference_matmul(weights, in, pass->rows, out);
    return out;
}

static void norm_rows(const reference_pass *pass, const float *x, const float *scale, float *out) {
    const model_config *config = &pass->weights->config;
    for (size_t at = 0; at < (size_t)pass->rows * config->hidden; at += config->hidden)
        reference_norm(x + at, scale, config->hidden, config->norm_epsilon, out + at);
}

static void add_and_free(const reference_pass *pass, float *x, float *update) {
    for (size_t i = 0; i < (size_t)pass->rows * pass->weights->config.hidden; i++)
        x[i] += update[i];
    free(update);
}

static float *gated_delta_net(const reference_pass *pass, const delta_weights *weights, int delta_layer,
                              const float *in) {
    const model_config *config = &pass->weights->config;
    size_t channels = weights->qkv.rows, key_heads = config->key_heads, value_heads = config->value_heads;
    size_t layer_floats = delta_layer_floats(config);
    float *state = pass->slot + delta_layer * layer_floats;
    float *history = state + value_heads * HEAD_STATE_FLOATS;

    float *qkv = project(pass, &weights->qkv, in); // [rows]{q, k [key_heads][128], v [value_heads][128]}
    float *z = project(pass, &weights->z, in);     // [rows][value_heads][128]
    float *a = project(pass, &weights->a, in);     // [rows][value_heads]
    float *b = project(pass, &weights->b, in);     // [rows][value_heads]
    float *mixed = new_rows(pass->rows, value_heads * DELTA_HEAD_SIZE);
    float *taps = new_rows(CONV_TAPS, channels); // [channels][CONV_TAPS]
    for (size_t channel = 0; channel < channels; channel++)
        matrix_row(&weights->conv, (int)channel, taps + channel * CONV_TAPS);

    for (int row = 0; row < pass->rows; row++) {
        float *q = qkv + row * channels;
        float *k = q + key_heads * DELTA_HEAD_SIZE, *v = k + key_heads * DELTA_HEAD_SIZE;
        reference_conv(taps, (int)channels, history, q);
        for (float *head = q; head < v; head += DELTA_HEAD_SIZE)
            reference_unit_length(head);

        for (size_t head = 0; head < value_heads; head++) {
            size_t at = row * value_heads + head;
            size_t key_head =
                config->value_heads_are_tiled ? head % key_heads : head / (value_heads / key_heads);
            float log_decay = reference_log_decay(a[at], weights->dt_bias[head], weights->decay_rate[head]);
            float *out = mixed + at * DELTA_HEAD_SIZE;
            reference_delta_rule(state + head * HEAD_STATE_FLOATS, q + key_head * DELTA_HEAD_SIZE,
                                 k + key_head * DELTA_HEAD_SIZE, v + head * DELTA_HEAD_SIZE, log_decay,
                                 reference_sigmoid(b[at]), out);
            if (pass->on_delta_head)
                pass->on_delta_head(pass->user, row, state + head * HEAD_STATE_FLOATS,
                                    q + key_head * DELTA_HEAD_SIZE, out);
            reference_norm(out, weights->output_norm, DELTA_HEAD_SIZE, config->norm_epsilon, out);
            for (int i = 0; i < DELTA_HEAD_SIZE; i++)
                out[i] *= reference_silu(z[at * DELTA_HEAD_SIZE + i]);
        }

        for (int i = 0; i < pass->copy_count; i++)
            if (pass->copies[i].length == pass->position + row + 1)
                memmove(pass->copies[i].slot + delta_layer * layer_floats, state,
                        layer_floats * sizeof(float));
    }

    float *out = project(pass, &weights->out, mixed);
    free(qkv), free(z), free(a), free(b), free(mixed), free(taps);
    return out;
}

// RoPE for x[heads][HEAD_SIZE].
static void rotate(const reference_pass *pass, int row, float *x, int heads) {
    int32_t text = pass->position + row + pass->rope_offset, of_text[3] = {text, text, text};
    reference_rope(x, heads, pass->rope ? pass->rope[row] : of_text, pass->weights->config.rope_theta);
}

static void store_keys_and_values(const reference_pass *pass, const attention_weights *weights, int kv_layer,
                                  const float *in) {
    const model_config *config = &pass->weights->config;
    float *keys = project(pass, &weights->k, in),
          *values = project(pass, &weights->v, in); // [rows][heads][256]
    for (int row = 0; row < pass->rows; row++) {
        int position = pass->position + row, page = position / PAGE_POSITIONS;
        size_t within = (size_t)(position % PAGE_POSITIONS) * HEAD_SIZE;
        for (int head = 0; head < config->kv_heads; head++) {
            size_t at = ((size_t)row * config->kv_heads + head) * HEAD_SIZE;
            float *key = kv_block(pass, page, kv_layer, KEYS, head) + within;
            reference_norm(keys + at, weights->k_norm, HEAD_SIZE, config->norm_epsilon, key);
            rotate(pass, row, key, 1);
            memcpy(kv_block(pass, page, kv_layer, VALUES, head) + within, values + at,
                   HEAD_SIZE * sizeof(float));
        }
    }
    free(keys), free(values);
}

// The rows' own keys and values are already in the pages.
static float *gated_attention(const reference_pass *pass, const attention_weights *weights, int kv_layer,
                              const float *in) {
    const model_config *config = &pass->weights->config;
    float *projected = project(pass, &weights->q, in); // [rows][query_heads]{query 256, gate 256}
    float *mixed = new_rows(pass->rows, (size_t)config->query_heads * HEAD_SIZE);
    int page_count = (pass->position + pass->rows - 1) / PAGE_POSITIONS + 1;
    const float **keys = allocate(page_count, sizeof *keys), **values = allocate(page_count, sizeof *values);

    for (int kv_head = 0; kv_head < config->kv_heads; kv_head++) {
        for (int page = 0; page < page_count; page++) {
            keys[page] = kv_block(pass, page, kv_layer, KEYS, kv_head);
            values[page] = kv_block(pass, page, kv_layer, VALUES, kv_head);
        }
        for (int row = 0; row < pass->rows; row++) {
            size_t first_head = ((size_t)row * config->kv_heads + kv_head) * QUERIES_PER_KV_HEAD;
            const float *heads = projected + first_head * 2 * HEAD_SIZE;
            float queries[QUERIES_PER_KV_HEAD * HEAD_SIZE], *out = mixed + first_head * HEAD_SIZE;
            for (size_t head = 0; head < QUERIES_PER_KV_HEAD; head++)
                reference_norm(heads + head * 2 * HEAD_SIZE, weights->q_norm, HEAD_SIZE, config->norm_epsilon,
                               queries + head * HEAD_SIZE);
            rotate(pass, row, queries, QUERIES_PER_KV_HEAD);
            reference_attention(queries, keys, values, PAGE_POSITIONS, pass->position + row + 1, out);
            for (size_t head = 0; head < QUERIES_PER_KV_HEAD; head++)
                for (int i = 0; i < HEAD_SIZE; i++)
                    out[head * HEAD_SIZE + i] *= reference_sigmoid(heads[(2 * head + 1) * HEAD_SIZE + i]);
        }
    }

    float *out = project(pass, &weights->out, mixed);
    free(projected), free(mixed), free(keys), free(values);
    return out;
}

// Fills chosen and shares, both [rows][active_experts].
static void route(const reference_pass *pass, const moe_weights *weights, int layer, const float *in,
                  int32_t *chosen, float *shares) {
    const model_config *config = &pass->weights->config;
    size_t active = config->active_experts;
    float *logits = project(pass, &weights->router, in); // [rows][experts]
    for (size_t row = 0; row < (size_t)pass->rows; row++) {
        const float *row_logits = logits + row * config->experts;
        int32_t *choice = chosen + row * active;
        reference_choose_experts(row_logits, config->experts, (int)active, choice);
        size_t traced = ((size_t)layer * pass->trace_rows + pass->trace_first_row + row) * active;
        if (pass->trace && pass->trace->experts)
            memcpy(pass->trace->experts + traced, choice, active * sizeof *choice);
        if (pass->trace && pass->trace->forced_experts)
            memcpy(choice, pass->trace->forced_experts + traced, active * sizeof *choice);
        reference_expert_shares(row_logits, choice, (int)active, shares + row * active);
    }
    free(logits);
}

static float *mixture_of_experts(const reference_pass *pass, const moe_weights *weights, int layer,
                                 const float *in) {
    const model_config *config = &pass->weights->config;
    size_t hidden = config->hidden, active = config->active_experts, choices = pass->rows * active;

    float *out = new_rows(pass->rows, hidden);
    reference_expert(&weights->shared_gate, &weights->shared_up, &weights->shared_down, in, pass->rows, out);
    float *shared_logits = project(pass, &weights->shared_router, in); // [rows]
    for (int row = 0; row < pass->rows; row++) {
        float shared_share = reference_sigmoid(shared_logits[row]);
        for (size_t i = 0; i < hidden; i++)
            out[row * hidden + i] *= shared_share;
    }

    int32_t *chosen = allocate(choices, sizeof *chosen);
    float *shares = new_rows(pass->rows, active);
    route(pass, weights, layer, in, chosen, shares);

    // Each expert takes all the rows that chose it at once, so that it is dequantised once.
    float *gathered = new_rows(pass->rows, hidden), *results = new_rows(pass->rows, hidden);
    size_t *takers = allocate(pass->rows, sizeof *takers); // indices into `chosen`
    for (int expert = 0; expert < config->experts; expert++) {
        int count = 0;
        for (size_t choice = 0; choice < choices && count < pass->rows; choice++)
            if (chosen[choice] == expert)
                takers[count++] = choice;
        if (count == 0)
            continue;
        for (int taker = 0; taker < count; taker++)
            memcpy(gathered + taker * hidden, in + takers[taker] / active * hidden, hidden * sizeof(float));
        matrix gate = matrix_slice(&weights->gate, expert * config->expert_size, config->expert_size);
        matrix up = matrix_slice(&weights->up, expert * config->expert_size, config->expert_size);
        matrix down = matrix_slice(&weights->down, expert * config->hidden, config->hidden);
        reference_expert(&gate, &up, &down, gathered, count, results);
        for (int taker = 0; taker < count; taker++) {
            float *sum = out + takers[taker] / active * hidden, share = shares[takers[taker]];
            for (size_t i = 0; i < hidden; i++)
                sum[i] += share * results[taker * hidden + i];
        }
    }
    free(shared_logits), free(chosen), free(shares), free(gathered), free(results), free(takers);
    return out;
}

void reference_add_mixer(const reference_pass *pass, const layer_weights *weights, int mixer, float *x) {
    float *normed = new_rows(pass->rows, pass->weights->config.hidden);
    norm_rows(pass, x, weights->mixer_norm, normed);
    if (weights->is_attention) {
        store_keys_and_values(pass, &weights->attention, mixer, normed);
        add_and_free(pass, x, gated_attention(pass, &weights->attention, mixer, normed));
    } else {
        add_and_free(pass, x, gated_delta_net(pass, &weights->delta, mixer, normed));
    }
    free(normed);
}

void reference_add_experts(const reference_pass *pass, const layer_weights *weights, int layer, float *x) {
    float *normed = new_rows(pass->rows, pass->weights->config.hidden);
    norm_rows(pass, x, weights->moe_norm, normed);
    add_and_free(pass, x, mixture_of_experts(pass, &weights->moe, layer, normed));
    free(normed);
}

static void run_layer(const reference_pass *pass, const layer_weights *weights, int layer, int mixer,
                      float *x) {
    reference_add_mixer(pass, weights, mixer, x);
    reference_add_experts(pass, weights, layer, x);
}

static void embed(const reference_pass *pass, int32_t token, float *out) {
    size_t size = pass->weights->config.hidden;
    if (token < 0)
        memcpy(out, pass->embeddings + (size_t)(-1 - token) * size, size * sizeof *out);
    else
        matrix_row(&pass->weights->embedding, token, out);
}

void reference_forward(const reference_pass *pass, const int32_t *tokens, float *hidden) {
    const model *weights = pass->weights;
    size_t size = weights->config.hidden;
    float *x = hidden; // [rows][hidden], the residual stream
    for (int row = 0; row < pass->rows; row++)
        embed(pass, tokens[row], x + row * size);

    int attention_layers = 0, delta_layers = 0;
    for (int layer = 0; layer < weights->config.layers; layer++) {
        int mixer = weights->layers[layer].is_attention ? attention_layers++ : delta_layers++;
        run_layer(pass, &weights->layers[layer], layer, mixer, x);
        if (pass->trace && pass->trace->residuals)
            memcpy(pass->trace->residuals + ((size_t)layer * pass->trace_rows + pass->trace_first_row) * size,
                   x, pass->rows * size * sizeof(float));
    }
    norm_rows(pass, x, weights->final_norm, hidden);
}

void reference_mtp(const reference_pass *pass, const int32_t *next_tokens, const float *hidden, float *out) {
    const model *weights = pass->weights;
    const mtp_weights *mtp = weights->mtp;
    int size = weights->config.hidden, kv_layer = attention_layer_count(weights);
    float epsilon = weights->config.norm_epsilon;

    float *joined = new_rows(pass->rows, 2 * (size_t)size); // [rows]{embedding, hidden state}
    for (size_t row = 0; row < (size_t)pass->rows; row++) {
        float *embedding = joined + row * 2 * size;
        embed(pass, next_tokens[row], embedding);
        reference_norm(embedding, mtp->embedding_norm, size, epsilon, embedding);
        reference_norm(hidden + row * size, mtp->hidden_norm, size, epsilon, embedding + size);
    }
    float *x = project(pass, &mtp->fc, joined);

    if (out) {
        reference_pass untraced = *pass;
        untraced.trace = NULL;
        run_layer(&untraced, &mtp->layer, 0, kv_layer, x);
        norm_rows(pass, x, mtp->final_norm, out);
    } else {
        norm_rows(pass, x, mtp->layer.mixer_norm, x);
        store_keys_and_values(pass, &mtp->layer.attention, kv_layer, x);
    }
    free(joined), free(x);
}
