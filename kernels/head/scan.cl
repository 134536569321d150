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
// Each row of a step has a head of its own choosing. The scan reads once what any of them wants, and a row
// multiplies by zero what it did not ask for.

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
// gets the full head, whatever its table says, and with `indexes` the spans' adjustments are indexed. Groups:
// [rows].
KERNEL(NORM_WORK_ITEMS)
stage_head(global const step_table *restrict step, global const float *restrict x,
           global const float *restrict norm, global uint4 *operands, global float *restrict low_scales,
           global head_row *restrict facts, global uint *restrict entry_of, int first_row, int all_full,
           int indexes) {
    local float shared_squares[NORM_SUB_GROUPS];
    local float2 by_strip[HEAD_STRIPS]; // the sums of h and of h^2
    int row = get_group_id(0), token = row % TILE_TOKENS, head = all_full ? HEAD_FULL : step->rows[row].head;
    operand_tile staged = operand_tile_at(operands, HIDDEN, row / TILE_TOKENS);
    if (indexes && step->rows[row].draft == 0)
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
    uint loud = find_loud(by_strip, head == HEAD_CHEAP_WITH_LOUD_STRIPS ? MOST_LOUD_STRIPS : 0);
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
    facts[row] = (head_row){shared_inverse_rms(shared_squares),
                            sum,
                            quiet.x,
                            sqrt(quiet.y),
                            head == HEAD_FULL ? EVERY_STRIP : loud,
                            head == HEAD_FULL};
}

// A strip whose weights are nibble - 8.
INLINE strip load_head_strip(global const uchar *nibbles, int tile_index, int index) {
    strip loaded;
    load_nibbles(&loaded, nibbles + ((size_t)tile_index * HEAD_STRIPS + index) * STRIP_BYTES);
    loaded.zero_points = 0x88888888;
    UNROLLED(i, SCALE_WORDS) loaded.scales[i] = 0x3c003c00; // f16 ones
    return loaded;
}

// The staged rows of a step. `most_tiles` is a constant, so that their sums stay in registers.
typedef struct {
    global uint4 *operands;
    int rows, most_tiles;
    bool has_low_scales; // or else the rows' own are used
    global float *low_scales;
} head_operands;

ALWAYS_INLINE bool has_tile(head_operands in, int index) {
    return index < in.most_tiles && (index == 0 || index * TILE_TOKENS < in.rows);
}

// sums [operand tiles] += weights * the `index`-th strip of the rows.
INLINE void multiply_head_strip(tile *sums, const strip *weights, head_operands in, int index) {
    UNROLLED(group, STRIP_GROUPS) {
        weight_group columns = unpack_group(weights, group);
        UNROLLED(i, STEP_TILES)
            if (has_tile(in, i)) {
                operand_tile staged = operand_tile_at(in.operands, HIDDEN, i);
                activation_group rows =
                    staged_group(in.has_low_scales ? for_low_nibbles(staged, in.low_scales, i) : staged,
                                 index * STRIP_GROUPS + group);
                multiply_group(&sums[i], &rows, &columns);
            }
    }
}

// sums [operand tiles] = (nibbles - 8) . h for one tile of tokens, over the set `strips` in ascending order.
INLINE void multiply_nibbles(tile *sums, global const uchar *nibbles, int index, head_operands in,
                             uint strips) {
    UNROLLED(i, STEP_TILES)
        if (i < in.most_tiles)
            sums[i] = zero_tile();
    if (strips == EVERY_STRIP) {
#pragma unroll 1
        for (int first = 0; first < HEAD_STRIPS; first += SLICE_STRIPS(HIDDEN)) {
            strip weights[SLICE_STRIPS(HIDDEN)];
            UNROLLED(i, SLICE_STRIPS(HIDDEN)) weights[i] = load_head_strip(nibbles, index, first + i);
            UNROLLED(i, SLICE_STRIPS(HIDDEN)) multiply_head_strip(sums, &weights[i], in, first + i);
        }
        return;
    }
    for (; strips; strips &= strips - 1) {
        int lowest = 31 - clz(strips & -strips);
        strip weights = load_head_strip(nibbles, index, lowest);
        multiply_head_strip(sums, &weights, in, lowest);
    }
}

// The row of a step whose sums are the lane's `item`-th in an operand tile.
INLINE int row_of_item(int tile_index, int item) {
    return tile_index * TILE_TOKENS + lane_row() / PLANES + item;
}

// Drafts are chosen among `tile_count` tiles: the first ones, and from `skip_from` on, the vocabulary's last.
INLINE int tile_at(int place, int tile_count, int skip_from) {
    return place < skip_from ? place : place + HEAD_TILES - tile_count;
}

// Fills logits [rows][VOCABULARY]. For a cheap row they lack the low nibbles, and `estimates` gets its
// optimistic logits. A sub-group takes a tile of tokens at a time, for all rows.
INLINE void scan_head(head_operands in, global float *low_scales, global const head_row *facts,
                      global const uchar *high, global const uchar *low, global const float2 *ranges,
                      global float *logits, global float *estimates, int tile_count, int skip_from) {
    head_operands in_low = {in.operands, in.rows, in.most_tiles, true, low_scales};
    uint low_strips = 0;
    for (int row = 0; row < in.rows; row++) low_strips |= facts[row].low_strips;

    for (int place = get_group_id(0) * HEAD_SUB_GROUPS + sub_group(); place < tile_count;
         place += get_num_groups(0) * HEAD_SUB_GROUPS) {
        int index = tile_at(place, tile_count, skip_from);
        float2 range[LANE_COLUMNS];
        UNROLLED(column, LANE_COLUMNS) range[column] = ranges[index * TILE_COLUMNS + lane_column() + column];

        // The high nibbles, then the low.
        tile sums[STEP_TILES];
        float high_sums[STEP_TILES][LANE_COLUMNS][LANE_TOKENS];
        multiply_nibbles(sums, high, index, in, EVERY_STRIP);
        UNROLLED(i, STEP_TILES)
            if (i < in.most_tiles)
                UNROLLED(column, LANE_COLUMNS)
                    UNROLLED(item, LANE_TOKENS)
                        high_sums[i][column][item] = joined_planes(&sums[i], column, item);
        multiply_nibbles(sums, low, index, in_low, low_strips);

        // The logits.
        UNROLLED(i, STEP_TILES)
            UNROLLED(item, LANE_TOKENS)
                if (i < in.most_tiles && row_of_item(i, item) < in.rows) {
                    head_row row = facts[row_of_item(i, item)];
                    UNROLLED(column, LANE_COLUMNS) {
                        int at =
                            row_of_item(i, item) * VOCABULARY + place * TILE_COLUMNS + lane_column() + column;
                        float scale = range[column].x * row.inverse_rms;
                        float coarse =
                            scale * fma(16, high_sums[i][column][item], (136 - range[column].y) * row.sum);
                        float logit = fma(scale, joined_planes(&sums[i], column, item), coarse);
                        logits[at] = row.is_full ? logit : coarse;
                        if (!row.is_full)
                            estimates[at] =
                                logit - 0.5f * scale * row.quiet_sum +
                                ALLOWED_DEVIATIONS * NIBBLE_DEVIATION * fabs(scale) * row.quiet_length;
                    }
                }
    }
}

// That for up to 4 rows, and for up to 32. Groups: any number.
KERNEL(HEAD_WORK_ITEMS)
scan_head_4(global uint4 *restrict operands, global float *restrict low_scales,
            global const head_row *restrict facts, global const uchar *restrict high,
            global const uchar *restrict low, global const float2 *restrict ranges,
            global float *restrict logits, global float *restrict estimates, int rows, int tile_count,
            int skip_from) {
    scan_head((head_operands){operands, rows, 1}, low_scales, facts, high, low, ranges, logits, estimates,
              tile_count, skip_from);
}

THREADS_PER_EU(4)
KERNEL(HEAD_WORK_ITEMS)
scan_head_32(global uint4 *restrict operands, global float *restrict low_scales,
             global const head_row *restrict facts, global const uchar *restrict high,
             global const uchar *restrict low, global const float2 *restrict ranges,
             global float *restrict logits, global float *restrict estimates, int rows, int tile_count,
             int skip_from) {
    scan_head((head_operands){operands, rows, STEP_TILES}, low_scales, facts, high, low, ranges, logits,
              estimates, tile_count, skip_from);
}

// Over the four lanes that hold a tile of tokens.
INLINE float largest_of_tile(float4 x) {
    float largest = fmax(fmax(x.x, x.y), fmax(x.z, x.w));
    largest = fmax(largest, across(largest, 1));
    return fmax(largest, across(largest, 2));
}

// Leaves each tile's best score in tile_scores [rows][HEAD_TILES]. A cheap row's come from the estimates that
// `scores` holds, and a full row fills `scores` [rows][VOCABULARY]. For logprobs, tile_logits gets each
// tile's (highest logit, sum of exp(logit - highest)). A work-item takes four tokens. Groups: [tile_count /
// 64][rows].
KERNEL(WIDE_GROUP)
score_tiles(global const step_table *restrict step, global const uint *restrict entry_of,
            global const head_row *restrict facts, global const float4 *logits, global float4 *scores,
            global float *restrict tile_scores, global float2 *restrict tile_logits, int tile_count,
            int skip_from) {
    int row = get_group_id(1), quad = get_global_id(0), place = quad / 4, at = row * (VOCABULARY / 4) + quad;
    if (place >= tile_count) // whole sub-groups, as there are a multiple of 16 tiles
        return;
    int token = tile_at(place, tile_count, skip_from) * TILE_COLUMNS + quad % 4 * 4;
    bool is_full = facts[row].is_full;
    float4 raw = (is_full ? logits : scores)[at];
    score_rules rules = rules_of(step, entry_of, row);
    float4 scored = (float4)(token_score(&rules, raw.x, token), token_score(&rules, raw.y, token + 1),
                             token_score(&rules, raw.z, token + 2), token_score(&rules, raw.w, token + 3));
    if (is_full)
        scores[at] = scored;
    float best = largest_of_tile(scored);
    if (quad % 4 == 0)
        tile_scores[row * HEAD_TILES + place] = best;

    if (rules.span->top_logprobs < 0)
        return;
    raw = select(raw, (float4)(-INFINITY), token + (int4)(0, 1, 2, 3) >= TOKEN_COUNT);
    float highest = largest_of_tile(raw), base = fmax(highest, -FLT_MAX);
    float sum = cluster_sum((fast_exp(raw.x - base) + fast_exp(raw.y - base)) +
                                (fast_exp(raw.z - base) + fast_exp(raw.w - base)),
                            4);
    if (quad % 4 == 0)
        tile_logits[row * HEAD_TILES + place] = (float2)(highest, sum);
}
