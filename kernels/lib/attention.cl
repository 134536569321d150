// Gated attention with an online softmax, a page at a time, for both steps and chunks.
//
// A work-group serves a few tokens of one KV head; a token's 8 query heads are the rows of a tile. For the
// scores its sub-groups divide the page's keys, and for the output they divide the dimensions. So each key
// and value is read by one sub-group, straight into registers, and only the weights cross local memory.
//
// Scores are in powers of two. Each includes the logarithm of its value's scale, so that a weight applies to
// the value as it is stored, and the largest weight is known whatever the values' size. The softmax's total
// takes that scale out again.

#define ATTENTION_WORK_ITEMS (ATTENTION_SUB_GROUPS * LANES)
#define OWN_TILES (PAGE_KEYS / TILE_COLUMNS / ATTENTION_SUB_GROUPS)
#define MAX_TOKENS 8
#define TOKEN_BYTES (GROUP_HEADS * HEAD_SIZE * 2) // of queries, and of a page's weights, as f16 A operands
#define VALUE_UNIT (1.0f / VALUE_LEVELS)
// Queries and weights are f16, and a matrix unit may flush subnormals to zero. So queries leave their
// 1 / sqrt(HEAD_SIZE) to the keys' scales, and the largest weight is 2^WEIGHT_BITS: in a long context,
// thousands of weights under 2^-14 of the largest can add up to as much as it.
#define KEY_UNIT (1.0f / (16 * KEY_LEVELS))
#define WEIGHT_BITS 14
#define LOWEST_SCORE (-1e30f) // finite, so that a row with every key masked gives zeros

// A row's maximum and sum live in one lane each, which saves registers and most shuffles.
// The lane's rows, numbered token * LANE_ROWS + row, go in batches of COLUMN_LANES.
#define BATCHES(tokens) (((tokens)*LANE_ROWS + COLUMN_LANES - 1) / COLUMN_LANES)
#define EACH_BATCH(batch, tokens)                                                                            \
    UNROLLED(batch, BATCHES(MAX_TOKENS))                                                                     \
        if (batch < BATCHES(tokens))
#define EACH_TOKEN_TILE(token, tokens)                                                                       \
    UNROLLED(token, MAX_TOKENS)                                                                              \
        if (token < (tokens))

typedef struct {
    float at[BATCHES(MAX_TOKENS)];
} row_values;

typedef struct {
    tile at[MAX_TOKENS][OWN_TILES];
} attention_tiles;

typedef struct {
    local uchar *queries, *weights; // [tokens][TOKEN_BYTES]
    local float *exchange;          // [batches][sub-groups][LANES]
    int tokens;
} attention_stage;

// Four tokens' operands take exactly 32 KB, and Intel's driver rounds anything more up to 48. So there the
// exchange borrows the weights' place, for two more barriers a page.
#define EXCHANGE_BORROWS(tokens) (LANES == 16 && (tokens) > 1)
#define OPERAND_VECTORS(tokens) ((tokens)*TOKEN_BYTES / 16)
#define DECLARE_ATTENTION_STAGE(name, tokens)                                                                \
    local uint4 PANEL_ALIGNED                                                                                \
        name##_memory[2 * OPERAND_VECTORS(tokens) +                                                          \
                      !EXCHANGE_BORROWS(tokens) * BATCHES(tokens) * ATTENTION_WORK_ITEMS / 4];               \
    const attention_stage name = {                                                                           \
        (local uchar *)name##_memory, (local uchar *)(name##_memory + OPERAND_VECTORS(tokens)),              \
        (local float *)(name##_memory + (2 - EXCHANGE_BORROWS(tokens)) * OPERAND_VECTORS(tokens)), tokens}

#if WARP_GROUPS

// Where a head's f16 query or weight lies among a token's panels.
INLINE uint staged_offset(uint head, uint depth) {
    return depth / 64 * sizeof(panel) + panel_offset(head, depth % 64 * 2);
}

INLINE a_operand load_staged(local const uchar *token, int step) {
    return load_from_panel((local const panel *)token + step / 2, step % 2);
}

#else

// NVIDIA's lanes store pairs of rows, which all start in one bank. This moves each pair to banks of its own.
INLINE uint swizzled(uint offset) {
    return LANES == 32 ? offset ^ (offset >> 2 & 0x60) : offset;
}

// Where a head's f16 query or weight lies among a token's A operands.
INLINE uint staged_offset(uint head, uint depth) {
    return swizzled(a_offset(head, 2 * depth));
}

INLINE a_operand load_staged(local const uchar *token, int step) {
    int own = 16 * lane();
    return load_a_operand(token + step * 512 + ((int)swizzled(own) - own));
}

#endif

INLINE float of_row(const row_values *values, int token, int row) {
    int index = token * LANE_ROWS + row;
    return of_lane(values->at[index / COLUMN_LANES],
                   index % COLUMN_LANES * LANES_PER_COLUMN + lane() % LANES_PER_COLUMN);
}

INLINE float combine(float a, float b, bool is_sum) {
    return is_sum ? a + b : fmax(a, b);
}

// The sum or maximum over the sub-group's columns. Each shuffle halves the rows that a lane carries.
INLINE float reduce_batch(const attention_tiles *tiles, int tokens, int batch, bool is_sum) {
    float rows[COLUMN_LANES];
    UNROLLED(i, COLUMN_LANES) {
        int token = (batch * COLUMN_LANES + i) / LANE_ROWS;
        rows[i] = 0;
        UNROLLED(j, OWN_TILES * LANE_COLUMNS)
            if (token < tokens) {
                float item = tiles->at[token][j / LANE_COLUMNS].at[j % LANE_COLUMNS][i % LANE_ROWS];
                rows[i] = j ? combine(rows[i], item, is_sum) : item;
            }
    }
    UNROLLED(step, 4)
        UNROLLED(i, COLUMN_LANES / 2)
            if (i < COLUMN_LANES >> (step + 1)) {
                int half_count = COLUMN_LANES >> (step + 1), distance = half_count * LANES_PER_COLUMN;
                float lower = rows[i], upper = rows[i + half_count];
                bool keeps_upper = lane() & distance;
                rows[i] = combine(keeps_upper ? upper : lower, across(keeps_upper ? lower : upper, distance),
                                  is_sum);
            }
    return rows[0];
}

// Combines the sub-groups' values. The exchange must not be in use.
INLINE void reduce_sub_groups(row_values *values, attention_stage staged, bool is_sum) {
    if (EXCHANGE_BORROWS(staged.tokens))
        local_barrier();
    EACH_BATCH(batch, staged.tokens)
        staged.exchange[batch * ATTENTION_WORK_ITEMS + work_item()] = values->at[batch];
    local_barrier();
    EACH_BATCH(batch, staged.tokens)
        UNROLLED(i, ATTENTION_SUB_GROUPS) {
            float other = staged.exchange[batch * ATTENTION_WORK_ITEMS + i * LANES + lane()];
            values->at[batch] = i ? combine(values->at[batch], other, is_sum) : other;
        }
}

// Normalises and rotates the queries, and stages them as A operands. Tokens past `count` repeat the last.
INLINE void stage_queries(attention_stage staged, global const stored *projected, global const float *norms,
                          global const row_input *inputs, int first_row, int count, int kv_head) {
    const int heads = staged.tokens * GROUP_HEADS,
              own = (heads + ATTENTION_SUB_GROUPS - 1) / ATTENTION_SUB_GROUPS;
    int first = sub_group() * own, token = first / GROUP_HEADS, row = first_row + min(token, count - 1);
    if (first >= heads)
        return;
    rotation by = rotation_of(inputs + row);
    projected += projected_row(row) + Q_COLUMN + kv_head * GROUP_HEADS * 2 * HEAD_SIZE;
    head_vector next = load_head(projected + first % GROUP_HEADS * 2 * HEAD_SIZE);
    for (int i = 0; i < own; i++) {
        int head = (first + i) % GROUP_HEADS;
        head_vector query = next;
        if (i + 1 < own)
            next = load_head(projected + (head + 1) * 2 * HEAD_SIZE);
        query = norm_and_rotate(query, norms, by, LOG2_E);
        UNROLLED(j, LANE_DIMENSIONS)
            *(local ushort *)(staged.queries + token * TOKEN_BYTES +
                              staged_offset(head, j * LANES + lane())) = f16_pair(query.at[j], 0);
    }
}

// How many steps ahead of the multiplications a page is read: one token leaves registers for more. Xe3 hides
// the wait behind other threads, and has more of those if each needs fewer registers.
#if !STEP
#define BYTE_STEPS_AHEAD(tokens) ATTENTION_READ_AHEAD
#elif LANES == 16
#define BYTE_STEPS_AHEAD(tokens) ((tokens) == 1 ? 4 : 1)
#else
#define BYTE_STEPS_AHEAD(tokens) ((tokens) == 1 ? 8 : 4)
#endif
#define READ_AHEAD(tokens) ((BYTE_STEPS_AHEAD(tokens) + KV_BYTES - 1) / KV_BYTES)

// Whether a page's keys are asked for while the page before is still being multiplied.
#define READS_KEYS_EARLY (ATTENTION_PREFETCH && !STEP)

typedef struct {
    page_tile at[OWN_TILES];
} page_reader;

INLINE void read_step(page_reader *reader, global const uchar *page, const page_part part, int step) {
    UNROLLED(i, OWN_TILES) load_page_step(&reader->at[i], page, part, sub_group() * OWN_TILES + i, step);
}

INLINE void start_reading(page_reader *reader, global const uchar *page, const page_part part, int tokens) {
    UNROLLED(step, 8)
        if (step < READ_AHEAD(tokens))
            read_step(reader, page, part, step);
}

// sums += rows [tokens][8][256] * the sub-group's columns of a page's part, for the first `count` tokens.
INLINE void multiply_page(attention_tiles *sums, local const uchar *rows, page_reader *reader,
                          global const uchar *page, const page_part part, int tokens, int count) {
    settle_tiles(sums->at[0], tokens * OWN_TILES);
    UNROLLED(step, 8) {
        b_operand columns[OWN_TILES];
        UNROLLED(i, OWN_TILES) columns[i] = unpack_page_tile(&reader->at[i], part, step);
        if (step + READ_AHEAD(tokens) < 8)
            read_step(reader, page, part, step + READ_AHEAD(tokens));
#if WARP_GROUPS
        if (part != FINE_VALUES) { // which may be for only some tokens
            const panel_rows heads = {(local const panel *)rows + step / 2, tokens,
                                      TOKEN_BYTES / sizeof(panel)};
            UNROLLED(i, OWN_TILES) start_f16(&sums->at[0][i], OWN_TILES, heads, step % 2, &columns[i]);
            continue;
        }
#endif
        EACH_TOKEN_TILE(token, tokens)
            if (token < count) {
                a_operand heads = load_staged(rows + token * TOKEN_BYTES, step);
                UNROLLED(i, OWN_TILES) multiply_f16(&sums->at[token][i], heads, &columns[i]);
            }
    }
    settle_tiles(sums->at[0], tokens * OWN_TILES);
}

INLINE int own_column(int column_tile) {
    return (sub_group() * OWN_TILES + column_tile) * TILE_COLUMNS + lane_column();
}

typedef struct {
    attention_tiles output;    // not yet divided by `total`, nor times VALUE_UNIT
    row_values highest, total; // the highest score less WEIGHT_BITS, and the softmax's denominator
} attention_state;

// The scales of this lane's keys in a page, and the base-2 logarithms of those of their values.
typedef struct {
    float keys[OWN_TILES][LANE_COLUMNS], log_values[OWN_TILES][LANE_COLUMNS];
} lane_scales;

INLINE void load_lane_scales(lane_scales *scales, global uchar *page) {
    UNROLLED(i, OWN_TILES)
        UNROLLED(column, LANE_COLUMNS) {
            scales->keys[i][column] = page_scales(page, false)[own_column(i) + column] * KEY_UNIT;
            scales->log_values[i][column] = page_scales(page, true)[own_column(i) + column];
        }
}

INLINE void scale_scores(attention_tiles *scores, const lane_scales *scales, int tokens) {
    EACH_TOKEN_TILE(token, tokens)
        UNROLLED(i, OWN_TILES) {
            tile *own = &scores->at[token][i];
            EACH_ITEM(column, row)
                own->at[column][row] =
                    fma(own->at[column][row], scales->keys[i][column], scales->log_values[i][column]);
        }
}

// The causal mask: token t sees the page's keys up to last_key + t.
INLINE void mask_scores(attention_tiles *scores, int last_key, int tokens) {
    EACH_TOKEN_TILE(token, tokens)
        UNROLLED(i, OWN_TILES) {
            tile *own = &scores->at[token][i];
            EACH_ITEM(column, row)
                own->at[column][row] =
                    own_column(i) + column > last_key + token ? -INFINITY : own->at[column][row];
        }
}

// Multiplies each row of the output so far by its `shrink`. Deep in a context most pages raise no row's
// highest score, and then all those factors are 1.
INLINE void rescale_output(attention_tiles *output, const row_values *shrink, int tokens) {
    uint has_risen = 0;
    EACH_BATCH(batch, tokens) has_risen |= shrink->at[batch] != 1;
    if (largest_bits(has_risen))
        EACH_TOKEN_TILE(token, tokens)
            UNROLLED(row, LANE_ROWS) {
                float row_shrink = of_row(shrink, token, row);
                UNROLLED(i, OWN_TILES)
                    UNROLLED(column, LANE_COLUMNS) output->at[token][i].at[column][row] *= row_shrink;
            }
}

// Stages the weights 2^(score - highest) as f16. Each score is replaced by its term of the softmax's
// denominator, which is its weight without the value's scale.
INLINE void stage_weights(attention_stage staged, attention_tiles *scores, const row_values *highest,
                          const lane_scales *scales) {
    float inverse_scales[OWN_TILES][LANE_COLUMNS]; // finite, so that a masked key's term is zero
    UNROLLED(i, OWN_TILES)
        UNROLLED(column, LANE_COLUMNS)
            inverse_scales[i][column] = fast_exp2(fmin(-scales->log_values[i][column], 64.0f));
    EACH_TOKEN_TILE(token, staged.tokens)
        UNROLLED(row, LANE_ROWS) {
            float row_highest = of_row(highest, token, row);
            UNROLLED(i, OWN_TILES) {
                tile *own = &scores->at[token][i];
                float weights[2] = {0, 0};
                UNROLLED(column, LANE_COLUMNS) {
                    weights[column] = fast_exp2(own->at[column][row] - row_highest);
                    own->at[column][row] = weights[column] * inverse_scales[i][column];
                }
                local uchar *to =
                    staged.weights + token * TOKEN_BYTES + staged_offset(lane_row() + row, own_column(i));
                if (LANE_COLUMNS == 2)
                    *(local uint *)to = f16_pair(weights[0], weights[1]);
                else
                    *(local ushort *)to = f16_pair(weights[0], 0);
            }
        }
}

// One round of the online softmax: takes in a page whose keys are already being read. Token t sees its keys
// up to last_key + t.
INLINE void attend_page(attention_state *state, attention_stage staged, global uchar *page, page_reader *keys,
                        global const uchar *next_page, int last_key) {
    const int tokens = staged.tokens;
    const bool is_short_of_registers = READ_AHEAD(tokens) == 1;
    lane_scales scales;
    if (!is_short_of_registers)
        load_lane_scales(&scales, page);

    // The scores, Q K^T. The values are asked for as soon as the keys' registers are free.
    attention_tiles scores;
    EACH_TOKEN_TILE(token, tokens)
        UNROLLED(i, OWN_TILES) scores.at[token][i] = zero_tile();
    multiply_page(&scores, staged.queries, keys, page, KEYS, tokens, tokens);
    if (is_short_of_registers)
        load_lane_scales(&scales, page);
    page_reader values;
    start_reading(&values, page, VALUES, tokens);
    scale_scores(&scores, &scales, tokens);
    if (last_key < PAGE_KEYS - 1)
        mask_scores(&scores, last_key, tokens);

    // Each row's highest score so far, over all sub-groups. What was summed before shrinks to match.
    row_values highest, shrink;
    EACH_BATCH(batch, tokens)
        highest.at[batch] =
            fmax(reduce_batch(&scores, tokens, batch, false) - WEIGHT_BITS, state->highest.at[batch]);
    reduce_sub_groups(&highest, staged, false);
    EACH_BATCH(batch, tokens) shrink.at[batch] = fast_exp2(state->highest.at[batch] - highest.at[batch]);
    state->highest = highest;
    rescale_output(&state->output, &shrink, tokens);

    // The weights, and this sub-group's part of the denominator.
    if (EXCHANGE_BORROWS(tokens))
        local_barrier();
    stage_weights(staged, &scores, &highest, &scales);
    publish_panels();
    EACH_BATCH(batch, tokens)
        state->total.at[batch] =
            fma(state->total.at[batch], shrink.at[batch], reduce_batch(&scores, tokens, batch, true));
    if (READS_KEYS_EARLY)
        start_reading(keys, next_page, KEYS, tokens);
    local_barrier();

    // output += weights * V.
    multiply_page(&state->output, staged.weights, &values, page, VALUES, tokens, tokens);

    // The same for the values' low bits, in a recent page of mixed KV. Whether a page is recent depends on
    // the token alone, so a token's result does not depend on its neighbours.
    int recent_tokens = KV_MIXED ? RECENT_PAGES * PAGE_KEYS - last_key : 0;
    if (recent_tokens > 0) {
        start_reading(&values, page, FINE_VALUES, tokens);
        local_barrier(); // or compilers keep all the weights in registers from the first pass
        multiply_page(&state->output, staged.weights, &values, page, FINE_VALUES, tokens, recent_tokens);
    }
}

// Pages first_page, first_page + stride, ... for `count` rows of one sequence from `row` on, whose queries
// are staged.
INLINE void attend_pages(attention_state *state, attention_stage staged, global uchar *pool,
                         global const row_input *inputs, int kv_head, int row, int count, int first_page,
                         int stride) {
    global const int *page_table = table_words(inputs, inputs[row].pages);
    int position = inputs[row].position;
    EACH_TOKEN_TILE(token, staged.tokens)
        UNROLLED(i, OWN_TILES) state->output.at[token][i] = zero_tile();
    EACH_BATCH(batch, staged.tokens) {
        state->highest.at[batch] = LOWEST_SCORE;
        state->total.at[batch] = 0;
    }
    int last_page = (position + count - 1) / PAGE_KEYS;
    global uchar *next = page_of(pool, page_table, first_page, kv_head);
    page_reader keys;
    if (READS_KEYS_EARLY)
        start_reading(&keys, next, KEYS, staged.tokens);
#pragma unroll 1
    for (int index = first_page; index <= last_page; index += stride) {
        global uchar *page = next;
        if (!READS_KEYS_EARLY)
            start_reading(&keys, page, KEYS, staged.tokens);
        next = page_of(pool, page_table, min(index + stride, last_page), kv_head);
        attend_page(state, staged, page, &keys, next, position - index * PAGE_KEYS);
    }
    reduce_sub_groups(&state->total, staged, true);
}

INLINE int gate_column(int head, int dimension) {
    return Q_COLUMN + (2 * head + 1) * HEAD_SIZE + dimension;
}
