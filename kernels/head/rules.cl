// A token's score: its logit after the row's mask, penalties and bias. The twin of engine/sampling.c.

typedef struct {
    int token, output_count, seen;
    float bias;
} token_adjustment;

INLINE global const token_adjustment *adjustments_of(global const step_table *step, int span) {
    return (global const token_adjustment *)table_words(step->inputs, step->spans[span].adjustments);
}

// Makes entry_of [spans][VOCABULARY] give each adjusted token's place in its span's list, by a work-group.
// Stale entries stay, and point past the list or to another token.
INLINE void index_adjustments(global const step_table *step, int span, global uint *entry_of) {
    for (int i = work_item(); i < step->spans[span].adjustment_count; i += get_local_size(0))
        entry_of[span * VOCABULARY + adjustments_of(step, span)[i].token] = i;
}

typedef struct {
    global const step_span *span;
    global const token_adjustment *adjustments;
    global const uint *entry_of;
    global const int *mask;         // if `has_mask`
    global const row_input *drafts; // [draft_count], which count as output
    int draft_count;
    bool has_mask, is_plain; // plain: nothing but the logit counts
} score_rules;

INLINE score_rules rules_of(global const step_table *step, global const uint *entry_of, int row) {
    step_row own = step->rows[row];
    global const step_span *span = &step->spans[own.span];
    bool has_penalties =
        span->presence_penalty != 0 || span->frequency_penalty != 0 || span->repetition_penalty != 1;
    return (score_rules){span,
                         adjustments_of(step, own.span),
                         entry_of + own.span * VOCABULARY,
                         table_words(step->inputs, own.mask),
                         step->inputs + row + 1 - own.draft,
                         own.draft,
                         own.mask != 0,
                         !has_penalties && !span->adjustment_count && !own.mask};
}

// A logit that is not finite scores infinity, which selection reports.
INLINE float token_score(const score_rules *rules, float logit, int token) {
    if (token >= TOKEN_COUNT)
        return -INFINITY;
    if (!isfinite(logit))
        return INFINITY;
    if (rules->is_plain)
        return logit;
    if (rules->has_mask && !(rules->mask[token / 32] >> token % 32 & 1))
        return -INFINITY;

    global const step_span *span = rules->span;
    token_adjustment own = {token, 0, 0, 0};
    uint entry = span->adjustment_count ? rules->entry_of[token] : 0;
    if (entry < (uint)span->adjustment_count && rules->adjustments[entry].token == token)
        own = rules->adjustments[entry];
    for (int i = 0; i < rules->draft_count; i++) own.output_count += rules->drafts[i].token == token;
    if (own.seen || own.output_count)
        logit = logit > 0 ? logit / span->repetition_penalty : logit * span->repetition_penalty;
    if (own.output_count)
        logit -= span->presence_penalty + span->frequency_penalty * own.output_count;
    return logit + own.bias;
}

INLINE float cluster_largest(float x) {
    UNROLLED(step, 4) x = fmax(x, across(x, 1 << step));
    return x;
}

// The first row that is not skipped, or `rows` if all are.
INLINE int first_wanted_row(global const step_table *step, int rows) {
    int row = 0;
    while (row < rows && step->rows[row].is_skipped) row++;
    return row;
}

// For a row whose mask has changed, which is the only one not skipped: makes its scores and its tiles' best
// ones again from the full head's logits, as scan_head does. Groups: [VOCABULARY / WIDE_GROUP].
KERNEL(WIDE_GROUP)
score_again(global const step_table *restrict step, global const uint *restrict entry_of,
            global const float *restrict logits, global float *restrict scores,
            global float *restrict tile_scores, int rows) {
    int row = first_wanted_row(step, rows), at = row * VOCABULARY;
    // A cluster takes a tile. One with no tile left repeats the last.
    int token = min((int)get_global_id(0), VOCABULARY - TILE_COLUMNS + work_item() % TILE_COLUMNS);
    score_rules rules = rules_of(step, entry_of, row);
    float score = scores[at + token] = token_score(&rules, logits[at + token], token);
    score = cluster_largest(score);
    if (token % TILE_COLUMNS == 0)
        tile_scores[(at + token) / TILE_COLUMNS] = score;
}
