// Token selection, one work-group per row. engine/sampling.h states the rules.

#define SHORT_LIST 512       // room for the candidates of a top-k, and their near misses
#define WEIGHT_UNITS 0x1p22f // short lists add weights as integers, since their order varies

INLINE uint mix_bits(uint x) {
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

INLINE float gumbel_noise(global const step_span *span, uint output_position, int token) {
    uint key = mix_bits(mix_bits(mix_bits(span->seed_low + 0x9e3779b9u) ^ span->seed_high) + output_position);
    uint bits = mix_bits(mix_bits(token ^ key) + key);
    return -log(-log(((bits >> 9) + 0.5f) * 0x1p-23f));
}

typedef struct {
    float scores[SHORT_LIST];
    int places[SHORT_LIST], count;
    uint exchange[WIDE_GROUP];
} selection_memory;

INLINE void share_bits(local selection_memory *shared, uint bits) {
    local_barrier();
    if (lane() == 0)
        shared->exchange[sub_group()] = bits;
    local_barrier();
}

INLINE uint group_largest_bits(local selection_memory *shared, uint bits) {
    share_bits(shared, largest_bits(bits));
    return largest_bits(shared->exchange[lane() % (WIDE_GROUP / LANES)]);
}

INLINE float group_largest(local selection_memory *shared, float x) {
    return from_ordered_bits(group_largest_bits(shared, ordered_bits(x)));
}

INLINE float group_sum(local selection_memory *shared, float x) {
    share_bits(shared, as_uint(cluster_sum(x, LANES)));
    return cluster_sum(as_float(shared->exchange[lane() % (WIDE_GROUP / LANES)]), WIDE_GROUP / LANES);
}

// A row's scores, with the rules for drawing from them.
typedef struct {
    global const float *scores;
    int count, top_k;
    float best, temperature, top_p;
} distribution;

INLINE float log_weight(const distribution *row, float score) {
    return score == row->best ? 0 : (score - row->best) / row->temperature;
}

// How many scores reach `floor`, or how much they weigh.
INLINE float measure(local selection_memory *shared, const distribution *row, float floor, bool by_weight) {
    float sum = 0;
#pragma unroll 8
    for (int place = work_item(); place < row->count; place += WIDE_GROUP)
        if (row->scores[place] >= floor)
            sum += by_weight ? fast_exp(log_weight(row, row->scores[place])) : 1;
    return group_sum(shared, sum);
}

// The highest floor that still measures `target`, found a bit at a time.
INLINE float search_floor(local selection_memory *shared, const distribution *row, float target,
                          bool by_weight) {
    uint floor = 0;
    for (uint bit = 1u << 31; bit; bit >>= 1) {
        uint tried = max(floor | bit, ordered_bits(-INFINITY));
        if (tried <= ordered_bits(row->best) &&
            measure(shared, row, from_ordered_bits(tried), by_weight) >= target)
            floor |= bit;
    }
    return from_ordered_bits(max(floor, ordered_bits(-INFINITY)));
}

// The lowest score that top-k and top-p keep, from the whole vocabulary.
INLINE float floor_of_all(local selection_memory *shared, const distribution *row) {
    float floor = row->top_k ? search_floor(shared, row, row->top_k, false) : -INFINITY;
    if (row->top_p < 1)
        floor = fmax(floor, search_floor(shared, row, row->top_p * measure(shared, row, floor, true), true));
    return floor;
}

// The same from the short list; *kth gets the floor of top-k alone.
INLINE float floor_of_list(local selection_memory *shared, const distribution *row, float *kth) {
    *kth = -INFINITY;
    for (int i = work_item(); i < shared->count; i += WIDE_GROUP) {
        int as_good = 0;
        for (int other = 0; other < shared->count; other++)
            as_good += shared->scores[other] >= shared->scores[i];
        *kth = as_good >= row->top_k ? fmax(*kth, shared->scores[i]) : *kth;
    }
    *kth = group_largest(shared, *kth);
    if (row->top_p >= 1)
        return *kth;
    float floor = *kth;
    for (int i = work_item(); i < shared->count; i += WIDE_GROUP) {
        uint total = 0, as_good = 0;
        for (int other = 0; other < shared->count; other++) {
            float score = shared->scores[other];
            uint weight = score >= *kth ? fast_exp(log_weight(row, score)) * WEIGHT_UNITS : 0;
            total += weight;
            as_good += score >= shared->scores[i] ? weight : 0;
        }
        floor = as_good >= row->top_p * total ? fmax(floor, shared->scores[i]) : floor;
    }
    return group_largest(shared, floor);
}

// Lists every score that can be in the top k, or returns false if they are too many.
// `own_best` is the best of the work-item's tiles: the k-th best of those is no better than the k-th score.
INLINE bool make_short_list(local selection_memory *shared, const distribution *row,
                            global const float *tile_scores, float own_best) {
    local_barrier();
    shared->exchange[work_item()] = as_uint(own_best);
    if (work_item() == 0)
        shared->count = 0;
    local_barrier();
    int as_good = 0;
    for (int other = 0; other < (row->top_k > 1 ? WIDE_GROUP : 0); other++)
        as_good += as_float(shared->exchange[other]) >= own_best;
    float floor =
        group_largest(shared, row->top_k == 1 || as_good >= row->top_k ? fmax(own_best, -FLT_MAX) : -FLT_MAX);
    for (int quad = work_item(); own_best >= floor && quad < row->count / TILE_COLUMNS / 4;
         quad += WIDE_GROUP) {
        float4 four = ((global const float4 *)tile_scores)[quad];
        float bests[4] = {four.x, four.y, four.z, four.w};
        UNROLLED(i, 4)
            if (bests[i] >= floor) {
                float scores[TILE_COLUMNS];
                UNROLLED(column, TILE_COLUMNS)
                    scores[column] = row->scores[(4 * quad + i) * TILE_COLUMNS + column];
                UNROLLED(column, TILE_COLUMNS)
                    if (scores[column] >= floor) {
                        int entry = min(atomic_inc(&shared->count), SHORT_LIST - 1);
                        shared->scores[entry] = scores[column];
                        shared->places[entry] = (4 * quad + i) * TILE_COLUMNS + column;
                    }
            }
    }
    local_barrier();
    return shared->count <= SHORT_LIST;
}

// The token that wins the draw among those at or above `floor`: in the short list, or else in the whole row.
INLINE int draw_token(local selection_memory *shared, const distribution *row, global const step_span *span,
                      uint output_position, bool is_short, float floor, int skip_from) {
    float winning = -INFINITY;
    int winner = INT_MAX;
    for (int i = work_item(); i < (is_short ? shared->count : row->count); i += WIDE_GROUP) {
        float score = is_short ? shared->scores[i] : row->scores[i];
        int token = is_short ? shared->places[i] : i;
        token += token < skip_from * TILE_COLUMNS ? 0 : VOCABULARY - row->count;
        if (score < floor || log_weight(row, score) < span->lowest_log_weight)
            continue;
        float noisy =
            row->temperature <= 0 ? 0 : log_weight(row, score) + gumbel_noise(span, output_position, token);
        if (noisy > winning || (noisy == winning && token < winner)) {
            winning = noisy;
            winner = token;
        }
    }
    return ~group_largest_bits(shared, winning == group_largest(shared, winning) ? ~winner : 0);
}

// chosen[draft][row] = a token or a CHOICE_ code, from what scan_head and rescore_head left. Groups:
// [rows].
KERNEL(WIDE_GROUP)
select_tokens(global const step_table *restrict step, global const head_row *restrict facts,
              global const float *restrict scores, global const float *restrict tile_scores,
              global const float *restrict cuts, global step_results *restrict results, int draft,
              int tile_count, int skip_from) {
    local selection_memory shared;
    int index = get_group_id(0);
    step_row own = step->rows[index];
    global const step_span *span = &step->spans[own.span];
    bool is_full = facts[index].is_full, is_greedy = span->temperature <= 0;
    distribution row = {scores + index * VOCABULARY, tile_count * TILE_COLUMNS,
                        is_greedy ? 1 : span->top_k, 0,
                        span->temperature,           is_greedy ? 1 : span->top_p};
    tile_scores += index * HEAD_TILES;

    // The best score, and the best estimate that the cheap head left unchecked.
    float own_best = -INFINITY, cut = -INFINITY;
#pragma unroll 8
    for (int quad = work_item(); quad < tile_count / 4; quad += WIDE_GROUP) {
        float4 four = ((global const float4 *)tile_scores)[quad];
        own_best = fmax(fmax(own_best, fmax(four.x, four.y)), fmax(four.z, four.w));
    }
    for (int i = work_item(); !is_full && i < RESCORE_GROUPS; i += WIDE_GROUP)
        cut = fmax(cut, cuts[index * RESCORE_GROUPS + i]);
    row.best = group_largest(&shared, own_best);
    cut = group_largest(&shared, cut);

    // The lowest score that is kept, and the draw.
    int choice = row.best == INFINITY ? CHOICE_NOT_FINITE
                 : own.forced >= 0    ? own.forced
                                      : CHOICE_NONE_ALLOWED;
    if (isfinite(row.best) && own.forced < 0) {
        bool is_short =
            row.top_k && row.top_k <= SHORT_TOP_K && make_short_list(&shared, &row, tile_scores, own_best);
        float kth = -INFINITY, floor = is_short  ? floor_of_list(&shared, &row, &kth)
                                       : is_full ? floor_of_all(&shared, &row)
                                                 : INFINITY;
        choice = is_full || (is_short && kth >= cut)
                     ? draw_token(&shared, &row, span, own.output_position, is_short, floor, skip_from)
                     : CHOICE_NEEDS_FULL_HEAD;
    }
    if (work_item() == 0)
        results->chosen[draft][index] = choice;
}
