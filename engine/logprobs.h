// Log-probabilities of the model's raw logits, before any penalty, bias, mask or temperature.
#pragma once

#include <stdint.h>

enum {
    QW_MAX_TOP_LOGPROBS = 20,
    QW_LOWEST_LOGPROB = -9999, // OpenAI's stand-in for minus infinity, which JSON lacks
};

typedef struct {
    int32_t token;
    float logprob;
} qw_logprob;

typedef struct {
    qw_logprob own; // of the token that stands at this position
    int top_count;
    qw_logprob top[QW_MAX_TOP_LOGPROBS]; // likeliest first, and the lowest id on a tie
} qw_logprobs;
