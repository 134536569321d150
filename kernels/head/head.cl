// The output head. Its 8-bit weights are stored as two matrices of nibbles, high and low, with
// (scale, zero point) per token: logit = scale * (16 (high - 8) + (low - 8) + 136 - zero point) . h
//
// The cheap head reads only the high nibbles of every token, and the low ones of the tiles that may matter.
// Its logits for those tiles are the full head's, bit for bit. If another token is too near, selection asks
// for the full head. That is an estimate, by ALLOWED_DEVIATIONS, and not a bound.
//
// The estimate's error grows with the length of h, and in trained models a few channels make most of that.
// So the cheap head can also read every token's low nibbles in the strips that hold them: the loud ones.

#define HEAD_WORK_ITEMS (HEAD_SUB_GROUPS * LANES)
#define HEAD_TILES (VOCABULARY / TILE_COLUMNS)
#define HEAD_STRIPS (HIDDEN / STRIP_DEPTH)
#define LOUDNESS 3             // a loud strip has this many times the energy of the quietest
#define NIBBLE_DEVIATION 4.61f // of a uniform nibble
#define ALLOWED_DEVIATIONS 4   // by which a token's unread low nibbles are taken to help it

typedef struct {
    int token, output_count, seen;
    float bias;
} token_adjustment;

// entry_of[token] is the token's place in the list, if it has one. Stale entries point to another token.
KERNEL(WIDE_GROUP)
index_adjustments(global const step_state *restrict step, global const token_adjustment *restrict adjustments,
                  global uint *restrict entry_of) {
    for (int i = get_global_id(0); i < step->adjustment_count; i += get_global_size(0))
        entry_of[adjustments[i].token] = i;
}

typedef struct {
    global const step_state *step;
    global const token_adjustment *adjustments;
    global const uint *entry_of, *mask;
    bool is_plain; // nothing but the logit counts
} score_rules;

INLINE score_rules rules_of(global const step_state *step, global const token_adjustment *adjustments,
                            global const uint *entry_of, global const uint *mask) {
    bool has_penalties =
        step->presence_penalty != 0 || step->frequency_penalty != 0 || step->repetition_penalty != 1;
    return (score_rules){step, adjustments, entry_of, mask,
                         !has_penalties && !step->adjustment_count && !step->has_mask};
}

// The twin of engine/sampling.c. A logit that is not finite scores infinity, which selection reports.
INLINE float token_score(score_rules rules, float logit, int token, int row) {
    if (token >= TOKEN_COUNT)
        return -INFINITY;
    if (!isfinite(logit))
        return INFINITY;
    if (rules.is_plain)
        return logit;
    global const step_state *step = rules.step;
    if (step->has_mask && row == 0 && !(rules.mask[token / 32] >> token % 32 & 1))
        return -INFINITY;
    token_adjustment own = {token, 0, 0, 0};
    uint entry = step->adjustment_count ? rules.entry_of[token] : 0;
    if (entry < (uint)step->adjustment_count && rules.adjustments[entry].token == token)
        own = rules.adjustments[entry];
    for (int draft = 1; draft <= row; draft++) own.output_count += step->tokens[draft] == token;
    if (own.seen || own.output_count)
        logit = logit > 0 ? logit / step->repetition_penalty : logit * step->repetition_penalty;
    if (own.output_count)
        logit -= step->presence_penalty + step->frequency_penalty * own.output_count;
    return logit + own.bias;
}

// A strip whose weights are nibble - 8.
INLINE strip load_head_strip(global const uchar *nibbles, int tile_index, int index) {
    strip loaded;
    load_nibbles(&loaded, nibbles + ((size_t)tile_index * HEAD_STRIPS + index) * STRIP_BYTES);
    loaded.zero_points = 0x88888888;
    UNROLLED(i, SCALE_WORDS) loaded.scales[i] = 0x3c003c00; // f16 ones
    return loaded;
}

// (nibbles - 8) . h for one tile, and for the rows of one stage or of two.
INLINE void multiply_nibbles(tile *sums, global const uchar *nibbles, int index, stage first, stage second,
                             bool has_second) {
    const int count = SLICE_STRIPS(HIDDEN);
    sums[0] = sums[1] = zero_tile();
#pragma unroll 1
    for (int part = 0; part < SLICES(HIDDEN); part++) {
        slice weights;
        weights.count = count;
        UNROLLED(i, SLICE_STRIPS(HIDDEN))
            weights.strips[i] = load_head_strip(nibbles, index, part * count + i);
        multiply_slice(&sums[0], &weights, first, part);
        if (has_second)
            multiply_slice(&sums[1], &weights, second, part);
    }
}

// Adds the same for the strips whose bits are set.
INLINE void multiply_loud(tile *sums, global const uchar *nibbles, int index, uint loud, stage first,
                          stage second, bool has_second) {
    while (loud) {
        int last = 31 - clz(loud);
        loud ^= 1u << last;
        strip weights = load_head_strip(nibbles, index, last);
        multiply_strip(&sums[0], &weights, first, last);
        if (has_second)
            multiply_strip(&sums[1], &weights, second, last);
    }
}

// A bit for each loud strip, loudest first, up to `most` of them. A lane judges a strip.
INLINE uint find_loud(local const float2 *by_strip, int most) {
    uint energy = as_uint(by_strip[min(lane(), HEAD_STRIPS - 1)].y), loud = 0;
    float quietest = as_float(~largest_bits(~energy));
    if (lane() >= HEAD_STRIPS || as_float(energy) <= LOUDNESS * quietest)
        energy = 0;
    for (int i = 0; i < most; i++) {
        uint loudest = largest_bits(energy);
        loud |= largest_bits(loudest && energy == loudest ? 1u << lane() : 0);
        energy = loud >> lane() & 1 ? 0 : energy;
    }
    return loud;
}

// Of x * norm. Quiet are the strips that are not loud.
typedef struct {
    float inverse_rms, sum, quiet_sum, quiet_length;
} row_facts;

INLINE row_facts gather_facts(float inverse_rms, local const float2 *by_strip, uint loud) {
    float sum = 0;
    float2 quiet = 0;
    for (int i = 0; i < HEAD_STRIPS; i++, loud >>= 1) {
        sum += by_strip[i].x;
        quiet += loud & 1 ? 0 : by_strip[i];
    }
    return (row_facts){inverse_rms, sum, quiet.x, sqrt(quiet.y)};
}

INLINE float largest_of_columns(float x) {
    UNROLLED(step, 4)
        if (1 << step < COLUMN_LANES)
            x = fmax(x, across(x, LANES_PER_COLUMN << step));
    return x;
}

// Scans `tile_count` tiles, and leaves the best score of each in tile_scores [rows][HEAD_TILES].
// If `is_full`, it fills logits and scores [rows][VOCABULARY]. If not, the logits lack their low nibbles and
// the tiles' scores are hopeful ones. For drafts, tiles from `skip_from` on stand for later ones.
KERNEL(HEAD_WORK_ITEMS)
scan_head(global const step_state *restrict step, global const token_adjustment *restrict adjustments,
          global const uint *restrict entry_of, global const uint *restrict mask,
          global const float *restrict x, global const float *restrict norm,
          global const uchar *restrict high, global const uchar *restrict low,
          global const float2 *restrict ranges, global float *restrict logits, global float *restrict scores,
          global float *restrict tile_scores, int first_row, int rows, int is_full, int tile_count,
          int skip_from) {
    DECLARE_STAGE(first, HIDDEN, HEAD_SUB_GROUPS);
    DECLARE_STAGE(second, HIDDEN, HEAD_SUB_GROUPS);
    local float2 by_strip[STEP_ROWS][HEAD_STRIPS];
    local row_facts all_facts[STEP_ROWS];
    for (int row = 0; row < rows; row++)
        stage_normed_row(row < TILE_TOKENS ? first : second, row % TILE_TOKENS,
                         x + (size_t)(first_row + row) * HIDDEN, norm, by_strip[row], true);
    local_barrier();
    // Loud channels are much the same for every token, so the first row speaks for all.
    uint loud = find_loud(by_strip[0], is_full ? 0 : step->loud_strips);
    if (work_item() < rows) {
        float inverse =
            staged_inverse_rms(work_item() < TILE_TOKENS ? first : second, work_item() % TILE_TOKENS);
        all_facts[work_item()] = gather_facts(inverse, by_strip[work_item()], loud);
    }
    local_barrier();
    score_rules rules = rules_of(step, adjustments, entry_of, mask);

    for (int place = get_group_id(0) * HEAD_SUB_GROUPS + sub_group(); place < tile_count;
         place += get_num_groups(0) * HEAD_SUB_GROUPS) {
        int index = place < skip_from ? place : place + HEAD_TILES - tile_count;
        float2 range[LANE_COLUMNS];
        UNROLLED(column, LANE_COLUMNS) range[column] = ranges[index * TILE_COLUMNS + lane_column() + column];
        tile high_sums[2], low_sums[2] = {zero_tile(), zero_tile()};
        multiply_nibbles(high_sums, high, index, first, second, rows > TILE_TOKENS);
        if (is_full)
            multiply_nibbles(low_sums, low, index, first, second, rows > TILE_TOKENS);
        multiply_loud(low_sums, low, index, loud, first, second, rows > TILE_TOKENS);
        UNROLLED(pass, 2)
            UNROLLED(item, LANE_TOKENS)
                if (pass * TILE_TOKENS + item < rows) {
                    int row = pass * TILE_TOKENS + lane_row() / PLANES + item;
                    float best = -INFINITY;
                    UNROLLED(column, LANE_COLUMNS)
                        if (row < rows) {
                            row_facts facts = all_facts[row];
                            float scale = range[column].x * facts.inverse_rms;
                            float coarse = scale * fma(16, joined_planes(&high_sums[pass], column, item),
                                                       (136 - range[column].y) * facts.sum);
                            float logit = fma(scale, joined_planes(&low_sums[pass], column, item), coarse);
                            float hopeful =
                                logit - 0.5f * scale * facts.quiet_sum +
                                ALLOWED_DEVIATIONS * NIBBLE_DEVIATION * fabs(scale) * facts.quiet_length;
                            float score = token_score(rules, is_full ? logit : hopeful,
                                                      index * TILE_COLUMNS + lane_column() + column, row);
                            int at = row * VOCABULARY + place * TILE_COLUMNS + lane_column() + column;
                            logits[at] = is_full ? logit : coarse;
                            if (is_full)
                                scores[at] = score;
                            best = fmax(best, score);
                        }
                    best = largest_of_columns(best);
                    if (row < rows && lane_column() == 0)
                        tile_scores[row * HEAD_TILES + place] = best;
                }
    }
}

#define RESCORE_GROUPS ((HEAD_TILES + RESCORE_CANDIDATES - 1) / RESCORE_CANDIDATES)

// Each work-group ranks every RESCORE_GROUPS-th tile and makes the best exact. The others drop out, and the
// most hopeful of them is left in cuts [rows][RESCORE_GROUPS]. Groups: [rows][RESCORE_GROUPS].
KERNEL(HEAD_WORK_ITEMS)
rescore_head(global const step_state *restrict step, global const token_adjustment *restrict adjustments,
             global const uint *restrict entry_of, global const uint *restrict mask,
             global const float *restrict x, global const float *restrict norm,
             global const uchar *restrict low, global const float2 *restrict ranges,
             global const float *restrict logits, global float *restrict scores, global float *tile_scores,
             global float *restrict cuts) {
    DECLARE_STAGE(staged, HIDDEN, HEAD_SUB_GROUPS);
    local float hopes[RESCORE_CANDIDATES];
    local int chosen[HEAD_SUB_GROUPS];
    int row = get_group_id(0), candidate = work_item() * RESCORE_GROUPS + get_group_id(1);
    tile_scores += row * HEAD_TILES;
    if (work_item() < RESCORE_CANDIDATES)
        hopes[work_item()] = candidate < HEAD_TILES ? tile_scores[candidate] : -INFINITY;
    stage_normed_row(staged, 0, x + row * HIDDEN, norm, 0, false);
    local_barrier();
    if (work_item() < RESCORE_CANDIDATES) {
        float own = hopes[work_item()];
        int rank = 0;
        for (int other = 0; other < RESCORE_CANDIDATES; other++)
            rank += hopes[other] > own || (hopes[other] == own && other < work_item());
        if (rank < HEAD_SUB_GROUPS)
            chosen[rank] = candidate;
        else if (candidate < HEAD_TILES)
            tile_scores[candidate] = -INFINITY;
        if (rank == HEAD_SUB_GROUPS)
            cuts[row * RESCORE_GROUPS + get_group_id(1)] = own;
    }
    local_barrier();

    int index = chosen[sub_group()];
    tile sums[2];
    multiply_nibbles(sums, low, index, staged, staged, false);
    float inverse = staged_inverse_rms(staged, 0), best = -INFINITY;
    UNROLLED(column, LANE_COLUMNS)
        if (lane_row() == 0) {
            int token = index * TILE_COLUMNS + lane_column() + column;
            float logit = fma(ranges[token].x * inverse, joined_planes(&sums[0], column, 0),
                              logits[row * VOCABULARY + token]);
            float score = token_score(rules_of(step, adjustments, entry_of, mask), logit, token, row);
            scores[row * VOCABULARY + token] = score;
            best = fmax(best, score);
        }
    best = largest_of_columns(best);
    if (lane() == 0)
        tile_scores[index] = best;
}
