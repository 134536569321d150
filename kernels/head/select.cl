// Token selection, one work-group per row. engine/sampling.h states the rules.

#define SHORT_LIST 512            // room for the candidates of a top-k, and their near misses
#define WEIGHT_UNITS 0x1p22f      // weights are added as integers, since their order varies
#define FINE_WEIGHT_UNITS 0x1p31f // for a whole vocabulary's, which are added in 64 bits
#define RIVALS 8                  // the best scores that a greedy draft's confidence takes in
#define BIN_BITS 11
#define OWN_BINS ((1 << BIN_BITS) / WIDE_GROUP)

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

    // For a search of the whole row.
    uint bins[1 << BIN_BITS][2]; // the low and the high word of each
    ulong in_own_bins[WIDE_GROUP], still_wanted;
    uint floor_bits;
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
    global const int *listed; // the token of each score, if `is_listed`
    bool is_listed;
} distribution;

INLINE float log_weight(const distribution *row, float score) {
    return score == row->best ? 0 : (score - row->best) / row->temperature;
}

// The scores of one of the row's tiles, or past its end, of the last.
typedef union {
    float16 all;
    float at[TILE_COLUMNS];
} score_tile;

INLINE score_tile load_scores(const distribution *row, int index) {
    return (score_tile){((global const float16 *)row->scores)[min(index, row->count / TILE_COLUMNS - 1)]};
}

INLINE ulong bin_value(local const selection_memory *shared, int bin) {
    return upsample(shared->bins[bin][1], shared->bins[bin][0]);
}

// A histogram of the scores that reach `lowest`, and whose ordered bits are in [first, first + range]. It
// adds up their weights, or counts them.
INLINE void fill_bins(local selection_memory *shared, const distribution *row, float lowest, uint first,
                      uint range, int shift, bool by_weight) {
    for (int bin = work_item(); bin < 1 << BIN_BITS; bin += WIDE_GROUP)
        shared->bins[bin][0] = shared->bins[bin][1] = 0;
    local_barrier();
    score_tile next = load_scores(row, work_item());
    for (int index = work_item(); index < row->count / TILE_COLUMNS; index += WIDE_GROUP) {
        score_tile scores = next;
        next = load_scores(row, index + WIDE_GROUP);
        UNROLLED(i, TILE_COLUMNS) {
            uint offset = ordered_bits(scores.at[i]) - first;
            if (offset > range || scores.at[i] < lowest)
                continue;
            uint amount =
                by_weight ? fma(fast_exp(log_weight(row, scores.at[i])), FINE_WEIGHT_UNITS, 0.5f) : 1;
            if (amount && atomic_add(&shared->bins[offset >> shift][0], amount) > ~amount)
                atomic_inc(&shared->bins[offset >> shift][1]);
        }
    }
    local_barrier();
}

// The highest floor that keeps top-k scores, or `by_weight`, top-p of the weight of those that reach
// `lowest`. This is a radix selection: each of three histograms looks inside one bin of the last.
INLINE float search_floor(local selection_memory *shared, const distribution *row, float lowest,
                          bool by_weight) {
    uint first = 0, range = ~0u;
    ulong wanted = 0;
#pragma unroll 1
    for (int pass = 0; pass < 3; pass++) {
        int shift = max(32 - (pass + 1) * BIN_BITS, 0);
        fill_bins(shared, row, lowest, first, range, shift, by_weight);

        // Each work-item adds up a few bins, and then what lies above them.
        ulong own = 0, above = 0, total = 0;
        for (int i = 0; i < OWN_BINS; i++) own += bin_value(shared, work_item() * OWN_BINS + i);
        shared->in_own_bins[work_item()] = own;
        local_barrier();
        for (int other = 0; other < WIDE_GROUP; other++) {
            total += shared->in_own_bins[other];
            above += other > work_item() ? shared->in_own_bins[other] : 0;
        }
        if (pass == 0)
            wanted = clamp(by_weight ? (ulong)(row->top_p * total) : (ulong)row->top_k, 1ul, total);

        // One of the bins takes that sum to what is wanted.
        for (int bin = (work_item() + 1) * OWN_BINS - 1; bin >= work_item() * OWN_BINS; bin--) {
            if (above < wanted && above + bin_value(shared, bin) >= wanted) {
                shared->floor_bits = first + ((uint)bin << shift);
                shared->still_wanted = wanted - above;
            }
            above += bin_value(shared, bin);
        }
        local_barrier();
        first = shared->floor_bits;
        wanted = shared->still_wanted;
        range = (1u << shift) - 1;
    }
    return from_ordered_bits(first);
}

// The lowest score that top-k and top-p keep, from the whole vocabulary.
INLINE float floor_of_all(local selection_memory *shared, const distribution *row) {
    float floor = -FLT_MAX;
#pragma unroll 1
    for (int by_weight = 0; by_weight < 2; by_weight++)
        if (by_weight ? row->top_p < 1 : row->top_k > 0)
            floor = search_floor(shared, row, floor, by_weight);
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

// A work-item's part in the draw.
typedef struct {
    global const step_span *span;
    uint output_position;
    float floor, winning;
    int winner;
} draw;

INLINE void enter_draw(draw *own, const distribution *row, float score, int place) {
    if (score < own->floor || log_weight(row, score) < own->span->lowest_log_weight)
        return;
    int token = row->is_listed ? row->listed[place] : place;
    float noisy = row->temperature <= 0
                      ? 0
                      : log_weight(row, score) + gumbel_noise(own->span, own->output_position, token);
    if (noisy > own->winning || (noisy == own->winning && token < own->winner)) {
        own->winning = noisy;
        own->winner = token;
    }
}

// The token that wins the draw among those at or above `floor`: in the short list, or else in the whole row.
INLINE int draw_token(local selection_memory *shared, const distribution *row, global const step_span *span,
                      uint output_position, bool is_short, float floor) {
    draw own = {span, output_position, floor, -INFINITY, INT_MAX};
    for (int i = work_item(); is_short && i < shared->count; i += WIDE_GROUP)
        enter_draw(&own, row, shared->scores[i], shared->places[i]);
    for (int index = work_item(); !is_short && index < row->count / TILE_COLUMNS; index += WIDE_GROUP) {
        // Sub-groups run in step, so each work-item first lists the few of a tile that it keeps.
        score_tile scores = load_scores(row, index);
        uint kept = 0;
        UNROLLED(i, TILE_COLUMNS) kept |= (uint)(scores.at[i] >= floor) << i;
        for (; kept; kept &= kept - 1) {
            int place = index * TILE_COLUMNS + 31 - clz(kept & -kept);
            enter_draw(&own, row, row->scores[place], place);
        }
    }
    return ~group_largest_bits(shared, own.winning == group_largest(shared, own.winning) ? ~own.winner : 0);
}

// The level of a draft's confidence: the winner's share of a softmax over the short list. The model's own
// draw will have the same noise, so that is added first, and what counts is how clearly the winner won.
INLINE int confidence_level(local selection_memory *shared, const distribution *row,
                            global const step_span *span, uint output_position, float floor) {
    float highest = -INFINITY, sum = 0;
    for (int i = work_item(); i < shared->count; i += WIDE_GROUP) {
        if (row->temperature > 0 && shared->scores[i] >= floor)
            shared->scores[i] +=
                row->temperature * gumbel_noise(span, output_position, row->listed[shared->places[i]]);
        highest = fmax(highest, shared->scores[i]);
    }
    highest = group_largest(shared, highest);
    for (int i = work_item(); i < shared->count; i += WIDE_GROUP)
        sum += fast_exp(shared->scores[i] - highest);
    float chance = 1 / group_sum(shared, sum);
    int level = 0;
    UNROLLED(i, DRAFT_LEVELS - 1) level += chance >= 1 - 0.5f / (1 << i);
    return level;
}

// chosen[draft][row] = a token or a CHOICE_ code, from what scan_head and rescore_head left. A draft, whose
// head `is_listed`, also gets its confidence. Groups: [rows].
KERNEL(WIDE_GROUP)
select_tokens(global const step_table *restrict step, global const head_row *restrict facts,
              global const float *restrict scores, global const float *restrict tile_scores,
              global const float *restrict cuts, global const int *restrict listed,
              global step_results *restrict results, int draft, int tile_count, int is_listed) {
    local selection_memory shared;
    int index = get_group_id(0);
    step_row own = step->rows[index];
    if (own.is_skipped) {
        if (work_item() == 0)
            results->chosen[draft][index] = CHOICE_SKIPPED;
        return;
    }
    global const step_span *span = &step->spans[own.span];
    bool is_final = facts[index].is_final, is_greedy = span->temperature <= 0;
    distribution row = {scores + index * VOCABULARY,
                        tile_count * TILE_COLUMNS,
                        is_greedy ? (is_listed ? RIVALS : 1) : span->top_k,
                        0,
                        span->temperature,
                        is_greedy ? 1 : span->top_p,
                        listed,
                        is_listed};
    tile_scores += index * HEAD_TILES;

    // The best score, and the best estimate that the cheap head left unchecked.
    float own_best = -INFINITY, cut = -INFINITY;
#pragma unroll 8
    for (int quad = work_item(); quad < tile_count / 4; quad += WIDE_GROUP) {
        float4 four = ((global const float4 *)tile_scores)[quad];
        own_best = fmax(fmax(own_best, fmax(four.x, four.y)), fmax(four.z, four.w));
    }
    for (int i = work_item(); !is_final && i < RESCORE_GROUPS; i += WIDE_GROUP)
        cut = fmax(cut, cuts[index * RESCORE_GROUPS + i]);
    row.best = group_largest(&shared, own_best);
    cut = group_largest(&shared, cut);

    // The lowest score that is kept, and the draw.
    int choice = row.best == INFINITY ? CHOICE_NOT_FINITE
                 : own.forced >= 0    ? own.forced
                                      : CHOICE_NONE_ALLOWED;
    int confidence = 0;
    if (isfinite(row.best) && own.forced < 0) {
        bool is_short = row.top_k && row.top_k <= MOST_LISTED_TOP_K &&
                        make_short_list(&shared, &row, tile_scores, own_best);
        float kth = -INFINITY, floor = is_short   ? floor_of_list(&shared, &row, &kth)
                                       : is_final ? floor_of_all(&shared, &row)
                                                  : INFINITY;
        floor = is_greedy ? fmax(floor, row.best) : floor;
        choice = is_final || (is_short && kth >= cut)
                     ? draw_token(&shared, &row, span, own.output_position, is_short, floor)
                     : CHOICE_NEEDS_FULL_HEAD;
        if (is_listed && is_short)
            confidence = confidence_level(&shared, &row, span, own.output_position, floor);
    }
    if (work_item() == 0) {
        results->chosen[draft][index] = choice;
        results->confidence[draft][index] = confidence;
    }
}
