#include "engine/check/check_model.h"

#include <stdlib.h>
#include <string.h>

#include "base/half.h"
#include "base/memory.h"
#include "engine/check/random_matrix.h"

enum { EMBEDDED_AT_EACH_END = 1024, SINK_QUERY_CHANNEL = 0, SINK_KEY_CHANNEL = 1 };

// The model, with all the memory that it owns.
typedef struct {
    model base;
    const gpu_shapes *like;
    random_source random;
    int turns[ROLE_COUNT];    // how many matrices that work each role has had
    moe_weights idle_experts; // which add zero; the layers of mixers share them
    uint8_t *embedding;       // mostly untouched, so it takes little memory
} check_model;

static void *new_block(check_model *self, size_t count, size_t size) {
    return random_source_allocate(&self->random, count, size);
}

// Between 0.75 and 1.25 times `typical`.
static float *new_vector(check_model *self, int count, float typical) {
    float *values = new_block(self, (size_t)count, sizeof *values);
    for (int i = 0; i < count; i++)
        values[i] = typical * (0.75f + (float)(next_random(&self->random.state) % 1024) / 2048);
    return values;
}

static size_t format_size(weight_format format) {
    return format_tile_bytes(format, 2 * STRIP_DEPTH, STRIP_DEPTH);
}

// Counting from the smallest, and round again.
static weight_format nth_format(format_set set, int n) {
    weight_format smallest = 0;
    for (n %= __builtin_popcount(set); n >= 0; n--, set &= ~format_bit(smallest)) {
        smallest = (weight_format)__builtin_ctz(set);
        for (weight_format each = smallest; each < FORMAT_COUNT; each++)
            if (set & format_bit(each) && format_size(each) < format_size(smallest))
                smallest = each;
    }
    return smallest;
}

static int gate_up_pairs(const formats_in_use *used) {
    int pairs = 0;
    for (weight_format gate = 0; gate < FORMAT_COUNT; gate++)
        pairs += __builtin_popcount(used->up_with[gate]);
    return pairs;
}

// The matrices that work take a role's formats in turn.
static weight_format next_format(check_model *self, matrix_role role, float gain) {
    return nth_format(self->like->formats.of[role], gain > 0 ? self->turns[role]++ : 0);
}

// Exports come with both 8-bit types; the two group sizes take one each.
static matrix new_in_format(check_model *self, weight_format format, int rows, int columns, float gain) {
    int group = format_table[format].run ? format_table[format].run : self->like->group;
    element_type type = format == FORMAT_U8 && group == STRIP_DEPTH ? TYPE_I8 : format_source_type(format);
    return random_matrix(&self->random, type, group, rows, columns, gain);
}

static matrix new_matrix(check_model *self, matrix_role role, int rows, int columns, float gain) {
    return new_in_format(self, next_format(self, role, gain), rows, columns, gain);
}

// In the `n`-th pair of formats, counting likewise.
static void new_gate_up(check_model *self, int n, int rows, float gain, matrix *gate, matrix *up) {
    const formats_in_use *used = &self->like->formats;
    weight_format format = nth_format(used->of[ROLE_GATE], 0);
    for (int i = 1; n >= __builtin_popcount(used->up_with[format]); i++) {
        n -= __builtin_popcount(used->up_with[format]);
        format = nth_format(used->of[ROLE_GATE], i);
    }
    *gate = new_in_format(self, format, rows, self->base.config.hidden, gain);
    *up = new_in_format(self, nth_format(used->up_with[format], n), rows, self->base.config.hidden, gain);
}

static delta_weights new_delta(check_model *self, layer_trait trait, float in_gain, float out_gain) {
    const model_config *config = &self->base.config;
    int hidden = config->hidden, heads = config->value_heads, values = heads * DELTA_HEAD_SIZE;
    int channels = 2 * config->key_heads * DELTA_HEAD_SIZE + values;
    delta_weights delta = {0};
    delta.qkv = new_matrix(self, ROLE_IN, channels, hidden, in_gain);
    delta.z = new_matrix(self, ROLE_IN, values, hidden, in_gain);
    delta.a = new_matrix(self, ROLE_IN, heads, hidden, in_gain);
    delta.b = new_in_format(self, format_of(&delta.a), heads, hidden, in_gain);
    delta.conv = new_in_format(self, FORMAT_U8, channels, CONV_TAPS, 1);
    if (trait == TRAIT_QUIET) { // two steps, so that the scales themselves stay normal in f16
        random_matrix_scale_rows(&delta.qkv, channels - values, channels, 0x1p-4f);
        random_matrix_scale_rows(&delta.conv, channels - values, channels, 0x1p-3f);
        out_gain *= 32;
    }
    delta.out = new_matrix(self, ROLE_OUT, hidden, values, out_gain);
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
        int level = self->random.noise[row % HEAD_SIZE] & 1 ? 15 : 1;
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
    int keys = config->kv_heads * HEAD_SIZE;
    if (trait == TRAIT_SINK) {
        attention.q = new_in_format(self, FORMAT_U4, 2 * queries, hidden, gain);
        attention.k = new_in_format(self, FORMAT_U4, keys, hidden, gain);
    } else {
        attention.q = new_matrix(self, ROLE_IN, 2 * queries, hidden, trait == TRAIT_EVEN ? 0 : gain);
        attention.k = new_matrix(self, ROLE_IN, keys, hidden, gain);
    }
    attention.v = new_matrix(self, ROLE_IN, keys, hidden, gain);
    attention.out = new_matrix(self, ROLE_OUT, hidden, queries, 1);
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
    moe.router = new_matrix(self, ROLE_ROUTER, experts, hidden, trait == TRAIT_SAME_EXPERTS ? 0 : gain);

    // To spare memory, the routed experts take the formats from the smallest up, and the shared one from the
    // largest down.
    format_set downs = self->like->formats.of[ROLE_DOWN];
    int turn = gain > 0 ? self->turns[ROLE_DOWN]++ : 0;
    int pairs = gate_up_pairs(&self->like->formats), last = __builtin_popcount(downs) - 1;
    int pair = turn % divide_up(pairs, 2), down = turn % (last / 2 + 1);
    new_gate_up(self, pair, experts * size, in_gain, &moe.gate, &moe.up);
    moe.down = new_in_format(self, nth_format(downs, down), experts * hidden, size, out_gain);
    new_gate_up(self, pairs - 1 - pair, size, in_gain, &moe.shared_gate, &moe.shared_up);
    moe.shared_down = new_in_format(self, nth_format(downs, last - down), hidden, size, out_gain);
    moe.shared_router = new_in_format(self, format_of(&moe.router), 1, hidden, gain);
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
        layer.delta = new_delta(self, recipe.trait, is_experts ? 0 : gain, is_experts ? 0 : 1);
    layer.moe = is_experts ? new_experts(self, recipe.trait, gain, 1) : self->idle_experts;
    return layer;
}

// Its router ties, because no trace can force its experts and a flip would hide everything else.
static const mtp_weights *new_mtp(check_model *self) {
    int hidden = self->base.config.hidden;
    mtp_weights *mtp = new_block(self, 1, sizeof *mtp);
    mtp->embedding_norm = new_vector(self, hidden, 1);
    mtp->hidden_norm = new_vector(self, hidden, 1);
    mtp->final_norm = new_vector(self, hidden, 1);
    mtp->fc = new_matrix(self, ROLE_OUT, hidden, 2 * hidden, 1);
    mtp->layer = new_layer(self, (layer_recipe){STAGE_ATTENTION, TRAIT_NONE});
    mtp->layer.moe = new_experts(self, TRAIT_SAME_EXPERTS, 1, 1);
    if (format_of(&mtp->layer.moe.router) == FORMAT_U4)
        mtp->layer.moe.shared_router = new_in_format(self, FORMAT_U8, 1, hidden, 1);
    return mtp;
}

// Whether its values can be chosen freely, which random blocks' cannot.
static bool has_plain_embedding(const gpu_shapes *like) {
    weight_format format = shapes_format_of(like, ROLE_EMBEDDING);
    return format == FORMAT_U8 || format_is_float(format);
}

// Only the tokens at each end of the vocabulary get a row. The first two channels mark a token as the sink
// or as any other, for aim_at_channel.
static matrix new_plain_embedding(check_model *self, element_type type, int token_count) {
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
            int level = i > SINK_KEY_CHANNEL ? (int)(next_random(&self->random.state) % 256) - 128
                                             : (i == marked) * 127 * sign;
            uint8_t *to = self->embedding + ((size_t)token * (size_t)hidden + (size_t)i) * size;
            if (type == TYPE_I8)
                *to = (uint8_t)level;
            else
                store_float(type, to, (float)level * scale);
        }
    }
    return (matrix){
        .type = type, rows, hidden, hidden, self->embedding, NULL, size == 1 ? (uint8_t *)scales : NULL};
}

static bool make_embedding(check_model *self) {
    const model_config *config = &self->base.config;
    weight_format format = shapes_format_of(self->like, ROLE_EMBEDDING);
    if (!has_plain_embedding(self->like)) {
        self->base.embedding =
            new_in_format(self, format, config->vocabulary, config->hidden, sqrtf((float)config->hidden));
        random_matrix_scale_rows(&self->base.embedding, NAN_TOKEN, NAN_TOKEN + 1, NAN);
        return true;
    }
    element_type type = format == FORMAT_U8 ? TYPE_I8 : format_source_type(format);
    self->embedding = calloc(element_bytes(type, (size_t)config->vocabulary * (size_t)config->hidden), 1);
    if (self->embedding)
        self->base.embedding = new_plain_embedding(self, type, check_model_token_count(self->like));
    return self->embedding != NULL;
}

bool check_model_can_have_sink(const gpu_shapes *like) {
    return like->formats.of[ROLE_IN] & format_bit(FORMAT_U4) && has_plain_embedding(like);
}

// A mixer has three parts in its input and one output. The experts have two parts in each stack, and a
// router.
int check_model_layers_needed(const gpu_shapes *like, stage_kind stage) {
    const format_set *sets = like->formats.of;
    if (stage != STAGE_EXPERTS)
        return larger(divide_up(__builtin_popcount(sets[ROLE_IN]), 3), __builtin_popcount(sets[ROLE_OUT]));
    int parts = larger(gate_up_pairs(&like->formats), __builtin_popcount(sets[ROLE_DOWN]));
    return larger(divide_up(parts, 2), __builtin_popcount(sets[ROLE_ROUTER]));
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
    int most_rows = larger(larger(config->vocabulary, config->experts * config->expert_size),
                           larger(like->projected_size, config->hidden));
    check_model *self = allocate(1, sizeof *self);
    self->like = like;
    self->base.config = *config;
    self->base.config.layers = layer_count;
    if (!random_source_open(&self->random, (size_t)most_rows * (size_t)config->hidden) ||
        !make_embedding(self)) {
        check_model_free(&self->base);
        fail(error, QW_ERROR_MEMORY, "no memory for the weights that the kernels are checked on");
        return NULL;
    }
    self->base.head = new_matrix(self, ROLE_HEAD, config->vocabulary, config->hidden, 2);
    self->base.final_norm = new_vector(self, config->hidden, 1);
    self->idle_experts = new_experts(self, TRAIT_SAME_EXPERTS, 0, 0);
    layer_weights *made = new_block(self, (size_t)layer_count, sizeof *made);
    for (int i = 0; i < layer_count; i++)
        made[i] = new_layer(self, layers[i]);
    self->base.layers = made;
    self->base.mtp = with_mtp ? new_mtp(self) : NULL;
    return &self->base;
}

void check_model_free(model *made) {
    check_model *self = (check_model *)made;
    random_source_close(&self->random);
    free(self->embedding);
    free(self);
}
