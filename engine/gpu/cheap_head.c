#include "engine/gpu/cheap_head.h"

enum { SMALLEST_VOCABULARY = 16384 }; // below this the full head costs next to nothing

// A fallback loses as much as a success saves, and on some trained heads most tokens fall back. Each adds a
// stake to the back-off or takes one off. Past the limit the cheap head rests, which takes off 1 for each
// token, so it then gets one try in STAKE.
enum { STAKE = 32, BACKOFF_LIMIT = 8 * STAKE };

// The cheap head errs most where a few channels of the hidden state are far larger than the rest. It can read
// those channels' weights in full (HEAD_CHEAP_WITH_LOUD_STRIPS), for up to a third more bytes. A reply starts
// so, and returns to it after each fallback, until the cheap head has served this many tokens in a row.
enum { SUCCESSES_TO_SKIP_LOUD = 32 };

// Moves the history on to an output position, and returns the head for it.
static int advance(cheap_head_history *history, uint32_t position) {
    uint8_t *outcome = &history->outcomes[position % MAX_SPAN_ROWS];
    if (*outcome == HEAD_FELL_BACK) {
        history->backoff += STAKE;
        history->successes = 0;
    } else if (*outcome == HEAD_SERVED) {
        history->backoff = larger(history->backoff - STAKE, 0);
        history->successes = smaller(history->successes + 1, SUCCESSES_TO_SKIP_LOUD);
    }
    if (history->backoff > BACKOFF_LIMIT) {
        history->backoff--;
        return HEAD_FULL;
    }
    return history->successes < SUCCESSES_TO_SKIP_LOUD ? HEAD_CHEAP_WITH_LOUD_STRIPS : HEAD_CHEAP;
}

bool cheap_head_is_open_to(const gpu_shapes *shapes, const decode_span *span) {
    return span->history && !shapes->exact && shapes->config.vocabulary >= SMALLEST_VOCABULARY;
}

void cheap_head_choose(const gpu_shapes *shapes, const decode_span *span, step_row *rows) {
    const qw_sampling *sampling = &span->sampling;
    bool needs_few = sampling->temperature <= 0 || (sampling->top_k > 0 && sampling->top_k <= SHORT_TOP_K);
    bool may_try = cheap_head_is_open_to(shapes, span) && shapes_have_bytes_in(shapes, ROLE_HEAD) &&
                   needs_few && !span->want_logits && !span->logprobs;
    cheap_head_history ahead = may_try ? *span->history : (cheap_head_history){0};
    for (int row = 0; row < span->rows; row++)
        rows[row].head = may_try ? advance(&ahead, span->output_position + (uint32_t)row) : HEAD_FULL;
}

void cheap_head_learn(const decode_span *span, const uint8_t *outcomes) {
    for (int row = 0; span->history && row < span->kept; row++) {
        uint32_t position = span->output_position + (uint32_t)row;
        advance(span->history, position);
        span->history->outcomes[position % MAX_SPAN_ROWS] = outcomes[row];
    }
}
