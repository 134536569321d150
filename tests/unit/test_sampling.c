#include "engine/sampling.h"
#include "tests/check.h"

enum { COUNT = 6, DRAWS = 60000 };

static qw_error error;

static int32_t choose(const float *logits, decode_span span, int row) {
    return sampling_choose(logits, COUNT, &span, row);
}

// Draws over both seeds and positions, from probabilities .05 .4 .1 .25 .1 .1, and compares with `weights`.
static void check_draws(qw_sampling sampling, const double *weights) {
    const float logits[COUNT] = {logf(.05f), logf(.4f), logf(.1f), logf(.25f), logf(.1f), logf(.1f)};
    int counts[COUNT] = {0};
    double total = 0;
    for (uint32_t draw = 0; draw < DRAWS; draw++) {
        sampling.seed = (uint64_t)(draw % 16) << 32 | draw / 16 % 16;
        counts[choose(logits, (decode_span){.sampling = sampling, .output_position = draw / 256}, 0)]++;
    }
    for (int token = 0; token < COUNT; token++)
        total += weights[token];
    for (int token = 0; token < COUNT; token++) {
        double share = weights[token] / total;
        CHECK_NEAR(counts[token], DRAWS * share, 4 * sqrt(DRAWS * share * (1 - share)));
    }
}

TEST(draws_follow_the_tempered_distribution) {
    check_draws((qw_sampling){.temperature = 1, .top_p = 1}, (double[]){5, 40, 10, 25, 10, 10});
    check_draws((qw_sampling){.temperature = 0.5f, .top_p = 1}, (double[]){25, 1600, 100, 625, 100, 100});
}

TEST(top_k_keeps_ties_and_top_p_follows_it) {
    check_draws((qw_sampling){.temperature = 1, .top_k = 3, .top_p = 1}, (double[]){0, 40, 10, 25, 10, 10});
    check_draws((qw_sampling){.temperature = 1, .top_p = 0.6f}, (double[]){0, 40, 0, 25, 0, 0});
    check_draws((qw_sampling){.temperature = 1, .top_p = 0.7f}, (double[]){0, 40, 10, 25, 10, 10});
    check_draws((qw_sampling){.temperature = 1, .top_k = 2, .top_p = 0.6f}, (double[]){0, 1, 0, 0, 0, 0});
    check_draws((qw_sampling){.temperature = 1, .top_p = 0}, (double[]){0, 1, 0, 0, 0, 0});
}

TEST(min_p_is_relative_to_the_best) {
    check_draws((qw_sampling){.temperature = 1, .top_p = 1, .min_p = 0.3f}, (double[]){0, 40, 0, 25, 0, 0});
}

TEST(greedy_takes_the_lowest_id_of_a_tie_and_no_row_without_a_token) {
    CHECK_INT(choose((float[]){1, 3, 3, 0, 0, 0, 99}, (decode_span){0}, 0), 1);
}

// The score of token 0 after its adjustments, found by where a rival overtakes it.
static void check_score(float logit, decode_span span, int row, float expected) {
    CHECK_INT(choose((float[]){logit, expected - 0.01f, -99, -99, -99, -99}, span, row), 0);
    CHECK_INT(choose((float[]){logit, expected + 0.01f, -99, -99, -99, -99}, span, row), 1);
}

TEST(penalties_then_bias_apply_in_order_and_drafts_count) {
    decode_span span = {
        .tokens = (int32_t[]){0, 0, 0},
        .sampling = {.repetition_penalty = 2, .presence_penalty = 0.5f, .frequency_penalty = 0.25f}};
    check_score(8, span, 0, 8);
    check_score(8, span, 1, 4 - 0.5f - 0.25f);
    span.adjustment_count = 1;
    span.adjustments = &(token_adjustment){.token = 0, .seen = 1};
    check_score(-3, span, 0, -6);
    span.adjustments = &(token_adjustment){.token = 0, .output_count = 2, .seen = 1, .bias = 10};
    check_score(8, span, 0, 4 - 0.5f - 0.5f + 10);
    check_score(8, span, 2, 4 - 0.5f - 1 + 10);
}

TEST(each_row_has_its_own_mask_and_only_the_first_is_forced) {
    const float logits[COUNT] = {9, 1, 2, 0, 0, 0};
    decode_span span = {.tokens = (int32_t[]){5, 5, 5},
                        .masks = {(uint32_t[]){0x6}, NULL, (uint32_t[]){0x2}}};
    CHECK_INT(choose(logits, span, 0), 2);
    CHECK_INT(choose(logits, span, 1), 0);
    CHECK_INT(choose(logits, span, 2), 1);
    span.is_forced = true;
    span.forced = 4;
    CHECK_INT(choose(logits, span, 0), 4);
    CHECK_INT(choose(logits, span, 1), 0);
}

TEST(bad_logits_and_an_empty_choice_are_errors) {
    const float bad[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 3; i++) {
        CHECK(!backend_check_choice(sampling_choose((float[]){0, bad[i]}, 2, &(decode_span){0}, 0), &error));
        CHECK_CONTAINS(error.message, "not finite");
    }
    decode_span masked = {.masks = {(uint32_t[]){0}}};
    CHECK(!backend_check_choice(sampling_choose((float[]){0, 1}, 2, &masked, 0), &error));
    CHECK_CONTAINS(error.message, "no token");
}

TEST(logprobs_come_likeliest_first_with_the_lower_id_ahead_on_a_tie) {
    qw_logprobs found = sampling_logprobs((float[]){logf(.2f), logf(.6f), logf(.2f), -1e9f}, 4, 3, 3);
    CHECK_NEAR(found.own.logprob, QW_LOWEST_LOGPROB, 0);
    CHECK_INT(found.top_count, 3);
    for (int i = 0; i < 3; i++) {
        CHECK_INT(found.top[i].token, ((int[]){1, 0, 2})[i]);
        CHECK_NEAR(found.top[i].logprob, log(i ? .2 : .6), 1e-6);
    }
}
