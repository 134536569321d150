#include "engine/sampling.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static uint32_t mix_bits(uint32_t x) {
    x = (x ^ x >> 16) * 0x7feb352dU;
    x = (x ^ x >> 15) * 0x846ca68bU;
    return x ^ x >> 16;
}

float sampling_gumbel_noise(uint64_t seed, uint32_t output_position, int32_t token) {
    uint32_t key =
        mix_bits(mix_bits(mix_bits((uint32_t)seed + 0x9e3779b9U) ^ (uint32_t)(seed >> 32)) + output_position);
    uint32_t bits = mix_bits(mix_bits((uint32_t)token ^ key) + key);
    float uniform = ((float)(bits >> 9) + 0.5f) * 0x1p-23f; // exact, and neither 0 nor 1
    return -logf(-logf(uniform));
}

// The drafts up to this row count as output.
static float adjusted_score(float score, token_adjustment token, const decode_span *span, int row) {
    const qw_sampling *sampling = &span->sampling;
    for (int draft = 1; draft <= row; draft++)
        token.output_count += span->tokens[draft] == token.token;
    if ((token.seen || token.output_count) && sampling->repetition_penalty > 0)
        score = score > 0 ? score / sampling->repetition_penalty : score * sampling->repetition_penalty;
    if (token.output_count)
        score -= sampling->presence_penalty + sampling->frequency_penalty * (float)token.output_count;
    return score + token.bias;
}

static void score_tokens(const float *logits, int count, const decode_span *span, int row, float *scores) {
    memcpy(scores, logits, (size_t)count * sizeof *scores);
    for (int draft = 1; draft <= row; draft++) {
        int32_t token = span->tokens[draft];
        if (token >= 0 && token < count)
            scores[token] = adjusted_score(logits[token], (token_adjustment){.token = token}, span, row);
    }
    for (int i = 0; i < span->adjustment_count; i++) {
        int32_t token = span->adjustments[i].token;
        if (token < count)
            scores[token] = adjusted_score(logits[token], span->adjustments[i], span, row);
    }
    for (int token = 0; span->masks[row] && token < count; token++)
        if (!(span->masks[row][token / 32] >> token % 32 & 1))
            scores[token] = -INFINITY;
}

static int descending(const void *left, const void *right) {
    float a = *(const float *)left, b = *(const float *)right;
    return (a < b) - (a > b);
}

// The lowest score that top-k and top-p keep.
static float lowest_kept_score(const float *scores, int count, const qw_sampling *sampling) {
    bool has_top_k = sampling->top_k > 0 && sampling->top_k < count;
    if (!has_top_k && sampling->top_p >= 1)
        return -INFINITY;
    float *sorted = memcpy(allocate((size_t)count, sizeof *sorted), scores, (size_t)count * sizeof *sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, descending);
    float lowest = sorted[has_top_k ? sampling->top_k - 1 : count - 1];
    if (sampling->top_p < 1) {
        double total = 0, better = 0;
        for (int i = 0; i < count && sorted[i] >= lowest; i++)
            total += expf((sorted[i] - sorted[0]) / sampling->temperature);
        int kept = 0;
        do
            better += expf((sorted[kept++] - sorted[0]) / sampling->temperature);
        while (kept < count && sorted[kept] >= lowest && better < sampling->top_p * total);
        lowest = sorted[kept - 1];
    }
    free(sorted);
    return lowest;
}

static int32_t draw(const float *scores, int count, int32_t best, const qw_sampling *sampling,
                    uint32_t position) {
    float lowest = lowest_kept_score(scores, count, sampling);
    float lowest_log_weight = logf(fminf(sampling->min_p, 1));
    int32_t winner = best;
    float winning = -INFINITY;
    for (int32_t token = 0; token < count; token++) {
        float log_weight = (scores[token] - scores[best]) / sampling->temperature;
        if (scores[token] < lowest || log_weight < lowest_log_weight)
            continue;
        float noisy = log_weight + sampling_gumbel_noise(sampling->seed, position, token);
        if (noisy > winning) {
            winning = noisy;
            winner = token;
        }
    }
    return winner;
}

static bool are_finite(const float *logits, int count) {
    for (int token = 0; token < count; token++)
        if (!isfinite(logits[token]))
            return false;
    return true;
}

int32_t sampling_choose(const float *logits, int token_count, const decode_span *span, int row) {
    if (!are_finite(logits, token_count))
        return NO_TOKEN_NOT_FINITE;
    if (span->is_forced && row == 0)
        return span->forced;
    float *scores = allocate((size_t)token_count, sizeof *scores);
    score_tokens(logits, token_count, span, row, scores);
    int32_t chosen = 0;
    for (int32_t token = 1; token < token_count; token++)
        if (scores[token] > scores[chosen])
            chosen = token;
    if (scores[chosen] == -INFINITY)
        chosen = NO_TOKEN_ALLOWED;
    else if (span->sampling.temperature > 0)
        chosen = draw(scores, token_count, chosen, &span->sampling, span->output_position + (uint32_t)row);
    free(scores);
    return chosen;
}

// Keeps the `wanted` best so far in order. Of equals, the one that came first stays ahead.
static void consider(qw_logprobs *result, int wanted, qw_logprob candidate) {
    int at = result->top_count;
    if (at == wanted && (!wanted || candidate.logprob <= result->top[--at].logprob))
        return;
    for (; at > 0 && result->top[at - 1].logprob < candidate.logprob; at--)
        result->top[at] = result->top[at - 1];
    result->top[at] = candidate;
    result->top_count += result->top_count < wanted;
}

qw_logprobs sampling_logprobs(const float *logits, int token_count, int32_t token, int top) {
    qw_logprobs result = {.own = {token, token < token_count ? logits[token] : -INFINITY}};
    float largest = -INFINITY;
    for (int32_t other = 0; other < token_count; other++) {
        largest = fmaxf(largest, logits[other]);
        consider(&result, top, (qw_logprob){other, logits[other]});
    }
    double sum = 0;
    for (int other = 0; other < token_count; other++)
        sum += expf(logits[other] - largest);
    float log_sum = (float)log(sum);
    result.own.logprob = fmaxf(result.own.logprob - largest - log_sum, QW_LOWEST_LOGPROB);
    for (int i = 0; i < result.top_count; i++)
        result.top[i].logprob = fmaxf(result.top[i].logprob - largest - log_sum, QW_LOWEST_LOGPROB);
    return result;
}

void sampling_fill_row(const float *logits, int token_count, decode_span *span, int row) {
    span->chosen[row] = sampling_choose(logits, token_count, span, row);
    if (span->logprobs && span->chosen[row] >= 0)
        span->logprobs[row] = sampling_logprobs(logits, token_count, span->chosen[row], span->top_logprobs);
}

bool sampling_add_draft(decode_span *span, int32_t token, float chance) {
    int level = 0;
    while (level + 1 < CONFIDENCE_LEVELS && chance >= 1 - ldexpf(0.5f, -level))
        level++;
    span->drafts[span->drafted] = token;
    span->confidences[span->drafted++] = level;
    if (span->drafted == span->depth || !span->odds)
        return span->drafted < span->depth;
    float survival = 1;
    for (int i = 0; i < span->drafted; i++)
        survival *= span->odds->chances[i][span->confidences[i]];
    return survival >= span->odds->least_survival[span->drafted];
}

bool sampling_score_rows(const float *logits, int vocabulary, int token_count, int rows,
                         const int32_t *next_tokens, int top, qw_logprobs *logprobs, qw_error *error) {
    for (int row = 0; row < rows; row++, logits += vocabulary) {
        if (!are_finite(logits, token_count))
            return backend_check_choice(NO_TOKEN_NOT_FINITE, error);
        logprobs[row] = sampling_logprobs(logits, token_count, next_tokens[row], top);
    }
    return true;
}
