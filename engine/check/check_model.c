#include "engine/check/check_model.h"

#include <stdlib.h>
#include <string.h>

#include "base/half.h"
#include "base/memory.h"

enum { EMBEDDED_AT_EACH_END = 1024, NOISE_OFFSETS = 1 << 16, SINK_QUERY_CHANNEL = 0, SINK_KEY_CHANNEL = 1 };

// The model, with all the memory that it owns.
typedef struct {
    model base;
    int group;
    uint64_t random_state;
    uint8_t *noise;     // random bytes, which all matrices share as their values
    uint8_t *embedding; // mostly untouched, so it takes little memory
    void **blocks;      // every other allocation
    int block_count;
} check_model;

// SplitMix64.
static uint64_t next_random(uint64_t *state) {
    uint64_t x = *state += 0x9e3779b97f4a7c15U;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

static void *new_block(check_model *self, size_t count, size_t size) {
    self->blocks = (void **)reallocate((void *)self->blocks, (size_t)self->block_count + 1, sizeof(void *));
    return self->blocks[self->block_count++] = allocate(count, size);
}

static const uint8_t *some_noise(check_model *self) {
    return self->noise + next_random(&self->random_state) % NOISE_OFFSETS;
}

// Between 0.75 and 1.25 times `typical`.
static float *new_vector(check_model *self, int count, float typical) {
    float *values = new_block(self, (size_t)count, sizeof *values);
    for (int i = 0; i < count; i++)
        values[i] = typical * (0.75f + (float)(next_random(&self->random_state) % 1024) / 2048);
    return values;
}

// A random matrix that turns inputs of size 1 into outputs of about `gain`, which may be 0.
static matrix new_matrix(check_model *self, element_type type, int rows, int columns, float gain) {
    int group = type == TYPE_U4 ? self->group : columns;
    size_t count = (size_t)rows * (size_t)(columns / group);
    float deviation = type == TYPE_U4 ? 6.5f : type == TYPE_I8 ? 74 : 104; // of value - zero point
    uint16_t *scales = new_block(self, count, sizeof *scales);
    uint16_t lowest = f16_from_float(gain / (1.5f * deviation * sqrtf((float)columns)));
    for (size_t i = 0; gain > 0 && i < count; i++) // either sign, and up to twice the lowest
        scales[i] = (uint16_t)(lowest + (next_random(&self->random_state) & 0x83ff));
    const uint8_t *values = some_noise(self), *zero_points = type == TYPE_I8 ? NULL : some_noise(self);
    return (matrix){type, rows, columns, group, values, zero_points, (const uint8_t *)scales};
}

static matrix new_nibbles(check_model *self, int rows, int columns, float gain) {
    return new_matrix(self, TYPE_U4, rows, columns, gain);
}

// Exports come with both 8-bit types; the two group sizes take one each.
static matrix new_bytes(check_model *self, int rows, int columns, float gain) {
    return new_matrix(self, self->group == STRIP_DEPTH ? TYPE_I8 : TYPE_U8, rows, columns, gain);
}

// Multiplies the rows from `first` on by `factor`.
static void quieten_rows(const matrix *weights, int first, float factor) {
    uint16_t *scales = (uint16_t *)weights->scales;
    size_t groups = (size_t)(weights->columns / weights->group);
    for (size_t i = (size_t)first * groups; i < (size_t)weights->rows * groups; i++)
        scales[i] = f16_from_float(float_from_f16(scales[i]) * factor);
}

static delta_weights new_delta(check_model *self, layer_trait trait, float in_gain, float out_gain) {
    const model_config *config = &self->base.config;
    int hidden = config->hidden, heads = config->value_heads, values = heads * DELTA_HEAD_SIZE;
    int channels = 2 * config->key_heads * DELTA_HEAD_SIZE + values;
    delta_weights delta = {0};
    delta.qkv = new_nibbles(self, channels, hidden, in_gain);
    delta.z = new_nibbles(self, values, hidden, in_gain);
    delta.a = new_nibbles(self, heads, hidden, in_gain);
    delta.b = new_nibbles(self, heads, hidden, in_gain);
    delta.conv = new_bytes(self, channels, CONV_TAPS, 1);
    if (trait == TRAIT_QUIET) { // two steps, so that the scales themselves stay normal in f16
        quieten_rows(&delta.qkv, channels - values, 0x1p-4f);
        quieten_rows(&delta.conv, channels - values, 0x1p-3f);
        out_gain *= 32;
    }
    delta.out = new_nibbles(self, hidden, values, out_gain);
    delta.dt_bias = new_vector(self, heads, 0.5f);
    delta.output_norm = new_vector(self, DELTA_HEAD_SIZE, 1);
    // The softplus is near 1, so the heads' log-decays run from -1e-4 to -50.
    float *rates = new_block(self, (size_t)heads, sizeof *rates);
    for (int head = 0; head < heads; head++)
        rates[head] = 1e-4f * powf(5e5f, (float)head / (float)larger(heads - 1, 1));
    delta.decay_rate = rates;
    return delta;
}

// Makes the first group of each row read one channel alone, along a direction that all heads share.
static void aim_at_channel(check_model *self, matrix *weights, int channel) {
    size_t rows = (size_t)weights->rows, row_bytes = (size_t)weights->columns / 2;
    size_t groups = (size_t)(weights->columns / weights->group);
    uint8_t *values = memcpy(new_block(self, rows, row_bytes), weights->values, rows * row_bytes);
    uint8_t *zero_points = memset(new_block(self, rows, groups), 0x88, rows * groups);
    uint16_t *scales = memcpy(new_block(self, rows * groups, 2), weights->scales, rows * groups * 2);
    for (size_t row = 0; row < rows; row++) {
        int level = self->noise[row % HEAD_SIZE] & 1 ? 15 : 1;
        memset(values + row * row_bytes, 0x88, (size_t)weights->group / 2);
        values[row * row_bytes] = (uint8_t)(channel ? level << 4 | 8 : 0x80 | level);
        scales[row * groups] = f16_from_float(0.1f);
    }
    weights->values = values;
    weights->zero_points = zero_points;
    weights->scales = (const uint8_t *)scales;
}

static attention_weights new_attention(check_model *self, float gain, layer_trait trait) {
    const model_config *config = &self->base.config;
    int hidden = config->hidden, queries = config->query_heads * HEAD_SIZE;
    attention_weights attention = {0};
    attention.q = new_nibbles(self, 2 * queries, hidden, trait == TRAIT_EVEN ? 0 : gain);
    attention.k = new_nibbles(self, config->kv_heads * HEAD_SIZE, hidden, gain);
    attention.v = new_nibbles(self, config->kv_heads * HEAD_SIZE, hidden, gain);
    attention.out = new_nibbles(self, hidden, queries, 1);
    attention.q_norm = new_vector(self, HEAD_SIZE, 1.5f);
    attention.k_norm = new_vector(self, HEAD_SIZE, 1);
    if (trait == TRAIT_SINK) {
        aim_at_channel(self, &attention.q, SINK_QUERY_CHANNEL);
        aim_at_channel(self, &attention.k, SINK_KEY_CHANNEL);
    }
    return attention;
}

static moe_weights new_experts(check_model *self, layer_trait trait, float gain, float out_gain) {
    const model_config *config = &self->base.config;
    int hidden = config->hidden, size = config->expert_size, experts = config->experts;
    float in_gain = trait == TRAIT_HUGE_SWIGLU ? 500 * gain : gain;
    moe_weights moe = {0};
    moe.router = new_nibbles(self, experts, hidden, trait == TRAIT_SAME_EXPERTS ? 0 : gain);
    moe.gate = new_nibbles(self, experts * size, hidden, in_gain);
    moe.up = new_nibbles(self, experts * size, hidden, in_gain);
    moe.down = new_nibbles(self, experts * hidden, size, out_gain);
    moe.shared_gate = new_nibbles(self, size, hidden, in_gain);
    moe.shared_up = new_nibbles(self, size, hidden, in_gain);
    moe.shared_down = new_nibbles(self, hidden, size, out_gain);
    moe.shared_router = new_nibbles(self, 1, hidden, gain);
    return moe;
}

// The recipe's stage adds about 1 to the residual. The layer's other half runs too, but adds zero.
static layer_weights new_layer(check_model *self, layer_recipe recipe) {
    int hidden = self->base.config.hidden;
    float *norm = new_vector(self, hidden, 1), gain = 1;
    if (recipe.trait == TRAIT_OUTLIERS) {
        norm[7] = norm[hidden / 2 + 3] = norm[hidden - 5] = 1000;
        gain = sqrtf((float)hidden / 3) / 1000;
    }
    const float *other_norm = new_vector(self, hidden, 1);
    bool is_experts = recipe.stage == STAGE_EXPERTS;
    layer_weights layer = {.is_attention = recipe.stage == STAGE_ATTENTION,
                           .mixer_norm = is_experts ? other_norm : norm,
                           .moe_norm = is_experts ? norm : other_norm};
    if (layer.is_attention)
        layer.attention = new_attention(self, gain, recipe.trait);
    else
        layer.delta = new_delta(self, recipe.trait, gain, is_experts ? 0 : 1);
    layer.moe =
        is_experts ? new_experts(self, recipe.trait, gain, 1) : new_experts(self, TRAIT_SAME_EXPERTS, 0, 0);
    return layer;
}

// Its router ties, because no trace can force its experts and a flip would hide everything else.
static const mtp_weights *new_mtp(check_model *self) {
    int hidden = self->base.config.hidden;
    mtp_weights *mtp = new_block(self, 1, sizeof *mtp);
    mtp->embedding_norm = new_vector(self, hidden, 1);
    mtp->hidden_norm = new_vector(self, hidden, 1);
    mtp->final_norm = new_vector(self, hidden, 1);
    mtp->fc = new_nibbles(self, hidden, 2 * hidden, 1);
    mtp->layer = new_layer(self, (layer_recipe){STAGE_ATTENTION, TRAIT_NONE});
    mtp->layer.moe = new_experts(self, TRAIT_SAME_EXPERTS, 1, 1);
    mtp->layer.moe.shared_router = new_bytes(self, 1, hidden, 1);
    return mtp;
}

static void store_element(element_type type, uint8_t *to, int level, float scale) {
    float value = (float)level * scale;
    uint16_t half = type == TYPE_F16 ? f16_from_float(value) : (uint16_t)(bits_of_float(value) >> 16);
    if (type == TYPE_F32)
        memcpy(to, &value, sizeof value);
    else if (type == TYPE_F16 || type == TYPE_BF16)
        memcpy(to, &half, sizeof half);
    else
        *to = (uint8_t)(type == TYPE_U8 ? level + 128 : level);
}

// Only the tokens at each end of the vocabulary get a row. The first two channels mark a token as the sink
// or as any other, for aim_at_channel.
static matrix new_embedding(check_model *self, element_type type, int token_count) {
    int rows = self->base.config.vocabulary, hidden = self->base.config.hidden;
    size_t size = element_bytes(type, 1);
    uint16_t *scales = new_block(self, (size_t)rows, sizeof *scales);
    for (int token = 0; token < token_count; token++) {
        if (token >= EMBEDDED_AT_EACH_END && token < token_count - EMBEDDED_AT_EACH_END)
            continue;
        int sign = token % 2 ? -1 : 1, marked = token == SINK_TOKEN ? SINK_KEY_CHANNEL : SINK_QUERY_CHANNEL;
        float scale = token == NAN_TOKEN ? NAN : (float)sign / 74;
        scales[token] = f16_from_float(scale);
        for (int i = 0; i < hidden; i++) {
            int level = i > SINK_KEY_CHANNEL ? (int)(next_random(&self->random_state) % 256) - 128
                                             : (i == marked) * 127 * sign;
            store_element(type, self->embedding + ((size_t)token * (size_t)hidden + (size_t)i) * size, level,
                          scale);
        }
    }
    uint8_t *zero_points =
        type == TYPE_U8 ? memset(new_block(self, (size_t)rows, 1), 128, (size_t)rows) : NULL;
    return (matrix){
        type, rows, hidden, hidden, self->embedding, zero_points, size == 1 ? (uint8_t *)scales : NULL};
}

int check_model_token_count(const gpu_shapes *like) {
    return larger(like->token_count, smaller(like->config.vocabulary, EMBEDDED_AT_EACH_END));
}

int32_t check_model_token(int token_count, int index) {
    uint64_t state = (uint64_t)index, bits = next_random(&state);
    int offset = (int)(bits % (uint64_t)(smaller(token_count, EMBEDDED_AT_EACH_END) - 2));
    return index == 0 ? SINK_TOKEN : bits >> 63 ? NAN_TOKEN + 1 + offset : token_count - 1 - offset;
}

model *check_model_make(const gpu_shapes *like, const layer_recipe *layers, int layer_count, bool with_mtp,
                        qw_error *error) {
    const model_config *config = &like->config;
    size_t hidden = (size_t)config->hidden, table_size = (size_t)config->vocabulary * hidden;
    int most_rows = larger(larger(config->vocabulary, config->experts * config->expert_size),
                           larger(like->projected_size, config->hidden));
    size_t noise_words = ((size_t)most_rows * hidden + NOISE_OFFSETS) / sizeof(uint64_t);
    check_model *self = allocate(1, sizeof *self);
    uint64_t *noise = malloc(noise_words * sizeof *noise), state = 1;
    self->noise = (uint8_t *)noise;
    self->embedding = calloc(element_bytes(like->embedding_type, table_size), 1);
    if (!noise || !self->embedding) {
        check_model_free(&self->base);
        fail(error, QW_ERROR_MEMORY, "no memory for the weights that the kernels are checked on");
        return NULL;
    }
    for (size_t i = 0; i < noise_words; i++)
        noise[i] = next_random(&state);
    self->random_state = state;
    self->group = like->group;
    self->base.config = *config;
    self->base.config.layers = layer_count;
    self->base.embedding = new_embedding(self, like->embedding_type, check_model_token_count(like));
    self->base.head = new_bytes(self, config->vocabulary, config->hidden, 2);
    self->base.final_norm = new_vector(self, config->hidden, 1);
    layer_weights *made = new_block(self, (size_t)layer_count, sizeof *made);
    for (int i = 0; i < layer_count; i++)
        made[i] = new_layer(self, layers[i]);
    self->base.layers = made;
    self->base.mtp = with_mtp ? new_mtp(self) : NULL;
    return &self->base;
}

void check_model_free(model *made) {
    check_model *self = (check_model *)made;
    for (int i = 0; i < self->block_count; i++)
        free(self->blocks[i]);
    free((void *)self->blocks);
    free(self->noise);
    free(self->embedding);
    free(self);
}
