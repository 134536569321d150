// Attention for a step. A sequence's pages are dealt out to ATTENTION_SPLITS work-groups by page number, so
// the order of every sum is the same whatever the profile and however many rows there are.

// Partial results: sums [rows][QUERY_HEADS][ATTENTION_SPLITS][256], and likewise one (highest, total) each.
INLINE int partial_index(int row, int head, int split) {
    return (row * QUERY_HEADS + head) * ATTENTION_SPLITS + split;
}

// One split of one KV head, for the rows of one span that start at the work-group's own.
INLINE void attend_split(attention_stage staged, global const step_table *step, global const float *projected,
                         global const float *norms, global uchar *pool, global float *sums,
                         global float2 *weights) {
    int first_row = get_group_id(0), kv_head = get_group_id(1), split = get_group_id(2);
    int position = step->inputs[first_row].position, earlier = step->rows[first_row].draft;
    int count = min(step->rows[first_row].attention_rows, staged.tokens);
    if (count == 0 || split > (position + count - 1) / PAGE_KEYS)
        return;

    // The first keys can come from memory while the queries are made.
    if (ATTENTION_PREFETCH) {
        global const int *page_table = table_words(step->inputs, step->inputs[first_row].pages);
        global const uchar *keys = page_of(pool, page_table, split, kv_head);
        for (int at = work_item() * CACHE_LINE; at < PAGE_MATRIX_BYTES;
             at += ATTENTION_WORK_ITEMS * CACHE_LINE)
            prefetch_line(keys + at);
    }

    // Every work-group that will read a new key or value stores it first. Two may store the same bytes. That
    // starts with the last sub-groups, as the first have queries to stage.
    for (int job = ATTENTION_SUB_GROUPS - 1 - sub_group(); job < 2 * (earlier + count);
         job += ATTENTION_SUB_GROUPS)
        if ((position - earlier + job / 2) / PAGE_KEYS % ATTENTION_SPLITS == split)
            store_key_or_value(pool, step->inputs, projected, norms, first_row - earlier + job / 2, kv_head,
                               job % 2);
    stage_queries(staged, projected, norms, step->inputs, first_row, count, kv_head);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    attention_state state;
    attend_pages(&state, staged, pool, step->inputs, kv_head, first_row, count, split, ATTENTION_SPLITS);

    // Leave the partial results for merge_splits.
    EACH_TOKEN_TILE(token, staged.tokens)
        if (token < count)
            UNROLLED(row, LANE_ROWS) {
                int index = partial_index(first_row + token, kv_head * GROUP_HEADS + lane_row() + row, split);
                float2 weight =
                    (float2)(of_row(&state.highest, token, row), of_row(&state.total, token, row));
                if (own_column(0) == 0)
                    weights[index] = weight;
                UNROLLED(i, OWN_TILES)
                    UNROLLED(column, LANE_COLUMNS)
                        sums[index * HEAD_SIZE + own_column(i) + column] =
                            state.output.at[token][i].at[column][row];
            }
}

// The B390 has 12 cores, which then hold 24 splits of both KV heads at once.
#if ATTENTION_SUB_GROUPS == 16
#define FOUR_GROUPS_A_CORE THREADS_PER_EU(8)
#else
#define FOUR_GROUPS_A_CORE THREADS_PER_EU(4)
#endif

// For a step whose spans have one row each. Groups: [rows][KV_HEADS][splits that the profile can fill].
FOUR_GROUPS_A_CORE
KERNEL(ATTENTION_WORK_ITEMS)
attend_step_1(global const step_table *restrict step, global const float *restrict projected,
              global const float *restrict norms, global uchar *pool, global float *restrict sums,
              global float2 *restrict weights) {
    DECLARE_ATTENTION_STAGE(staged, 1);
    attend_split(staged, step, projected, norms, pool, sums, weights);
}

// For a step with drafts, where up to four rows of a span share one reading of its pages. The same groups.
FOUR_GROUPS_A_CORE
KERNEL(ATTENTION_WORK_ITEMS)
attend_step_4(global const step_table *restrict step, global const float *restrict projected,
              global const float *restrict norms, global uchar *pool, global float *restrict sums,
              global float2 *restrict weights) {
    DECLARE_ATTENTION_STAGE(staged, STEP_ATTENTION_ROWS);
    attend_split(staged, step, projected, norms, pool, sums, weights);
}

#define MERGE_PARTS (WIDE_GROUP / LANES)
#define MERGE_QUADS (MERGE_DIMENSIONS / 4 / LANES) // of each lane

// output [rows][QUERY_HEADS][256] = the merged splits * sigmoid(gate). The sub-groups divide the splits, and
// then a work-item adds up their sums for one dimension. Groups: [256 / MERGE_DIMENSIONS][QUERY_HEADS][rows].
KERNEL(WIDE_GROUP)
merge_splits(global const step_table *restrict step, global const float *restrict projected,
             global const float4 *restrict sums, global const float2 *restrict weights,
             global float *restrict output) {
    local float4 part_sums[MERGE_PARTS][MERGE_DIMENSIONS / 4];
    local float part_totals[MERGE_PARTS];
    int head = get_group_id(1), row = get_group_id(2), first = partial_index(row, head, 0);
    int dimension = get_group_id(0) * MERGE_DIMENSIONS + work_item() % MERGE_DIMENSIONS;
    int splits = min(step->inputs[row].position / PAGE_KEYS + 1, ATTENTION_SPLITS);
    float gate = projected[projected_row(row) + gate_column(head, dimension)];
    sums += get_group_id(0) * (MERGE_DIMENSIONS / 4) + lane();

    float highest = LOWEST_SCORE;
    for (int split = lane(); split < splits; split += LANES)
        highest = fmax(highest, weights[first + split].x);
    highest = largest_of_lanes(highest);

    float4 merged[MERGE_QUADS];
    float total = 0;
    UNROLLED(i, MERGE_QUADS) merged[i] = 0;
#pragma unroll 4
    for (int split = sub_group(); split < splits; split += MERGE_PARTS) {
        float2 weight = weights[first + split];
        float shrink = fast_exp2(weight.x - highest);
        total = fma(weight.y, shrink, total);
        UNROLLED(i, MERGE_QUADS)
            merged[i] = fma(sums[(first + split) * (HEAD_SIZE / 4) + i * LANES], (float4)shrink, merged[i]);
    }
    UNROLLED(i, MERGE_QUADS) part_sums[sub_group()][i * LANES + lane()] = merged[i];
    if (lane() == 0)
        part_totals[sub_group()] = total;
    local_barrier();

    if (work_item() >= MERGE_DIMENSIONS)
        return;
    float2 all = 0; // (sum, total)
#pragma unroll 4
    for (int part = 0; part < MERGE_PARTS; part++)
        all += (float2)(((local float *)part_sums[part])[work_item()], part_totals[part]);
    output[(row * QUERY_HEADS + head) * HEAD_SIZE + dimension] = all.x * VALUE_UNIT / all.y * sigmoid(gate);
}
