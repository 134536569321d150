// Token selection in plain C: the reference backend calls it, and the selection kernels mirror it.
//
//   score = logit, then the repetition penalty (divide if positive, else multiply), then minus
//           presence + frequency * count if output before, then plus the bias; a masked token is out
//   temperature 0: the best score, and the lowest id on a tie
//   otherwise, with weight = exp((score - best) / temperature):
//     top-k keeps scores >= the k-th best
//     top-p keeps a token if the weight of strictly better ones is < top_p of all that top-k kept
//     min-p keeps weights >= min_p
//     and of those kept (the best always is), the largest log(weight) + gumbel_noise wins
#pragma once

#include "engine/backend.h"

// A function of these three alone, so a draw does not depend on how the reply was split into steps.
float sampling_gumbel_noise(uint64_t seed, uint32_t output_position, int32_t token);

// The token after `row` of the span, from that row's logits[token_count], or a NO_TOKEN.
int32_t sampling_choose(const float *logits, int token_count, const decode_span *span, int row);

// The log-probabilities of `token` and of the `top` likeliest, from finite logits[token_count].
qw_logprobs sampling_logprobs(const float *logits, int token_count, int32_t token, int top);

// Both of those for one row: fills its `chosen`, and its `logprobs` if they are wanted.
void sampling_fill_row(const float *logits, int token_count, decode_span *span, int row);

// Records a draft and how likely its head thought it. Returns whether the span's chain goes on.
bool sampling_add_draft(decode_span *span, int32_t token, float chance);

// What score_chunk makes of logits[rows][vocabulary]. It fails on one that is not finite.
bool sampling_score_rows(const float *logits, int vocabulary, int token_count, int rows,
                         const int32_t *next_tokens, int top, qw_logprobs *logprobs, qw_error *error);
