// The output head. Its 8-bit weights are stored as two matrices of nibbles, high and low, with
// (scale, zero point) per token: logit = scale * (16 (high - 8) + (low - 8) + 136 - zero point) . h
//
// The *cheap head* reads only the high nibbles of every token, which gives an optimistic estimate of its
// logit, and then the low nibbles of the tiles that may matter (rescore.cl). Its logits for those tiles are
// the full head's, bit for bit. If another token's estimate is too near, selection asks for the full head.
// The estimate is ALLOWED_DEVIATIONS above what is expected, and not a bound.
//
// Its error grows with the length of h, and in trained models a few channels make most of that. So the cheap
// head can also read every token's low nibbles in the strips that hold them: the *loud* ones.
//
// A draft is only a guess, so it takes what is expected from those nibbles, and only for the tokens of a list
// (draft_head.cl).
//
// Each row of a step has a head of its own choosing. The scan reads once what any of them wants, and a row
// multiplies by zero what it did not ask for.
//
// A head in any other format than OpenVINO's 8 bits is one packed matrix in place of the high nibbles. It is
// always read in full, and only its drafts take the way above.

#define HEAD_WORK_ITEMS (HEAD_SUB_GROUPS * LANES)
#define HEAD_TILES (VOCABULARY / TILE_COLUMNS)
#define HEAD_STRIPS (HIDDEN / STRIP_DEPTH)
#define EVERY_STRIP (~0u)
#define LOUDNESS 3             // a loud strip has this many times the energy of the quietest
#define NIBBLE_DEVIATION 4.61f // of a uniform nibble
#define ALLOWED_DEVIATIONS 4   // by which a token's unread low nibbles are taken to help it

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

// The operand tile that multiplies the low nibbles: the same values, with each row's unwanted strips scaled
// by 0.
INLINE operand_tile for_low_nibbles(operand_tile whole, global float *low_scales, int index) {
    whole.scales = low_scales + index * (HIDDEN / GROUP * TILE_ROWS);
    return whole;
}

// Stages h = x * norm for the rows from `first_row` on, and fills in their facts. With `all_full` every row
// gets the full head, whatever its table says, and `with_rules` the spans' adjustments are indexed. Groups:
// [rows].
KERNEL(NORM_WORK_ITEMS)
stage_head(global const step_table *restrict step, global const float *restrict x,
           global const float *restrict norm, global uint4 *operands, global float *restrict low_scales,
           global head_row *restrict facts, global uint *restrict entry_of, int first_row, int all_full,
           int with_rules) {
    local float shared_squares[NORM_SUB_GROUPS];
    local float2 by_strip[HEAD_STRIPS]; // the sums of h and of h^2
    int row = get_group_id(0), token = row % TILE_TOKENS, head = all_full ? HEAD_FULL : step->rows[row].head;
    operand_tile staged = operand_tile_at(operands, HIDDEN, row / TILE_TOKENS);
    if (with_rules && step->rows[row].draft == 0)
        index_adjustments(step, step->rows[row].span, entry_of);

    // Stage the row.
    float squares = 0;
    EACH_OCTET(octet, HIDDEN / 8, NORM_WORK_ITEMS) {
        float8 raw = load_floats(x + (size_t)(first_row + row) * HIDDEN, octet),
               h = raw * load_floats(norm, octet);
        stage_octet(staged, token, octet, h);
        squares += octet_sum(raw * raw);
        float2 sums = (float2)(cluster_sum(octet_sum(h), CLUSTER), cluster_sum(octet_sum(h * h), CLUSTER));
        if (octet % CLUSTER == 0)
            by_strip[octet / CLUSTER] = sums;
    }
    share_squares(shared_squares, squares);
    local_barrier();

    // Choose the strips whose low nibbles count. Each work-item copies the scales that it wrote itself.
    uint loud = find_loud(by_strip, head == HEAD_FULL || head == HEAD_CHEAP ? 0 : MOST_LOUD_STRIPS);
    EACH_OCTET(octet, HIDDEN / 8, NORM_WORK_ITEMS)
        if (octet % (GROUP / 8) == 0)
            *scales_of_octet(for_low_nibbles(staged, low_scales, row / TILE_TOKENS), token, octet) =
                head == HEAD_FULL || (octet / CLUSTER < 32 && loud >> octet / CLUSTER & 1)
                    ? *scales_of_octet(staged, token, octet)
                    : (float2)0;
    if (work_item() > 0)
        return;
    float sum = 0;
    float2 quiet = 0;
    for (uint i = 0, rest = loud; i < HEAD_STRIPS; i++, rest >>= 1) {
        sum += by_strip[i].x;
        quiet += rest & 1 ? 0 : by_strip[i];
    }
    facts[row] =
        (head_row){shared_inverse_rms(shared_squares),     sum,
                   head == HEAD_FULL ? 0 : quiet.x,        sqrt(quiet.y),
                   head == HEAD_FULL ? EVERY_STRIP : loud, head == HEAD_FULL || head == HEAD_OF_DRAFT};
}

// A slice whose weights are nibble - 8. A strip outside the set `strips` repeats one inside it, which the
// cache has.
INLINE slice load_head_slice(global const uchar *nibbles, int tile_index, int index, uint strips) {
    packed_tile from = {nibbles + (size_t)tile_index * HEAD_STRIPS * STRIP_BYTES, 0, FORMAT_U4, HIDDEN};
    slice loaded = {.from = from, .set = ONLY(U4)};
    UNROLLED(i, SLICE_STRIPS(HIDDEN)) {
        int own = index * SLICE_STRIPS(HIDDEN) + (strips >> i & 1 ? i : 31 - clz(strips));
        strip packed = {.header = {.fields = {0x88888888}, .halves = {0x3c003c00, 0x3c003c00}}}; // f16 ones
        UNROLLED(side, 2) packed.blocks[side] = load_codes(from, FORMAT_U4, 2 * own + side, true);
        hold_strip(&loaded, FORMAT_U4, i, packed);
    }
    return loaded;
}

// A sub-group's sums for one tile of tokens. They pass through local memory, so that a row's reach 16 lanes.
typedef struct {
    float at[STEP_ROWS][TILE_COLUMNS];
} head_sums;

// sums += the `part`-th slice * h, for the first `tokens` of each lane's in the `index`-th operand tile.
INLINE void add_head_tile(local head_sums *sums, const slice *weights, int part, bool is_first,
                          operand_tile staged, int index, const int tokens) {
    tile product = slice_product(weights, staged, part);
    UNROLLED(token, LANE_TOKENS)
        UNROLLED(column, LANE_COLUMNS)
            if (token < tokens) {
                local float *to =
                    &sums->at[index * TILE_TOKENS + lane_row() / PLANES + token][lane_column() + column];
                *to = (is_first ? 0 : *to) + joined_planes(&product, column, token);
            }
}

// The same for the set `rows`. The first slice replaces the sums. With `low_scales`, those stand in for the
// rows' own.
INLINE void add_head_slice(local head_sums *sums, slice *weights, int part, bool is_first,
                           global uint4 *operands, uint rows, const bool has_low_scales,
                           global float *low_scales) {
    bool is_one_row = IS_PORTABLE & (rows == 1);
#pragma unroll 1
    while (rows) {
        int i = take_tile(&rows);
        operand_tile staged = operand_tile_at(operands, HIDDEN, i);
        keep_packed(weights, rows);
        staged = has_low_scales ? for_low_nibbles(staged, low_scales, i) : staged;
        if (is_one_row)
            add_head_tile(sums, weights, part, is_first, staged, i, 1);
        else
            add_head_tile(sums, weights, part, is_first, staged, i, LANE_TOKENS);
    }
}

// sums = (nibbles - 8) . h for one tile of tokens and the set `rows`, slice by slice. With `low_scales` it
// reads only the set `strips`, and those scales must be zero for all others.
INLINE void multiply_nibbles(local head_sums *sums, global const uchar *nibbles, int index,
                             global uint4 *operands, uint rows, const bool has_low_scales,
                             global float *low_scales, uint strips) {
    const int count = SLICE_STRIPS(HIDDEN);
    bool is_first = true;
#pragma unroll 1
    for (int part = 0; part < SLICES(HIDDEN); part++, strips = (int)strips >> count) {
        uint own_strips = has_low_scales ? strips & first_rows(count) : first_rows(count);
        if (!own_strips)
            continue;
        slice weights = load_head_slice(nibbles, index, part, own_strips);
        add_head_slice(sums, &weights, part, is_first, operands, rows, has_low_scales, low_scales);
        is_first = false;
    }
    sub_group_fence();
}

// sums = weights . h, for a head that is a packed matrix.
INLINE void multiply_packed(local head_sums *sums, global const uchar *head, int index,
                            global uint4 *operands, uint rows) {
#pragma unroll 1
    for (int part = 0; part < SLICES(HIDDEN); part++) {
        slice weights = empty_slice(plain_tile(head, HEAD_FORMATS, 0, HIDDEN, index), HEAD_FORMATS, part);
        load_slice(&weights);
        add_head_slice(sums, &weights, part, part == 0, operands, rows, false, 0);
    }
    sub_group_fence();
}

#define SCAN_PARAMETERS                                                                                      \
    global const step_table *restrict step, global const uint *restrict entry_of,                            \
        global uint4 *restrict operands, global float *restrict low_scales,                                  \
        global const head_row *restrict facts, global const uchar *restrict high,                            \
        global const uchar *restrict low, global const float2 *restrict ranges,                              \
        global float *restrict logits, global float *restrict scores, global float *restrict tile_scores,    \
        global float2 *restrict tile_logits, global const int *restrict listed, int rows, int tile_count,    \
        int with_rules
#define SCAN_ARGUMENTS                                                                                       \
    step, entry_of, operands, low_scales, facts, high, low, ranges, logits, scores, tile_scores,             \
        tile_logits, listed, rows, tile_count, with_rules

// A sub-group takes a tile of tokens at a time, for all rows. It fills
//
//   logits [rows][VOCABULARY]       which for a cheap row lack the low nibbles
//
// and `with_rules`, also
//
//   scores [rows][VOCABULARY]       for full rows and drafts
//   tile_scores [rows][HEAD_TILES]  each tile's best score, or for a cheap row, its best estimate
//   tile_logits [rows][HEAD_TILES]  (highest logit, sum of exp(logit - highest)), for rows that want logprobs
//
// If `is_listed`, the head has `tile_count` tiles of the tokens in `listed`.
INLINE void scan_tiles(local head_sums *high_sums, const bool is_listed, SCAN_PARAMETERS) {
    const bool is_split = HEAD_IS_BYTES || is_listed;
    local head_sums *low_sums = high_sums + 1;
    if (is_listed && first_wanted_row(step, rows) == rows)
        return;
    uint low_strips = 0;
    for (int row = 0; is_split && row < rows; row++) low_strips |= facts[row].low_strips;

    for (int index = get_group_id(0) * HEAD_SUB_GROUPS + sub_group(); index < tile_count;
         index += get_num_groups(0) * HEAD_SUB_GROUPS) {
        int column = lane() % TILE_COLUMNS, place = index * TILE_COLUMNS + column;
        float2 range = is_split ? ranges[place] : (float2)(1, 0);
        if (is_split) {
            multiply_nibbles(high_sums, high, index, operands, first_rows(rows), false, 0, EVERY_STRIP);
            multiply_nibbles(low_sums, low, index, operands, first_rows(rows), true, low_scales, low_strips);
        } else {
            multiply_packed(high_sums, high, index, operands, first_rows(rows));
        }
        int token = is_listed ? listed[place] : place;

        // A cluster takes a row at a time, and a lane a token. A cluster with no row left repeats the last.
#pragma unroll 1
        for (int first = 0; first < rows; first += LANES / CLUSTER) {
            int row = min(first + lane() / CLUSTER, rows - 1), at = row * VOCABULARY + place;
            head_row own = facts[row];
            float scale = range.x * own.inverse_rms;
            float high_sum = high_sums->at[row][column];
            float coarse = scale * (is_split ? fma(16, high_sum, (136 - range.y) * own.sum) : high_sum);
            float logit = fma(scale, low_strips ? low_sums->at[row][column] : 0, coarse);
            logits[at] = own.is_final ? logit : coarse;
            if (!with_rules)
                continue;

            float expected = logit - 0.5f * scale * own.quiet_sum;
            float estimate =
                expected + ALLOWED_DEVIATIONS * NIBBLE_DEVIATION * fabs(scale) * own.quiet_length;
            score_rules rules = rules_of(step, entry_of, row);
            float score = token_score(&rules, own.is_final ? expected : estimate, token),
                  best = cluster_largest(score);
            if (own.is_final)
                scores[at] = score;
            if (column == 0)
                tile_scores[row * HEAD_TILES + index] = best;

            bool wants_logprobs = rules.span->top_logprobs >= 0;
            if (!largest_bits(wants_logprobs))
                continue;
            logit = token < TOKEN_COUNT ? logit : -INFINITY;
            float highest = cluster_largest(logit);
            float sum = cluster_sum(fast_exp(logit - fmax(highest, -FLT_MAX)), CLUSTER);
            if (wants_logprobs && column == 0)
                tile_logits[row * HEAD_TILES + index] = (float2)(highest, sum);
        }
        sub_group_fence();
    }
}

// That for the model's head, and for the listed tokens' copy. They are two kernels so that a packed head's
// does not need the registers of both. Groups: any number.
THREADS_PER_EU(4)
KERNEL(HEAD_WORK_ITEMS)
scan_head(SCAN_PARAMETERS) {
    local head_sums sums[HEAD_SUB_GROUPS][2];
    scan_tiles(sums[sub_group()], false, SCAN_ARGUMENTS);
}

THREADS_PER_EU(4)
KERNEL(HEAD_WORK_ITEMS)
scan_draft_head(SCAN_PARAMETERS) {
    local head_sums sums[HEAD_SUB_GROUPS][2];
    scan_tiles(sums[sub_group()], true, SCAN_ARGUMENTS);
}
