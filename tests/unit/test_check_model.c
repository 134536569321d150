// The kernel table's model is as hostile as it says.
#include "base/half.h"
#include "engine/check/check_model.h"
#include "engine/cpu/reference.h"
#include "engine/gpu/stacks.h"
#include "tests/check.h"

enum { HIDDEN = 256, EXPERT_SIZE = 128, TOKENS = 2048, POSITIONS = 270 };

static model *make(stage_kind stage, layer_trait trait) {
    gpu_shapes shapes = {
        {HIDDEN, 1, TOKENS, 4096, 8, 1, 2, 4, 16, 4, EXPERT_SIZE, 1e-6f, 1e7, .is_synthetic = true},
        .token_count = TOKENS,
        .group = 128,
        .formats = {{1, 1, 1, 1, 1, format_bit(FORMAT_U8), format_bit(FORMAT_U8)}, {1}},
        .projected_size = 4608};
    qw_error error;
    model *made = check_model_make(&shapes, &(layer_recipe){stage, trait}, 1, false, &error);
    CHECK_OK(made, error);
    return made;
}

// The first `rows` outputs of a matrix for the token at a position.
static void project(const model *made, const float *norm, const matrix *weights, int rows, int position,
                    float *out) {
    float x[HIDDEN];
    matrix_row(&made->embedding, check_model_token(TOKENS, position), x);
    reference_norm(x, norm, HIDDEN, 1e-6f, x);
    matrix first = matrix_slice(weights, 0, rows);
    reference_matmul(&first, x, 1, out);
}

static void head_at(const model *made, const matrix *weights, const float *norm, int position, float *head) {
    project(made, made->layers[0].mixer_norm, weights, HEAD_SIZE, position, head);
    reference_norm(head, norm, HEAD_SIZE, 1e-6f, head);
    reference_rope(head, 1, (const int32_t[]){position, position, position}, 1e7);
}

TEST(the_sink_takes_most_of_the_attention) {
    model *made = make(STAGE_ATTENTION, TRAIT_SINK);
    const attention_weights *attention = &made->layers[0].attention;
    float query[HEAD_SIZE], key[HEAD_SIZE];
    head_at(made, &attention->q, attention->q_norm, POSITIONS - 1, query);
    double total = 0, weight = 0;
    for (int position = POSITIONS - 1; position >= 0; position--) {
        head_at(made, &attention->k, attention->k_norm, position, key);
        double score = 0;
        for (int i = 0; i < HEAD_SIZE; i++)
            score += query[i] * key[i] / 16;
        total += weight = exp(score);
    }
    CHECK_THAT(weight / total > 0.9, "the sink has %g", weight / total);
    check_model_free(made);
}

TEST(swiglu_products_overflow_f16) {
    model *made = make(STAGE_EXPERTS, TRAIT_HUGE_SWIGLU);
    const layer_weights *layer = &made->layers[0];
    float gate[EXPERT_SIZE], up[EXPERT_SIZE];
    project(made, layer->moe_norm, &layer->moe.gate, EXPERT_SIZE, 1, gate);
    project(made, layer->moe_norm, &layer->moe.up, EXPERT_SIZE, 1, up);
    int overflows = 0;
    for (int i = 0; i < EXPERT_SIZE; i++)
        overflows += fabsf(reference_silu(gate[i]) * up[i]) > 65504;
    CHECK(overflows > EXPERT_SIZE / 8);
    check_model_free(made);
}

TEST(decays_scales_and_values_reach_their_extremes) {
    model *made = make(STAGE_DELTA, TRAIT_NONE);
    const delta_weights *delta = &made->layers[0].delta;
    CHECK_NEAR(reference_log_decay(0, delta->dt_bias[0], delta->decay_rate[0]), -1e-4, 2e-5);
    CHECK_NEAR(reference_log_decay(0, delta->dt_bias[3], delta->decay_rate[3]), -50, 10);
    CHECK(made->head.type == TYPE_I8 && memchr(made->head.values, 0x80, (size_t)TOKENS * HIDDEN));
    int negative = 0;
    for (int i = 0; i < 64; i++)
        negative += float_from_f16(((const uint16_t *)delta->qkv.scales)[i]) < 0;
    CHECK(negative > 16 && negative < 48);
    check_model_free(made);
}

// Otherwise the self-check would compile and pass other kernels than those that serve.
TEST(enough_plain_layers_reach_every_format) {
    gpu_shapes shapes = {{HIDDEN, 1, TOKENS, 4096, 8, 1, 2, 4, 16, 4, 256, 1e-6f, 1e7, .is_synthetic = true},
                         .token_count = TOKENS,
                         .group = 64,
                         .projected_size = 4608};
    format_set three = format_bit(FORMAT_Q8_0) | format_bit(FORMAT_Q6_K) | format_bit(FORMAT_IQ2_S);
    format_set five = three | format_bit(FORMAT_F32) | format_bit(FORMAT_U4_32);
    shapes.formats = (formats_in_use){
        {five, three, three, three, five, format_bit(FORMAT_Q4_K), format_bit(FORMAT_Q5_0)},
        {[FORMAT_Q8_0] = three, [FORMAT_Q6_K] = five, [FORMAT_IQ2_S] = format_bit(FORMAT_F16)}};
    layer_recipe recipes[16];
    int count = 0;
    for (stage_kind stage = STAGE_DELTA; stage <= STAGE_EXPERTS; stage += STAGE_EXPERTS - STAGE_DELTA)
        for (int left = check_model_layers_needed(&shapes, stage); left > 0; left--)
            recipes[count++] = (layer_recipe){stage, TRAIT_NONE};
    qw_error error;
    model *made = check_model_make(&shapes, recipes, count, false, &error);
    CHECK_OK(made, error);
    formats_in_use found;
    CHECK(stacks_survey(made, false, &found) == shapes.group);
    CHECK(memcmp(&found, &shapes.formats, sizeof found) == 0);
    check_model_free(made);
}
