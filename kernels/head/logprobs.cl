// The log-probabilities of a row's chosen token and of its likeliest ones, from the full head's raw logits.

// The logits' order, with the lower index first on a tie.
INLINE bool comes_before(token_logprob a, token_logprob b) {
    return a.logprob > b.logprob || (a.logprob == b.logprob && a.token < b.token);
}

// The first tile that comes after `last`, by its highest logit.
INLINE token_logprob next_best_tile(local selection_memory *shared, global const float2 *tile_logits,
                                    token_logprob last) {
    token_logprob best = {INT_MAX, -INFINITY};
#pragma unroll 4
    for (int index = work_item(); index < HEAD_TILES; index += WIDE_GROUP) {
        token_logprob tile = {index, tile_logits[index].x};
        if (comes_before(last, tile) && comes_before(tile, best))
            best = tile;
    }
    float highest = group_largest(shared, best.logprob);
    return (token_logprob){~group_largest_bits(shared, best.logprob == highest ? ~best.token : 0), highest};
}

INLINE float logprob_of(float logit, float highest, float log_total) {
    return fmax(logit - highest - log_total, -9999.0f);
}

// A work-group takes a row, after select_tokens. Groups: [rows].
KERNEL(WIDE_GROUP)
list_logprobs(global const step_table *restrict step, global const float *restrict logits,
              global const float2 *restrict tile_logits, global step_results *restrict results) {
    local selection_memory shared;
    int row = get_group_id(0), chosen = results->chosen[0][row];
    int top = min(step->spans[step->rows[row].span].top_logprobs, TOKEN_COUNT);
    if (top < 0 || chosen < 0)
        return;
    logits += row * VOCABULARY;
    tile_logits += row * HEAD_TILES;
    global row_logprobs *out = &results->logprobs[row];

    // The softmax's denominator.
    token_logprob tile = next_best_tile(&shared, tile_logits, (token_logprob){-1, INFINITY});
    float highest = tile.logprob, total = 0;
    for (int index = work_item(); index < HEAD_TILES; index += WIDE_GROUP)
        total = fma(tile_logits[index].y, fast_exp(tile_logits[index].x - highest), total);
    float log_total = log(group_sum(&shared, total));
    if (work_item() == 0) {
        out->own = (token_logprob){
            chosen, logprob_of(chosen < TOKEN_COUNT ? logits[chosen] : -INFINITY, highest, log_total)};
        out->top_count = top;
    }

    // The best `top` tokens lie in the best `top` tiles, so gather those.
    int tiles = min(top, HEAD_TILES);
    for (int rank = 0; rank < tiles; rank++) {
        if (rank)
            tile = next_best_tile(&shared, tile_logits, tile);
        int token = tile.token * TILE_COLUMNS + work_item();
        if (work_item() < TILE_COLUMNS) {
            shared.places[rank * TILE_COLUMNS + work_item()] = token;
            shared.scores[rank * TILE_COLUMNS + work_item()] =
                token < TOKEN_COUNT ? logits[token] : -INFINITY;
        }
    }
    local_barrier();

    // Each finds its rank by counting.
    for (int i = work_item(); i < tiles * TILE_COLUMNS; i += WIDE_GROUP) {
        token_logprob own = {shared.places[i], shared.scores[i]};
        int rank = 0;
        for (int other = 0; other < tiles * TILE_COLUMNS; other++)
            rank += comes_before((token_logprob){shared.places[other], shared.scores[other]}, own);
        if (rank < top)
            out->top[rank] = (token_logprob){own.token, logprob_of(own.logprob, highest, log_total)};
    }
}
